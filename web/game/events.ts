/** The events that the page plays out: the host's, and a bot's remarks. */

import type { Event, Note, Step } from "./protocol.ts";

/** Made by the page, from a step's note. */
interface Remark extends Note {
  type: "remark";
  player: number;
}

export type GameEvent = Event | Remark;
export type EventOf<T extends GameEvent["type"]> = Extract<GameEvent, { type: T }>;

/** A step's events, and then what its bot had to say. */
export function eventsOf({ action, events, note }: Step): GameEvent[] {
  return note ? [...events, { type: "remark", player: action.player!, ...note }] : events;
}

export interface Rent {
  from: number;
  to: number;
  space: number;
  amount: number;
}

/** The rent that an event pays or demands, if it does. */
export function rentOf(event: GameEvent): Rent | undefined {
  if (event.type !== "paid" && event.type !== "asked") return;
  const sum = event.type === "paid"
    ? event
    : event.debt && { ...event.debt, from: event.debt.player };
  if (sum?.reason !== "rent") return;
  const { from, to, amount } = sum;
  return { from: from as number, to: to as number, space: event.space!, amount };
}

/** It fails the type check of a `switch` that misses a type. A newer host's event is skipped. */
export function skipUnknown(_event: never): null {
  return null;
}
