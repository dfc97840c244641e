/** The awards of a finished game, drawn from what happened in it and was not taken back. */

import { type GameEvent, rentOf } from "../game/events.ts";
import type { GameRecord } from "../game/protocol.ts";
import { standingEvents } from "../records/record.ts";

export interface Award {
  kind: "rent" | "deed" | "jail" | "lead" | "builder" | "doubles";
  seats: number[];
  /** Money for a rent or a deed, and otherwise how many. */
  figure: number;
  space?: number;
}

/** An award that more players would share is left out, as is one that all would. */
const MOST_SHARING = 3;

export function awardsOf(record: GameRecord): Award[] {
  const events = standingEvents(record);
  const { players } = record.start!;

  function most(kind: Award["kind"], scorers: number[], least = 2): Award | undefined {
    const counts = players.map((_, seat) => scorers.filter((scorer) => scorer === seat).length);
    const figure = Math.max(...counts);
    const seats = [...counts.keys()].filter((seat) => counts[seat] === figure);
    const standsOut = seats.length <= MOST_SHARING && seats.length < players.length;
    return figure >= least && standsOut ? { kind, seats, figure } : undefined;
  }

  return [
    biggestRent(events),
    bestDeed(events),
    most("jail", turnsInJail(players.map(({ jail }) => jail !== null), events), 1),
    most("lead", events.flatMap((event) => event.type === "turn_ended" ? leader(event.worth) : [])),
    most("builder", events.flatMap((event) => isBuilding(event) ? event.player : [])),
    most("doubles", events.flatMap((event) => isDouble(event) ? event.player : [])),
  ].filter((award) => award !== undefined);
}

function greatest(awards: Award[]): Award | undefined {
  return awards.toSorted((one, other) => other.figure - one.figure)[0];
}

/** A rent counts once it is demanded, since the biggest is often the one that was never paid. */
function biggestRent(events: GameEvent[]): Award | undefined {
  const rents = events.flatMap((event) => rentOf(event) ?? []);
  return greatest(
    rents.map(({ to, amount, space }) => ({ kind: "rent", seats: [to], figure: amount, space })),
  );
}

/** The deed that brought one owner the most rent. */
function bestDeed(events: GameEvent[]): Award | undefined {
  const earned: Record<string, Award> = {};
  for (const event of events) {
    if (event.type !== "paid" || event.reason !== "rent") continue;
    const { to, space, amount } = event;
    earned[`${to} ${space}`] ??= { kind: "deed", seats: [to as number], figure: 0, space };
    earned[`${to} ${space}`].figure += amount;
  }
  return greatest(Object.values(earned));
}

/** A seat for each turn that it ended in Jail. */
function turnsInJail(jailed: boolean[], events: GameEvent[]): number[] {
  return events.flatMap((event) => {
    if (event.type === "jailed") jailed[event.player] = true;
    if (event.type === "freed" || event.type === "went_bankrupt") jailed[event.player] = false;
    return event.type === "turn_ended" && jailed[event.player] ? event.player : [];
  });
}

function leader(worth: number[]): number[] {
  const most = Math.max(...worth);
  return worth.indexOf(most) === worth.lastIndexOf(most) ? [worth.indexOf(most)] : [];
}

function isBuilding(event: GameEvent): event is GameEvent & { player: number } {
  return event.type === "buildings_changed" && event.reason === "built";
}

function isDouble(event: GameEvent): event is GameEvent & { player: number } {
  return event.type === "rolled" && event.reason !== "utility" && event.dice[0] === event.dice[1];
}
