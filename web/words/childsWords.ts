/** The events that Junior tells as a story, where the usual sentence would read like a ledger. */

import type { EventOf, GameEvent } from "../game/events.ts";
import type { Wording } from "./wording.ts";

/** Undefined where the usual sentence will do. */
export function inChildsWords(words: Wording, event: GameEvent): string | undefined {
  const { say, edition } = words;
  if (edition?.family !== "junior") return;
  if (event.type === "paid") return payment(words, event);
  if (event.type === "time_called") return say("junior.time_to_count");
  if (event.type === "found_empty" && event.purse === "pot") return say("junior.box_empty", event);
  if (event.type === "deed_moved" && event.reason === "free") return say("junior.free", event);
  if (event.type === "moved" && edition.spaces[event.to].kind === "free_parking") {
    return say("junior.rest", { ...event, space: event.to });
  }
}

/**
 * What a child could not pay. No event has the sum, so it is read from `cause`: the move, the card
 * or the question that came last. Undefined where the debt has had a line of its own.
 */
export function shortfallInWords(
  { say, edition }: Wording,
  ruin: EventOf<"went_bankrupt">,
  cause?: GameEvent,
): string | undefined {
  if (cause?.type === "asked" && cause.debt) return;
  if (cause?.type === "card_drawn") {
    const { amount = 0 } = edition!.decks[cause.deck].cards[cause.card];
    return say("log.short_of.card", { ...ruin, amount });
  }
  if (cause?.type !== "moved") {
    return say("log.short_of.fine", { ...ruin, amount: edition!.money.fine });
  }
  const party = { ...ruin, space: cause.to, amount: edition!.spaces[cause.to].price ?? 0 };
  return say(ruin.to === null ? "log.short_of.party" : "log.short_of.gift", party);
}

function payment({ say, edition }: Wording, event: EventOf<"paid">): string | undefined {
  switch (event.reason) {
    case "gift":
      return say(event.basis === "pair" ? "junior.double_gift" : "junior.gift", event);
    case "salary":
      return say(
        event.amount < edition!.money.salary ? "junior.last_notes" : "junior.salary",
        event,
      );
    case "party_box":
      return say("junior.box_opened", event);
    case "fine":
      return say("junior.fine", event);
    case "card":
      return event.to === "pot" ? say("junior.box_filled", event) : undefined;
  }
}
