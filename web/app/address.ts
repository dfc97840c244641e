/** Which screen the address asks for. */

import { Watched } from "./watched.ts";

export const path = new Watched(location.pathname + location.hash);

addEventListener("popstate", () => path.set(location.pathname + location.hash));

export function goTo(address: string): void {
  history.pushState(null, "", address);
  scrollTo(0, 0);
  path.set(location.pathname + location.hash);
}
