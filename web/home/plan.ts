/** The game being set up. The last one started is remembered, as the next is often the same. */

import { recall, remember, shapedLike } from "../app/storage.ts";
import { ownBotName } from "../game/ownBots.ts";
import {
  type Edition,
  FEWEST_PLAYERS,
  HOUSE_RULES,
  type NewGame,
  type OfferedEdition,
  type Offerings,
  type Rules,
  VARIANTS,
} from "../game/protocol.ts";
import { host } from "../net/host.ts";
import type { Wording } from "../words/wording.ts";
import { applies } from "./ourRules.ts";

const SUMS = HOUSE_RULES.filter((rule) => rule.on === null);

export const PERSON = "person";
export const GUEST = "guest";

export interface PlannedSeat {
  /** `PERSON` on this screen, `GUEST` on another device, or a bot's name. */
  kind: string;
  name: string;
  token: string;
  /** What it starts with, if that is not the usual sum. */
  cash?: number;
}

export interface Plan {
  edition: string;
  rules: Rules;
  seats: PlannedSeat[];
  dice: "auto" | "manual";
  coach: boolean;
}

/** The last plan, as far as it makes sense on this server. Otherwise one person and two bots. */
export function firstPlan({ editions, bots }: Offerings): Plan {
  const seatFor = (kind: string) => ({ kind, name: "", token: "" });
  const usualSeats = [PERSON, bots[0], bots[0]].map(seatFor);
  const last = shapedLike(
    { edition: "", rules: {}, seats: usualSeats, dice: "auto", coach: false },
    recall("plan", {}),
  );
  const known = last.seats
    .map((seat) => ({ ...shapedLike(seatFor(PERSON), seat), cash: Object(seat).cash }))
    .map((seat) =>
      ownBotName(seat.kind) && !bots.includes(seat.kind) ? { ...seat, kind: bots[0] } : seat
    )
    .filter(({ kind }) => [PERSON, host.isServer && GUEST, ...bots].includes(kind));
  const offered = editions.find(({ id }) => id === last.edition) ?? editions[0];
  const { seats } = forEdition(offered, known.length < FEWEST_PLAYERS ? usualSeats : known);
  const { max_rounds: rounds } = shapedLike({ max_rounds: 0 }, last.rules);
  const rules = {
    ...withSoundNumbers(shapedLike(offered.rules, last.rules), offered.rules),
    max_rounds: Number.isInteger(rounds) && rounds > 0 ? rounds : null,
  };
  const fits = offered.id === last.edition &&
    VARIANTS[offered.data.family].some((variant) => variant === rules.variant);
  return {
    edition: offered.id,
    rules: fits ? rules : offered.rules,
    seats: seats.map((seat, number) => {
      const cash = known[number]?.cash;
      return fits && Number.isInteger(cash) && cash > 0 ? { ...seat, cash } : seat;
    }),
    dice: last.dice === "manual" ? "manual" : "auto",
    coach: last.coach,
  };
}

/** The typed rule that must be corrected before the game can start, if there is one. */
export function wrongNumber(rules: Rules) {
  if (rules.variant === "timed" && Number.isNaN(rules.minutes)) return "minutes";
  return SUMS.find((rule) => applies(rule, rules) && Number.isNaN(rules[rule.name]))?.name;
}

/** For numbers that nobody is looking at: those remembered, and the minutes of an untimed game. */
export function withSoundNumbers(rules: Rules, usual: Rules): Rules {
  const unsound = [{ name: "minutes", least: 1 } as const, ...SUMS]
    .filter(({ name, least }) => name in rules && !(rules[name]! >= least));
  return { ...rules, ...Object.fromEntries(unsound.map(({ name }) => [name, usual[name]])) };
}

export function keepPlan(plan: Plan): void {
  remember("plan", plan);
}

/** The same players, as far as the edition has tokens for them. Their sums were in other money. */
export function forEdition({ id, data, rules }: OfferedEdition, seats: PlannedSeat[]) {
  const ids = data.tokens.map((token) => token.id);
  const kept = withUsualCash(seats.slice(0, ids.length));
  const free = ids.filter((id) => !kept.some(({ token }) => token === id));
  const seated = kept.map((seat) =>
    ids.includes(seat.token) ? seat : { ...seat, token: free.shift()! }
  );
  return { edition: id, rules, seats: seated };
}

export function withUsualCash(seats: PlannedSeat[]): PlannedSeat[] {
  return seats.map(({ cash: _, ...seat }) => seat);
}

/** What a seat with no sum of its own starts with. */
export function usualCash({ money }: Edition, rules: Rules, players: number): number {
  const forTwo = players === 2 ? money.starting_cash_for_two : undefined;
  return rules.starting_cash ?? forTwo ?? money.starting_cash;
}

/** Whoever had the token gets this seat's old one. */
export function withToken(seats: PlannedSeat[], number: number, token: string): PlannedSeat[] {
  return seats.map((seat, other) => {
    if (other === number) return { ...seat, token };
    return seat.token === token ? { ...seat, token: seats[number].token } : seat;
  });
}

/** The name that a seat has until one is typed. */
export function defaultName({ say, edition }: Wording, seat: PlannedSeat, number: number): string {
  if (seat.kind === PERSON || seat.kind === GUEST) {
    return say("home.player", { number: number + 1 });
  }
  const names = [...new Set([...edition!.bot_names ?? [], ...say("bot.names").split(", ")])];
  // The first seat is seldom a bot's, so it has the name that is left when the others have theirs.
  return ownBotName(seat.kind) ?? names[((number || edition!.tokens.length) - 1) % names.length];
}

export function newGameFrom(
  words: Wording,
  { seats, ...table }: Plan,
): NewGame & Omit<Plan, "seats"> {
  return {
    ...table,
    seats: seats.map((seat, number) =>
      seat.kind === GUEST ? { open: true, cash: seat.cash } : ({
        name: seat.name.trim() || defaultName(words, seat, number),
        token: seat.token,
        bot: seat.kind === PERSON ? undefined : seat.kind,
        cash: seat.cash,
      })
    ),
  };
}
