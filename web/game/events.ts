/** What the engine says has happened. docs/events.md describes each event. */

import type { Auction, Claim, Debt, Face, Lot, Offer, Position } from "./position.ts";
import type { Action, Decision, Note, Result } from "./view.ts";

export type Purse = number | "bank" | "pot";

/** The reason for a sum, and the numbers that it was worked out from. */
export interface Why {
  reason:
    | "salary"
    | "double_salary"
    | "purchase"
    | "auction"
    | "building"
    | "sale"
    | "mortgage"
    | "unmortgage"
    | "interest"
    | "trade"
    | "rent"
    | "gift"
    | "tax"
    | "fine"
    | "card"
    | "pot"
    | "party_box"
    | "bankruptcy"
    | "resignation";
  space?: number;
  basis?: string;
  count?: number;
  factor?: number;
  hotels?: number;
}

export interface Score {
  cash: number;
  deeds: number;
  buildings: number;
  claims: number;
}

interface Fields {
  turn_began: { player: number };
  turn_ended: { player: number; worth: number[] };
  asked: Decision & { debt: Debt | null };
  rolled: { player: number; dice: Face[]; doubles: number; reason: "move" | "jail" | "utility" };
  moved: { player: number; from: number; to: number; steps: number; reason: string };
  card_drawn: { player: number; deck: string; card: string };
  jailed: { player: number; reason: "space" | "card" | "doubles" };
  jail_throw_failed: { player: number; count: number; last: boolean };
  freed: { player: number; reason: "fine" | "card" | "doubles" };
  jail_card_moved: { deck: string; from: number | null; to: number | null; reason: string };
  paid: { from: Purse; to: Purse; amount: number } & Why;
  found_empty: { player: number; purse: "bank" | "pot" };
  claim_opened: Claim & Why;
  claim_closed: Claim & { index: number; reason: "claimed" | "lapsed" };
  deed_moved: { space: number; from: number | null; to: number | null; reason: string };
  declined: { player: number; space: number };
  buildings_changed: {
    player: number;
    space: number;
    houses: number;
    hotel: boolean;
    bank: Position["bank"];
    reason: "built" | "sold";
  };
  mortgaged: { player: number; space: number };
  unmortgaged: { player: number; space: number };
  mortgage_kept: { player: number; space: number };
  auction_opened: Auction;
  bid_made: { player: number; amount: number };
  passed: { player: number };
  auction_closed: { lot: Lot; player: number | null; amount: number };
  offered: Offer;
  offer_closed: Offer & {
    reason: "accepted" | "rejected" | "withdrawn" | "replaced" | "cancelled";
  };
  time_called: object;
  went_bankrupt: {
    player: number;
    to: number | null;
    out: boolean;
    reason: "bankrupt" | "resigned";
  };
  ended: Result & { parts: Score[] };
  taken_back: { action: Action; position: Position };
  /** Made by the page, from a step's note. */
  remark: Note & { player: number };
}

export type EventOf<T extends keyof Fields> = { type: T } & Fields[T];
export type GameEvent = { [T in keyof Fields]: EventOf<T> }[keyof Fields];

export interface Step {
  seq: number;
  action: Action;
  events: GameEvent[];
  note?: Note;
}

/** A step's events, and then what its bot had to say. */
export function eventsOf({ action, events, note }: Step): GameEvent[] {
  return note ? [...events, { type: "remark", player: action.player!, ...note }] : events;
}
