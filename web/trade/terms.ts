/** Working with the terms of a trade. Whether they are allowed is the server's to say. */

import { type Edition, spacesIn } from "../game/edition.ts";
import { deedsOf, type Position, type Side, type Terms } from "../game/position.ts";
import type { Play } from "../table/context.ts";

export const NOTHING: Side = { cash: 0, deeds: [], jail_cards: 0 };

export function mayTrade({ junior, setting, view }: Play): boolean {
  return !view.result && (!junior || setting.rules.variant === "older");
}

export function rivalsOf(position: Position, seat: number): number[] {
  return position.players.flatMap(({ out }, other) => out || other === seat ? [] : [other]);
}

export function openingTerms(position: Position, player: number): Terms {
  return { player, to: rivalsOf(position, player)[0], give: NOTHING, take: NOTHING };
}

export function reversed({ player, to, give, take }: Terms): Terms {
  return { player: to, to: player, give: take, take: give };
}

/** Whether the addressee would hold the whole of a deed's group, were it added to what they get. */
export function completes(
  edition: Edition,
  position: Position,
  terms: Terms,
  deed: number,
): boolean {
  const kept = deedsOf(position, terms.to).filter((space) => !terms.take.deeds.includes(space));
  const after = [...kept, ...terms.give.deeds, deed];
  return spacesIn(edition, edition.spaces[deed].group!).every((space) => after.includes(space));
}
