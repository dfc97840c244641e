/** The keys that this device holds, by game. */

import { recall, remember } from "../app/storage.ts";

function all(): Record<string, string> {
  return recall("keys") ?? {};
}

export function gamesWithKeys(): string[] {
  return Object.keys(all());
}

export function keyFor(game: string): string | undefined {
  return Object.hasOwn(all(), game) ? all()[game] : undefined;
}

export function keepKey(game: string, key: string | undefined): void {
  remember("keys", { ...all(), [game]: key });
}
