/** Reading what the host tells a device about a game. */

import type { Action, Choice, Offer, Position, Seat, View as SentView } from "./protocol.ts";

export interface View extends SentView {
  /** When the view arrived, which is when its clocks were read. */
  arrived: number;
}

/** Whether the server makes this seat's moves. */
export function isAutomatic(seat: Seat): boolean {
  return seat.bot !== null || seat.stand_in || seat.leaving;
}

/** The offer that a bot has made to a person, and holds its move for. */
export function awaitedOffer({ position, decision, seats }: View): Offer | undefined {
  return position!.offers.find(({ player, to }) =>
    player === decision?.player && isAutomatic(seats[player]) && !isAutomatic(seats[to])
  );
}

/** Whether people on different devices are bidding against a countdown, in any order. */
export function isTimedAuction({ timer }: View): boolean {
  return timer?.kind === "auction";
}

/** Whether one of this device's seats has a limit that still bids for it. */
export function isBidFor({ bid_limits }: View, seat: number): boolean {
  return bid_limits.some(({ player, outbid }) => player === seat && !outbid);
}

/** Whether some of the people are on other devices. */
export function isOnSeveralDevices({ seats, yours }: View): boolean {
  return seats.some(({ bot }, seat) => !bot && !yours.includes(seat));
}

/** Whether this device's players have all gone out of a game that people elsewhere play on. */
export function isLeftToWatch(view: View): boolean {
  const { yours, position } = view;
  const isOut = (seat: number) => position?.players[seat].out;
  return yours.length > 0 && yours.every(isOut) && isOnSeveralDevices(view);
}

/** Whether every person is out of the game, and bots play on. */
export function areOnlyBotsLeft({ seats }: View, { players }: Position): boolean {
  return seats.some(({ bot }) => !bot) && seats.every(({ bot }, seat) => bot || players[seat].out);
}

/** The choices whose actions have all these fields. */
export function choicesLike(view: View, wanted: Action): Choice[] {
  const fields = Object.entries(wanted);
  return view.choices.filter(({ action }) =>
    fields.every(([name, value]) => action[name as keyof Action] === value)
  );
}

export function choiceLike(view: View, wanted: Action): Choice | undefined {
  return choicesLike(view, wanted)[0];
}
