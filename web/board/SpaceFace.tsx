/** What is printed on a space, and what has been put on it. */

import { coloured } from "../app/look.ts";
import { Icon } from "../art/Icon.tsx";
import { Picture } from "../art/Picture.tsx";
import type { Edition, Token } from "../game/edition.ts";
import type { Deed } from "../game/position.ts";
import type { Wording } from "../words/wording.ts";
import { Band } from "./Band.tsx";
import { Buildings } from "./Buildings.tsx";

interface Props {
  edition: Edition;
  words: Wording;
  number: number;
  deed?: Deed;
  owner?: Token;
  rent?: number;
}

export function SpaceFace({ edition, words, number, deed, owner, rent }: Props) {
  const space = edition.spaces[number];
  const name = words.text(space.name);
  const isParty = space.kind === "party";
  const longestWord = Math.max(...name.split(/[\s-]/).map((word) => word.length));
  return (
    <>
      {(isParty || space.kind === "street") && (
        <Band edition={edition} group={space.group!}>
          {deed && !isParty && <Buildings edition={edition} {...deed} />}
          {owner && isParty && <Picture name="present" colour={owner.colour} class="present" />}
        </Band>
      )}
      <span class="face">
        {space.picture && <Picture name={space.picture} colour={edition.look.accent} />}
        <span class="name" style={{ "--letters": longestWord }}>{name}</span>
      </span>
      {(space.price || space.tax) && (
        <span
          class={owner && !isParty ? "foot owned" : "foot"}
          style={owner && coloured(owner.colour)}
        >
          {deed?.mortgaged ? <Icon name="lock" /> : <span>{figure()}</span>}
        </span>
      )}
      {owner && !isParty && (
        <span class="flag" style={coloured(owner.colour)}>
          <Picture name={owner.picture} colour={owner.colour} />
        </span>
      )}
    </>
  );

  /** The price until the deed is owned, and then the rent. */
  function figure(): string {
    if (!deed) return words.money(space.price ?? space.tax!);
    if (rent === undefined) return isParty ? words.money(space.price!) : "";
    return space.kind === "utility" ? `${rent}×` : words.money(rent);
  }
}
