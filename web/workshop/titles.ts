/** A caption and a sleeve belong to a title, and not to a place. `editions/titles.py` does it for files. */

import { isSleeve } from "../board/SpacePicture.tsx";
import type { Text } from "../game/edition.ts";
import type { Edition, Space } from "../game/protocol.ts";
import { withValue } from "./paths.ts";

/** The titles are those of the `originals` with the same style. What the user chose stays. */
export function withName(
  edition: Edition,
  number: number,
  name: Text,
  originals: Edition[],
): Edition {
  const space = edition.spaces[number];
  const titled = originals.filter(({ look }) => look.style === edition.look.style)
    .flatMap(({ spaces }) => Object.values(spaces));
  const [was, now] = [space.name, name].map((text) => titled.find((one) => isCalled(one, text)));
  // A sleeve is printed in its group's colour, so it would mislead in any other.
  const sleeveOf = (title?: Space) =>
    isSleeve(title?.picture) && title!.group === space.group ? title!.picture : undefined;
  const at = `spaces.${number}`;
  let changed = withValue(edition, `${at}.name`, name);
  if (JSON.stringify(space.caption) === JSON.stringify(was?.caption)) {
    changed = withValue(changed, `${at}.caption`, now?.caption);
  }
  if (space.picture === sleeveOf(was)) changed = withValue(changed, `${at}.picture`, sleeveOf(now));
  return changed;
}

function isCalled(space: Space, name: Text): boolean {
  const titles = Object.values(space.name).map(plain);
  return Object.values(name).every((line) => titles.includes(plain(line)));
}

/** "Honey Honey" is "Honey, Honey". */
function plain(title: string): string {
  return title.normalize().toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
