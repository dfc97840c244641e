/** Telling someone who cannot play here why not. */

import { isLeftToWatch, type View } from "../game/view.ts";
import { Wording } from "../words/wording.ts";

function whyWatching(view: View) {
  const { yours, seats, unseated, creator, position } = view;
  if (isLeftToWatch(view)) return "out";
  if (yours.length) {
    return yours.every((seat) => seats[seat].stand_in_reason === "voted") && "voted";
  }
  if (unseated) return unseated;
  if (creator) return position !== null && seats.some(({ bot }) => !bot) && "board";
  return position ? "started" : !seats.some(({ open }) => open) && "full";
}

export function Watching({ view }: { view: View }) {
  const why = whyWatching(view);
  return why && <p class="watching" role="status">{new Wording().say(`watching.${why}`)}</p>;
}
