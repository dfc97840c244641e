/** What the window is like, as the style sheets see it. */

import { Watched } from "./watched.ts";

function watchMedia(query: string): Watched<boolean> {
  const list = matchMedia(query);
  const matches = new Watched(list.matches);
  list.addEventListener("change", () => matches.set(list.matches));
  return matches;
}

/** The board is too small to hold the decision in its centre. */
export const compact = watchMedia("(max-aspect-ratio: 6/5), (max-height: 599px)");
export const touchScreen = watchMedia("(pointer: coarse)");
export const reducedMotion = watchMedia("(prefers-reduced-motion: reduce)");
