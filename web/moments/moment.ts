/** The happenings that are worth a short scene of their own. A step has at most one. */

import { spacesIn } from "../game/edition.ts";
import { type GameEvent, type Rent, rentOf } from "../game/events.ts";
import { fold } from "../game/fold.ts";
import { deedsOf, type Terms } from "../game/position.ts";
import type { Edition, Position } from "../game/protocol.ts";

interface Colour {
  player: number;
  group: string;
}

export type Moment =
  | { kind: "colour" } & Colour
  | { kind: "hotel"; player: number; space: number }
  | { kind: "rent" } & Rent
  | { kind: "deal"; completed: Colour[] } & Terms
  | { kind: "bankruptcy"; player: number; to: number | null; deeds: number[] };

/** Milliseconds at normal speed. */
export const MOMENT_TIME = 1900;
/** A rent is ruinous if it takes this share of all that the payer could raise. */
const RUINOUS_SHARE = 0.5;

/** What to show once `events[place]` has been shown. `before` is the position before the step. */
export function momentAt(
  edition: Edition,
  before: Position,
  events: GameEvent[],
  place: number,
): Moment | undefined {
  const at = (place: number) => candidateAt(edition, before, events, place);
  const moment = at(place);
  return moment && events.slice(0, place).every((_, earlier) => !at(earlier)) ? moment : undefined;
}

function candidateAt(
  edition: Edition,
  before: Position,
  events: GameEvent[],
  place: number,
): Moment | undefined {
  const event = events[place];
  const isJunior = edition.family === "junior";
  if (event.type === "deed_moved" && event.reason !== "bankruptcy") {
    const [colour] = coloursCompleted(edition, fold(before, events), [event.space]);
    return colour && { kind: "colour", ...colour };
  }
  if (isJunior) return;
  switch (event.type) {
    case "offer_closed": {
      if (event.reason !== "accepted") return;
      const { player, to, give, take } = event;
      const traded = [...give.deeds, ...take.deeds];
      const completed = coloursCompleted(edition, fold(before, events), traded);
      return { kind: "deal", player, to, give, take, completed };
    }
    case "buildings_changed": {
      const { player, space, hotel } = event;
      const hadOne = deedsOf(before, player).some((deed) => before.deeds[deed].hotel);
      return hotel && !hadOne ? { kind: "hotel", player, space } : undefined;
    }
    case "paid":
    case "asked": {
      const rent = rentOf(event);
      if (!rent) return;
      const earlier = events.slice(0, place);
      const isRuinous = earlier.some(bringsRent) && ruins(edition, fold(before, earlier), rent);
      return isRuinous ? { kind: "rent", ...rent } : undefined;
    }
    case "went_bankrupt": {
      const { player, to, reason } = event;
      const deeds = deedsOf(before, player);
      return reason === "bankrupt" ? { kind: "bankruptcy", player, to, deeds } : undefined;
    }
  }
}

/** The colours of these deeds that one player holds in full. Stations and utilities have none. */
function coloursCompleted(edition: Edition, { deeds }: Position, moved: number[]): Colour[] {
  const streets = moved.map((space) => edition.spaces[space])
    .filter(({ kind }) => kind === "street" || kind === "party");
  return [...new Set(streets.map(({ group }) => group!))].flatMap((group) => {
    const [player, ...others] = spacesIn(edition, group).map((space) => deeds[space]?.owner);
    const isWhole = player !== undefined && others.every((owner) => owner === player);
    return isWhole ? { player, group } : [];
  });
}

/** A debt is asked for again while it is raised, and then paid, in steps that have none of these. */
function bringsRent(event: GameEvent): boolean {
  return event.type === "moved" || event.type === "rolled" ||
    (event.type === "claim_closed" && event.reason === "claimed");
}

/** Less than a salary is small change, even for someone who has to raise it. */
function ruins(edition: Edition, position: Position, { from, amount }: Rent): boolean {
  const means = deedsOf(position, from).reduce((sum, space) => {
    const { mortgaged, houses, hotel } = position.deeds[space];
    const { price = 0, group } = edition.spaces[space];
    const built = (hotel ? 5 : houses) * (edition.groups[group!].house_price ?? 0);
    return mortgaged ? sum : sum + (price + built) / 2;
  }, position.players[from].cash);
  return amount >= edition.money.salary && amount >= RUINOUS_SHARE * means;
}
