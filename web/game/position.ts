/** The visible state of a game. */

export type Face = number | "chance";
export type Lot = number | "house" | "hotel";

export interface Rules {
  variant: "standard" | "short" | "timed" | "older";
  minutes: number;
  max_rounds: number | null;
  rent?: "auto" | "ask";
  auctions?: boolean;
  rent_in_jail?: boolean;
  free_parking_pot?: boolean;
  double_salary_on_go?: boolean;
  starting_cash?: number;
}

export interface Player {
  name: string;
  token: string;
  cash: number;
  at: number;
  jail: number | null;
  jail_cards: string[];
  out: boolean;
}

export interface Deed {
  owner: number;
  houses: number;
  hotel: boolean;
  mortgaged: boolean;
}

export interface Side {
  cash: number;
  deeds: number[];
  jail_cards: number;
}

export interface Terms {
  player: number;
  to: number;
  give: Side;
  take: Side;
}

export interface Offer extends Terms {
  id: number;
}

export interface Auction {
  lot: Lot;
  bid: number;
  bidder: number | null;
  bidders: number[];
}

export interface Claim {
  player: number;
  to: number;
  amount: number;
}

export interface Debt {
  player: number;
  amount: number;
  to: number | null;
  reason: string;
}

export interface Position {
  edition: string;
  rules: Rules;
  turn: number;
  pot: number;
  players: Player[];
  deeds: Record<string, Deed>;
  bank: { houses?: number; hotels?: number; cash?: number };
  offers: Offer[];
  auction: Auction | null;
  debt: Debt | null;
  claims: Claim[];
  throw: Face[] | null;
  doubles: number;
  /** Only in a file: the cards on top of the decks. */
  decks?: Record<string, string[]>;
}

export function deedsOf(position: Position, seat: number): number[] {
  return Object.keys(position.deeds).filter((space) => position.deeds[space].owner === seat)
    .map(Number);
}
