/** Which screen the address asks for. */

import { useEffect, useState } from "preact/hooks";
import { Watched } from "./watched.ts";

/** How an address of the page's own, such as `/g/ID#replay`, stands in the browser's bar. */
export interface Spelling {
  current(): string;
  urlOf(address: string): string;
}

let spelling: Spelling = {
  current: () => location.pathname + location.hash,
  urlOf: (address) => address,
};

export const path = new Watched(spelling.current());

addEventListener("popstate", () => path.set(spelling.current()));

export function spellAddresses(chosen: Spelling): void {
  spelling = chosen;
  path.set(spelling.current());
}

/** The id of the game that the address opens, if it does. */
export function gameIn(address: string): string | undefined {
  return address.match(/^\/g\/([^/#]+)/)?.[1];
}

export function urlOf(address: string): string {
  return spelling.urlOf(address);
}

export function goTo(address: string): void {
  history.pushState(null, "", urlOf(address));
  scrollTo(0, 0);
  path.set(spelling.current());
}

/** A screen with no address of its own. The browser's Back button leaves it. */
export function useDetour<T>(): [T | null, (detour: T) => void] {
  const [detour, setDetour] = useState<T | null>(null);
  useEffect(() => {
    const leave = () => setDetour(null);
    addEventListener("popstate", leave);
    return () => removeEventListener("popstate", leave);
  }, []);
  return [detour, (next) => (goTo(path.value), setDetour(next))];
}
