/** The edition's sign and name, and the pot, for the middle of the board. */

import { Picture } from "../art/Picture.tsx";
import { emblemOf } from "../game/edition.ts";
import { useDisplay } from "../table/context.ts";

export function Emblem() {
  const { edition, words } = useDisplay();
  return (
    <div class="emblem">
      <Picture name={emblemOf(edition)} />
      <span class="title" aria-hidden="true">{words.text(edition.name)}</span>
      <Pot />
    </div>
  );
}

export function Pot() {
  const { words, position, setting } = useDisplay();
  if (!setting.rules.free_parking_pot) return null;
  return (
    <span class="pot" data-purse="pot">
      {words.say("board.pot", { amount: position.pot }, words.brief)}
    </span>
  );
}
