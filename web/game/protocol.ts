/** What a host sends and takes. `make generated` writes this file. */

export type Face = number | "chance";
export type ReasonToPay =
  | "purchase"
  | "rent"
  | "gift"
  | "tax"
  | "building"
  | "sale"
  | "mortgage"
  | "unmortgage"
  | "pot"
  | "party_box"
  | "auction"
  | "salary"
  | "double_salary"
  | "card"
  | "fine"
  | "trade"
  | "interest"
  | "bankruptcy"
  | "resignation"
  | "double_ones"
  | "pot_seed";
export type Lot = number | "house" | "hotel";
export type Event =
  | TurnBegan
  | TurnEnded
  | Asked
  | Rolled
  | Moved
  | CardDrawn
  | TimeCalled
  | WentBankrupt
  | Ended
  | Lapped
  | Withheld
  | Jailed
  | JailThrowFailed
  | Freed
  | JailCardMoved
  | Paid
  | FoundEmpty
  | ClaimOpened
  | ClaimClosed
  | DeedMoved
  | Declined
  | BuildingsChanged
  | Mortgaged
  | Unmortgaged
  | MortgageKept
  | AuctionOpened
  | BidMade
  | Passed
  | AuctionClosed
  | Offered
  | OfferClosed
  | TakenBack;
export type Purse = number | "bank" | "pot";
export type FromFeed = Step | NewView | NewMessages | Pong;
export type Reaction = "laugh" | "wow" | "cry" | "grr" | "love" | "bravo";
export type Restoration = "restored" | "updated" | "copied" | "present" | "refused";
export type ToFeed = Progress | Ping;

/** Something that a player does. Its `type` says which other fields it has. */
export interface Action {
  type:
    | "roll"
    | "end_turn"
    | "buy"
    | "decline"
    | "bid"
    | "pass"
    | "pay_tax"
    | "pay_fine"
    | "use_jail_card"
    | "pay"
    | "go_bankrupt"
    | "keep_mortgage"
    | "choose_space"
    | "give_up"
    | "build"
    | "sell_building"
    | "sell_group"
    | "mortgage"
    | "unmortgage"
    | "offer"
    | "accept"
    | "reject"
    | "withdraw"
    | "claim_rent"
    | "resign"
    | "time_up"
    | "take_back";
  /** In all but `time_up` and `take_back`. */
  player?: number;
  /** In those that are about one deed. */
  space?: number;
  /** In a `roll` of real dice. */
  dice?: Face[];
  /** In `bid`. */
  amount?: number;
  /** In `pay_tax`. */
  method?: "flat" | "percent";
  /** In `sell_group`: the houses to leave in all. */
  keep?: number;
  /** In `accept`, `reject` and `withdraw`: its id. */
  offer?: number;
  /** In `offer`, with `give` and `take`. */
  to?: number;
  give?: Side;
  take?: Side;
}
/** What one player hands over in a trade. */
export interface Side {
  cash: number;
  /*   */
  deeds: number[];
  jail_cards: number;
}
export interface ActionToCheck {
  action?: unknown;
}
export interface ActionToTake {
  action?: unknown;
  request_id: string | number;
  decision_id?: number | null;
}
export interface Advice {
  /** The step that it is about. */
  seq: number;
  /** Each seat's chance of winning. In a finished game the winners share it. */
  chances: number[];
  /** For the key that holds the awaited seat. */
  hint: Hint | null;
}
export interface Hint {
  /** A `roll` has no `dice`. */
  action: Action;
  /** The message `coach.CODE` words it. */
  reason: Reason;
}
/** A message's code and parameters. */
export interface Reason {
  code: string;
  params: object;
}
/** The game waits for this decision. Fold: set `debt`. */
export interface Asked {
  kind:
    | "roll"
    | "utility_roll"
    | "buy"
    | "bid"
    | "place"
    | "tax"
    | "debt"
    | "mortgage_choice"
    | "end_turn"
    | "choose_space"
    | "give_up";
  player: number;
  space: number | null;
  /** A whole auction has one. */
  id: number;
  type: "asked";
  debt: Debt | null;
}
export interface Debt {
  player: number;
  amount: number;
  /** The creditor, if that is a player. */
  to: number | null;
  reason: ReasonToPay;
}
export interface Auction {
  lot: Lot;
  bid: number;
  /** Whose `bid` it is. */
  bidder: number | null;
  /** Those who have not passed. */
  bidders: number[];
}
/** The auction is over. Fold: clear `auction`. */
export interface AuctionClosed {
  type: "auction_closed";
  lot: Lot;
  /** The winner, or `null`. */
  player: number | null;
  amount: number;
}
/** A space, a `"house"` or a `"hotel"` is put up for auction. Fold: these are `auction`. */
export interface AuctionOpened {
  lot: Lot;
  bid: number;
  /** Whose `bid` it is. */
  bidder: number | null;
  /** Those who have not passed. */
  bidders: number[];
  type: "auction_opened";
}
export interface BackupLine {
  format: "passgo-backup";
  version: number;
  /** All of it, secrets too, as gzip in Base64. */
  game: string;
}
/** It proposes what is not yet being voted on, unless it names the `vote` that it answers. */
export interface Ballot {
  motion: "finish" | "last_round" | "stand_in" | "return" | "share_controls";
  seat?: number | null;
  agree?: boolean;
  vote?: number | null;
}
/**
 * What it has left: buildings in the classic family, and cash in Junior.
 *
 * With no `building_limit` it starts with enough for every street.
 */
export interface Bank {
  houses?: number;
  hotels?: number;
  cash?: number;
}
/** The most that the host bids for a seat in this auction. */
export interface BidLimit {
  player: number;
  amount: number;
  /** The next bid is beyond the limit or the seat's cash, so it is the person's to make. */
  outbid: boolean;
}
/** A player bids. Fold: set the auction's `bidder` and `bid`. */
export interface BidMade {
  player: number;
  type: "bid_made";
  amount: number;
}
export interface Board {
  id: string;
  data: Edition;
}
/** A whole edition, with what it extends merged in. */
export interface Edition {
  family: "classic" | "junior";
  name: Record<string, string>;
  blurb: Record<string, string>;
  sources: Sources;
  size: number;
  die?: Face[];
  money: Money;
  stock: Stock;
  look: Look;
  words: Words;
  /*   */
  tokens: Token[];
  /*   */
  bot_names?: string[];
  groups: Record<string, Group>;
  spaces: Record<string, Space>;
  decks: Record<string, Deck>;
}
/** Where the figures come from, so that someone who owns the box can correct them. */
export interface Sources {
  printed?: Record<string, string>;
  second_hand?: Record<string, string>;
  reconstructed?: Record<string, string>;
}
export interface Money {
  prefix: string;
  suffix: string;
  starting_cash: number;
  starting_cash_for_two?: number;
  salary: number;
  fine: number;
  /*   */
  notes: number[][];
}
export interface Stock {
  houses?: number;
  hotels?: number;
  notes?: number;
  presents?: number;
}
export interface Look {
  style: "classic" | "disco" | "party";
  table: string;
  board: string;
  space: string;
  ink: string;
  accent: string;
}
export interface Words {
  house?: Noun;
  hotel?: Noun;
  pot: Place;
}
export interface Noun {
  one: Record<string, string>;
  a: Record<string, string>;
  other: Record<string, string>;
}
export interface Place {
  the: Record<string, string>;
}
export interface Token {
  id: string;
  name: Record<string, string>;
  picture: string;
  colour: string;
}
export interface Group {
  name: Record<string, string>;
  colour: string;
  house_price?: number;
}
export interface Space {
  kind:
    | "go"
    | "street"
    | "station"
    | "utility"
    | "party"
    | "card"
    | "tax"
    | "jail"
    | "go_to_jail"
    | "free_parking"
    | "party_box";
  name: Record<string, string>;
  picture?: string;
  caption?: Record<string, string>;
  group?: string;
  price?: number;
  /*   */
  rents?: number[];
  deck?: string;
  tax?: number;
  percent?: number;
}
export interface Deck {
  name: Record<string, string>;
  colour: string;
  cards: Record<string, Card>;
}
export interface Card {
  effect:
    | "advance"
    | "back"
    | "forward"
    | "nearest_station"
    | "nearest_utility"
    | "go_to_jail"
    | "jail_free"
    | "collect"
    | "pay"
    | "collect_each"
    | "pay_each"
    | "repairs"
    | "free_party";
  text: Record<string, string>;
  space?: number;
  steps?: number;
  amount?: number;
  per_hotel?: number;
  factor?: number;
  group?: string;
}
/** `data` is a whole edition. */
export interface BoardDraft {
  data: object;
}
export interface BoardFile {
  text: string;
}
/** Its maker chooses the `id`, so that saving twice keeps one board. */
export interface BoardToKeep {
  data: object;
  id: string;
}
export interface BoardToWrite {
  data: object;
  language?: string;
}
export interface Boards {
  boards: Board[];
}
/** The game starts with the turn that was being played after step `seq`. */
export interface Branch {
  seq: number;
}
/** A street is built up or sold down. Fold: set the deed's `houses` and `hotel`, and `bank`. */
export interface BuildingsChanged {
  player: number;
  space: number;
  type: "buildings_changed";
  houses: number;
  hotel: boolean;
  bank: Bank;
  reason: "built" | "sold";
}
/** A card is drawn. */
export interface CardDrawn {
  player: number;
  type: "card_drawn";
  deck: string;
  card: string;
}
/** Something that a player did or met, summed over the steps between two moments. */
export interface Cause {
  /** The other player. */
  to?: number;
  space?: number;
  spaces?: number[];
  group?: string;
  count?: number;
  amount?: number;
  give?: Side;
  take?: Side;
  kind:
    | "traded"
    | "completed"
    | "bought"
    | "got"
    | "built"
    | "sold"
    | "mortgaged"
    | "unmortgaged"
    | "rent"
    | "rent_missed"
    | "paid"
    | "received"
    | "jailed"
    | "spared"
    | "threatened"
    | "moved"
    | "waited"
    | "bankrupt"
    | "resigned"
    | "counted";
  player: number;
}
/** A position with every field filled in, as it stands before its turn begins. */
export interface CheckedPosition {
  edition: string;
  rules: Rules;
  turn: number;
  /** The Free Parking pot, or Junior's Party Box. */
  pot: number;
  /*   */
  players: Player[];
  /** Those that are owned, by their spaces. */
  deeds: Record<string, Deed>;
  bank: Bank;
  /*   */
  offers: Offer[];
  auction: Auction | null;
  debt: Debt | null;
  /*   */
  claims: RentClaim[];
  /** The last one. */
  throw: Face[] | null;
  /** How many this turn has had. */
  doubles: number;
  /** If it was given. */
  decks?: {
    /*     */
    [k: string]: string[];
  };
  /** What `edition` must be in a file: for the owner an edition file's path, or else the id. */
  saved_as: string;
}
export interface Rules {
  variant: "standard" | "short" | "timed" | "older";
  minutes: number;
  max_rounds: number | null;
  rent?: "auto" | "ask";
  auctions?: boolean;
  rent_in_jail?: boolean;
  free_parking_pot?: boolean;
  pot_seed?: number;
  double_salary_on_go?: boolean;
  double_ones_bonus?: number;
  lap_before_buying?: boolean;
  even_building?: boolean;
  building_limit?: boolean;
  starting_cash?: number;
}
export interface Player {
  name: string;
  token: string;
  cash: number;
  at: number;
  /** The failed throws in Jail, or `null` for one who is free. */
  jail: number | null;
  /** The deck of each, the one held longest first. */
  jail_cards: string[];
  out: boolean;
  /** Whether they may buy yet. It is there only under the house rule `lap_before_buying`. */
  lapped?: boolean;
}
export interface Deed {
  owner: number;
  /** 0 under a hotel. */
  houses: number;
  hotel: boolean;
  mortgaged: boolean;
}
/** Seat `player` would hand `give` to seat `to`, in return for `take`. */
export interface Offer {
  id: number;
  player: number;
  to: number;
  give: Side;
  take: Side;
}
/** Rent that its owner has yet to ask for. */
export interface RentClaim {
  /** The visitor. */
  player: number;
  to: number;
  amount: number;
}
/** Something that a seat might do. */
export interface Choice {
  action: Action;
  quote: Quote;
  /** The refusal that it would get. */
  blocked: Reason | null;
}
/** What an action would cost or bring. Claimed rent is `from` a seat. */
export interface Quote {
  from?: number;
  cost?: number;
  gain?: number;
  /** The street's, afterwards. */
  rent?: number;
  piece?: "house" | "hotel";
  /** Others want the piece too, and the Bank is short. */
  auctioned?: boolean;
}
export interface Claim {
  code: string;
  request_id?: string | null;
}
/** Rent is asked for, or no longer can be. Fold: remove `claims[index]`. */
export interface ClaimClosed {
  /** The visitor. */
  player: number;
  to: number;
  amount: number;
  type: "claim_closed";
  index: number;
  reason: "claimed" | "lapsed";
}
/** Rent can be asked for. Fold: append `player`, `to` and `amount` to `claims`. */
export interface ClaimOpened {
  /** The visitor. */
  player: number;
  to: number;
  amount: number;
  reason: ReasonToPay;
  space?: number;
  basis?:
    | "bare"
    | "group"
    | "houses"
    | "hotel"
    | "stations"
    | "stations_card"
    | "throw"
    | "percent"
    | "repairs"
    | "pair";
  count?: number;
  factor?: number;
  hotels?: number;
  type: "claim_opened";
}
export interface Clock {
  /** Seconds. */
  left: number;
  running: boolean;
}
export interface ColourTrial {
  group: string;
  /** The share of all throws that end on it. */
  landings: number;
  /** One opponent's turns until it has repaid its cost, when it is built at its best. */
  payback_turns: number | null;
  /** Of what all the colours earned in the games. */
  rent_share: number;
  too_strong: boolean;
}
/** What is left out stays as it is. */
export interface Controls {
  paused?: boolean;
  turn_seconds?: number | null;
  auction_seconds?: number;
  coach?: boolean;
  chat?: boolean;
}
export interface Created {
  id: string;
}
/** A game's id, and its creator's key. */
export interface CreatedGame {
  id: string;
  /** To send as `Authorization: Bearer KEY`. */
  key: string;
}
/** What the game waits for, from whom, and which space it is about. */
export interface Decision {
  kind:
    | "roll"
    | "utility_roll"
    | "buy"
    | "bid"
    | "place"
    | "tax"
    | "debt"
    | "mortgage_choice"
    | "end_turn"
    | "choose_space"
    | "give_up";
  player: number;
  space: number | null;
  /** A whole auction has one. */
  id: number;
}
/** A player does not take a deed. */
export interface Declined {
  player: number;
  space: number;
  type: "declined";
}
export interface DeedFacts {
  /** What it charges now; for a utility, the multiplier. */
  rent: number;
  tradable: boolean;
  /** Due on receiving it. */
  interest: number;
}
/**
 * A deed changes hands; `null` is the Bank.
 *
 * Fold: set `owner`; from the Bank add a bare deed, to the Bank remove it.
 */
export interface DeedMoved {
  from: number | null;
  to: number | null;
  type: "deed_moved";
  space: number;
  reason: "purchase" | "auction" | "trade" | "bankruptcy" | "free" | "given_up";
}
/** There is nothing to tell. */
export interface Done {
  [k: string]: never;
}
/** `data` is the whole edition. The server never opens `file`, which only names it. */
export interface EditionFile {
  file: string;
  data: object;
}
/** The game is over. Fold: clear `debt`. */
export interface Ended {
  /** Several on a tie. */
  winners: number[];
  /*   */
  scores: number[];
  reason: "last_standing" | "bankruptcy" | "time" | "round_limit";
  type: "ended";
  /** For each seat its `cash`, `deeds`, `buildings` and `claims`. */
  parts: Score[];
}
/** What a seat's score is made of. */
export interface Score {
  cash: number;
  deeds: number;
  buildings: number;
  claims: number;
}
export interface Entrant {
  name: string;
  /** The same for names that look alike. */
  likeness: string;
  won: boolean;
}
/** Every refusal. `code` and `params` are for programs, and `message` is in English. */
export interface Error {
  code: string;
  params: object;
  message: string;
}
/** A turn begins. Fold: set `turn`; `doubles` is 0. */
export interface TurnBegan {
  player: number;
  type: "turn_began";
}
/** A turn is completed. */
export interface TurnEnded {
  player: number;
  type: "turn_ended";
  /** Every seat's. */
  worth: number[];
}
/** The dice are thrown. Fold: set `throw` to `dice`, and `doubles`. */
export interface Rolled {
  player: number;
  type: "rolled";
  /*   */
  dice: Face[];
  doubles: number;
  reason: "move" | "jail" | "utility";
}
/** A piece moves. Fold: set the player's `at`. */
export interface Moved {
  player: number;
  from: number;
  to: number;
  type: "moved";
  /** Negative backwards, and 0 to Jail. */
  steps: number;
  reason: "throw" | "card" | "jail";
}
/** The game will be scored as soon as nothing is half done. */
export interface TimeCalled {
  type: "time_called";
}
/** A player cannot pay, or resigns. Fold: if `out`, set the player's `out` and clear `jail`. */
export interface WentBankrupt {
  player: number;
  type: "went_bankrupt";
  /** The creditor's seat, or `null`. */
  to: number | null;
  /** False in Junior. */
  out: boolean;
  reason: "bankrupt" | "resigned";
}
/** A player who had to go round before buying reaches GO. Fold: their `lapped` is true. */
export interface Lapped {
  player: number;
  type: "lapped";
}
/** An unowned deed is not offered, since the player has yet to go round. */
export interface Withheld {
  player: number;
  space: number;
  type: "withheld";
}
/** A player is sent to Jail. Fold: the player's `jail` is 0. */
export interface Jailed {
  player: number;
  type: "jailed";
  reason: "space" | "card" | "doubles";
}
/** A prisoner throws no doubles. Fold: the player's `jail` is `count`. */
export interface JailThrowFailed {
  player: number;
  type: "jail_throw_failed";
  count: number;
  /** The fine is now due. */
  last: boolean;
}
/** A player leaves Jail. Fold: the player's `jail` is `null`. */
export interface Freed {
  player: number;
  type: "freed";
  reason: "fine" | "card" | "doubles";
}
/**
 * A Jail card changes hands; `null` is the deck.
 *
 * Fold: remove `deck` from one player's `jail_cards`, and append it to the other's.
 */
export interface JailCardMoved {
  from: number | null;
  to: number | null;
  type: "jail_card_moved";
  deck: string;
  reason: "drawn" | "used" | "trade" | "bankruptcy";
}
/**
 * Money moves between seats, `"bank"` and `"pot"`.
 *
 * Fold: move the amount; only Junior's `bank` has `cash`.
 */
export interface Paid {
  from: Purse;
  to: Purse;
  reason: ReasonToPay;
  space?: number;
  basis?:
    | "bare"
    | "group"
    | "houses"
    | "hotel"
    | "stations"
    | "stations_card"
    | "throw"
    | "percent"
    | "repairs"
    | "pair";
  count?: number;
  factor?: number;
  hotels?: number;
  type: "paid";
  /** Above 0. */
  amount: number;
}
/** In Junior, a purse had nothing to pay the player with. */
export interface FoundEmpty {
  player: number;
  type: "found_empty";
  purse: "bank" | "pot";
}
/** A deed is mortgaged. Fold: the deed's `mortgaged` is true. */
export interface Mortgaged {
  player: number;
  space: number;
  type: "mortgaged";
}
/** A mortgage is lifted. Fold: the deed's `mortgaged` is false. */
export interface Unmortgaged {
  player: number;
  space: number;
  type: "unmortgaged";
}
/** A deed's new owner leaves its mortgage. */
export interface MortgageKept {
  player: number;
  space: number;
  type: "mortgage_kept";
}
/** A player leaves the auction. Fold: remove the player from `bidders`. */
export interface Passed {
  player: number;
  type: "passed";
}
/** A trade is proposed. Fold: append these to `offers`. */
export interface Offered {
  id: number;
  player: number;
  to: number;
  give: Side;
  take: Side;
  type: "offered";
}
/** An offer is no longer open. Fold: remove it from `offers`. */
export interface OfferClosed {
  id: number;
  player: number;
  to: number;
  give: Side;
  take: Side;
  type: "offer_closed";
  reason: "accepted" | "rejected" | "withdrawn" | "replaced" | "cancelled";
}
/** The step before is undone. Fold: replace the position. */
export interface TakenBack {
  type: "taken_back";
  /** That of the step before. */
  action: Action;
  /** As it was before that step. */
  position: Position;
}
/** The visible state of a game. */
export interface Position {
  edition: string;
  rules: Rules;
  turn: number;
  /** The Free Parking pot, or Junior's Party Box. */
  pot: number;
  /*   */
  players: Player[];
  /** Those that are owned, by their spaces. */
  deeds: Record<string, Deed>;
  bank: Bank;
  /*   */
  offers: Offer[];
  auction: Auction | null;
  debt: Debt | null;
  /*   */
  claims: RentClaim[];
  /** The last one. */
  throw: Face[] | null;
  /** How many this turn has had. */
  doubles: number;
}
export interface Feat {
  /** The biggest rent or gift that was demanded, a winner's score, and a win's rounds. */
  kind: "rent" | "fortune" | "quick_win";
  /** An index into `people`. */
  person: number;
  figure: number;
}
export interface Forecast {
  /** For a throw of real dice that would end the game or open a debt. */
  leads_to?: "end" | "debt";
}
/** One action, with the events that it caused. */
export interface Step {
  /** Steps are numbered from 1. */
  seq: number;
  action: Action;
  /*   */
  events: Event[];
  note?: Note;
  /** What acted for a person, if they did not. */
  by?: "stand_in" | "timer";
}
/** Why a bot accepted or rejected an offer. The message `reply.CODE` words it. */
export interface Note {
  code: string;
  params: NoteParams;
}
export interface NoteParams {
  amount?: number;
  count?: number;
  player?: number;
  space?: number;
}
/** For a page: after each run of steps, and when anything but a clock's ticking changes it. */
export interface NewView {
  view: View;
}
/** The game now, with what the key may do. */
export interface View {
  /** `null` before the start. */
  position: Position | null;
  /** `null` before the start and after the end. */
  decision: Decision | null;
  result: Result | null;
  /** How many are completed. */
  turns: number;
  /** Each seat's. */
  worth: number[];
  /** The last step's number; 0 before any. */
  seq: number;
  /** The one being played, from 1. `null` unless the game is in play. */
  round: number | null;
  /** For each owned space. */
  facts: Record<string, DeedFacts>;
  /** In a lobby: the owner's bots that can be seated, if there are any. */
  own_bots?: string[];
  seats: Seat[];
  /** Every action but `time_up` is refused, though `legal` and `undo` still list them. */
  paused: boolean;
  turn_seconds: number | null;
  auction_seconds: number;
  coach: boolean;
  /** Whether the players may write and react. */
  chat: boolean;
  /** How many sockets hold no seat, the asker's own included. */
  watchers: number;
  /** True for an imported record. */
  read_only: boolean;
  /** The next game's id. */
  rematch: string | null;
  /** The game that this is a rematch of, whose keys work here. */
  previous: string | null;
  /** The players have agreed to stop once this many rounds are complete. */
  last_round: number | null;
  /** The latest vote to be closed. */
  settled: SettledVote | null;
  /** Once the game is over. */
  seed: string | null;
  /** The key's seats. */
  yours: number[];
  /** The key holds the creator's seat, or created a game in which there is no such seat. */
  creator: boolean;
  /** Whether `powers` has `control`. */
  host: boolean;
  powers: ("vote" | "control" | "reissue" | "end")[];
  /** Why a key that had a seat has none. */
  unseated: "removed" | "moved" | "too_late" | null;
  votes: OpenVote[];
  /** The time limit of a timed game. */
  clock: Clock | null;
  timer: Timer | null;
  /** Of the key's seats that are still bidding. */
  bid_limits: BidLimit[];
  /** Of the key's seats. Bids are sampled; `offer`, `resign` and `time_up` are left out. */
  legal: Action[];
  /** Of the key's seats, `resign` included. */
  choices: Choice[];
  /** What this key may take back. */
  undo: LastAction | null;
  /** What would raise and pay a debt of the key's seat, if anything would. */
  plan: Action[];
}
export interface Result {
  /** Several on a tie. */
  winners: number[];
  /*   */
  scores: number[];
  reason: "last_standing" | "bankruptcy" | "time" | "round_limit";
}
export interface Seat {
  name: string | null;
  token: string | null;
  bot: string | null;
  open: boolean;
  /** What the seat starts with, if it was given a sum of its own. */
  cash?: number;
  /** Its bot is one of the owner's that the host was not given, so `steady` plays for it. */
  bot_missing?: true;
  /** Its key has a socket open, so never a bot's. */
  connected: boolean;
  /** A bot plays for the person now. */
  stand_in: boolean;
  /** It will resign as soon as it may. */
  leaving: boolean;
  /** The host sent the bot for someone away, the person chose it, or the others voted for it. */
  stand_in_reason: "away" | "chosen" | "voted" | null;
  /** In a rematch's lobby: it is kept for a player who has yet to say yes. */
  invited: boolean;
  /** A code that would move it to another device has been made, and not used. */
  moving: boolean;
}
export interface SettledVote {
  id: number;
  motion: "finish" | "last_round" | "stand_in" | "return" | "share_controls";
  /** Whose seat a `stand_in` or a `return` is about. */
  seat: number | null;
  /** The seat that proposed it. */
  by: number;
  passed: boolean;
}
export interface OpenVote {
  id: number;
  motion: "finish" | "last_round" | "stand_in" | "return" | "share_controls";
  /** Whose seat a `stand_in` or a `return` is about. */
  seat: number | null;
  /** The seat that proposed it. */
  by: number;
  yes: number[];
  no: number[];
  /** The seats that have a say and have not used it. */
  undecided: number[];
  /** Until waiting settles it. */
  clock: Clock;
}
export interface Timer {
  /** Seconds. */
  left: number;
  running: boolean;
  kind: "turn" | "auction";
}
export interface LastAction {
  action: Action;
}
/** For a page that asked: first all that are kept, then any that is new or has a new `seat`. */
export interface NewMessages {
  chat: Message[];
}
/** A line of text, or a reaction. */
export interface Message {
  /** From 1 in each game, apart from the steps' `seq`. */
  number: number;
  /** Where its author sits now, or `null` if they have given up their seat in the lobby. */
  seat: number | null;
  /** The same for all that one player says, wherever they sit and on whichever device. */
  author: string;
  name: string;
  /** Empty in a reaction. */
  text: string;
  reaction: Reaction | null;
  /** The id of the offer that the line goes with. */
  offer: number | null;
}
export interface Pong {
  pong: number;
}
export interface GameOnBoard {
  board: BoardToKeep;
  game: NewGame;
}
/** `edition` may be left to the `position`. */
export interface NewGame {
  edition?: string | null;
  rules?:
    | object
    | null;
  dice?: "auto" | "manual";
  first?: number | null;
  seats: NewSeat[];
  position?:
    | object
    | null;
  turn_seconds?: number | null;
  auction_seconds?: number;
  coach?: boolean;
}
/** A person's `name`, a `bot` or an `open` seat. */
export interface NewSeat {
  name?: string | null;
  token?: string | null;
  bot?: string | null;
  open?: boolean;
  cash?: number | null;
}
/** The whole of a game. */
export interface GameRecord {
  id: string;
  edition: string;
  data: Edition;
  rules: Rules;
  dice: "auto" | "manual";
  /** The first position; `null` in a lobby. */
  start: Position | null;
  /** The rounds of throws for who starts, if there were any. */
  opening: OpeningThrow[][] | null;
  /** The seed's SHA-256; `null` in a lobby. */
  commitment: string | null;
  /** Once the game is over. */
  seed?: string;
  /** Once the game is over: the cards that its position put on top. */
  decks?: {
    /*     */
    [k: string]: string[];
  };
  format: number;
  /*   */
  seats: Occupant[];
  /** False if it started from a position. */
  dealt: boolean;
  result: Result | null;
  steps: Step[];
}
export interface OpeningThrow {
  player: number;
  /*   */
  dice: Face[];
}
/** Who sits in a seat. Before the start it may lack a name or a token. */
export interface Occupant {
  name: string | null;
  token: string | null;
  bot: string | null;
  open: boolean;
  /** What the seat starts with, if it was given a sum of its own. */
  cash?: number;
}
/** The first message to a game's feed. */
export interface Greeting {
  key?: string | null;
  page?: boolean;
  chat?: boolean;
}
export interface Guest {
  name: string;
  token?: string | null;
  request_id?: string | null;
}
export interface Health {
  status: "ok";
  /** Only while there is no room for a new game. Those in play go on. */
  full?: true;
}
export interface Invite {
  url: string;
  /** Its QR code as rows of `0` and `1` (dark), with no quiet zone. */
  qr: string[];
  /** Other devices can come. */
  reachable: boolean;
  /** For the owner only. */
  lan?: Lan;
}
export interface Lan {
  /** Where phones are let in, if anywhere. */
  address: string | null;
  /** Where they can be, the likeliest first. */
  networks: Network[];
}
export interface Network {
  /** This machine's, on that network. */
  address: string;
  /** Its adapter's, which may be empty. */
  name: string;
}
export interface Issued {
  /** To send as `Authorization: Bearer KEY`. */
  key: string;
}
/** One of this machine's addresses, or `null` for none. */
export interface LanChoice {
  address: string | null;
}
export interface LandingOdds {
  /** By space, the share of all throws that end there, if prisoners leave Jail at once. */
  landings: number[];
}
/** One mistake or, with `times` above 1, the costliest case of one that was repeated. */
export interface Lesson {
  kind:
    | "bought"
    | "declined"
    | "passed"
    | "overbid"
    | "traded"
    | "rejected"
    | "unbuilt"
    | "overbuilt"
    | "sold"
    | "mortgaged"
    | "unlifted"
    | "rent_missed"
    | "left_jail"
    | "stayed_in_jail"
    | "kept_card"
    | "chose_space"
    | "gave_up"
    | "kept_parties"
    | "moved_present"
    | "resigned";
  reason:
    | "completes"
    | "hands_over"
    | "too_dear"
    | "worth_more"
    | "gave_more"
    | "got_more"
    | "idle_cash"
    | "forced_sale"
    | "half_price"
    | "no_rent"
    | "rent_lapses"
    | "safe_in_jail"
    | "deeds_left"
    | "card_is_free"
    | "better_party"
    | "not_lost";
  /** The step that it was made in. */
  seq: number;
  /** Counted from 1. */
  turn: number;
  times: number;
  /** The chance of winning that it lost, all its times together. */
  cost: number;
  /** The money that it was expected to lose in all, or 0 if it is not priced in money. */
  stake: number;
  about: Particulars;
  better: Action;
}
export interface Particulars {
  /** The other player. */
  to?: number;
  space?: number;
  spaces?: number[];
  group?: string;
  count?: number;
  amount?: number;
  give?: Side;
  take?: Side;
}
export interface Listing {
  games: Summary[];
}
export interface Summary {
  id: string;
  edition: string;
  /** The edition's, by language. */
  name: Record<string, string>;
  variant: string;
  seats: Occupant[];
  turns: number;
  started: boolean;
  result: Result | null;
  /** Seconds since 1970. */
  updated: number;
  read_only: boolean;
}
export interface Messages {
  /** The oldest first. */
  messages: Message[];
}
/** An `amount` of `null` withdraws the limit. */
export interface NewBidLimit {
  amount: number | null;
  decision_id?: number | null;
}
export interface OfferedEdition {
  id: string;
  data: Edition;
  /** Its defaults. */
  rules: Rules;
}
/** What a new game can be. */
export interface Offerings {
  /** The asker is the person whose machine this is. */
  owner: boolean;
  /** Phones on the local network are let in. */
  lan: boolean;
  bots: string[];
  /** Those from files come last. */
  editions: OfferedEdition[];
}
export interface Ping {
  ping: number;
}
/** `position` is the file's bytes in Base64. */
export interface PositionOnBoard {
  board: BoardToKeep;
  position: string;
}
export interface Progress {
  /** The page has shown the steps up to this one. Bots wait for it. */
  shown: number;
}
export interface ReadBoard {
  data: Edition;
}
export interface ReadSheet {
  data: Edition;
  /** What was left out, guessed or changed besides. They are worded as warnings. */
  notices: Remark[];
}
/** The message `refusal.CODE` words a fault, and `warning.CODE` a warning. */
export interface Remark {
  code: string;
  /** Its `key`, or for a sheet its `row` and `column`, says where. */
  params: object;
}
export interface Remarks {
  faults: Remark[];
  warnings: Remark[];
}
export interface Restored {
  games: RestoredLine[];
}
export interface RestoredLine {
  /** From 1. */
  line: number;
  outcome: Restoration;
  /** The game's id here, unless it was refused. */
  id: string | null;
  error: Error | null;
  /** The line held a board from the editor, and not a game. */
  board?: true;
}
export interface ReviewProgress {
  /** Of the game's `steps`. */
  done: number;
  steps: number;
}
export interface Reviewed {
  /** The start, the ends of turns at even intervals, and the end. */
  moments: ReviewedMoment[];
  /** Up to three indices into `moments`, in order, where the chances had just swung most. */
  turning_points: number[];
  /** For each turning point, what swung it, in order. There is always at least one. */
  causes: Cause[][];
  /** Every seat that is not a bot's. */
  people: ReviewedPerson[];
  /** The game was so long that only some decisions of a kind were judged, at even intervals. */
  sampled: boolean;
}
export interface ReviewedMoment {
  seq: number;
  /** How many were completed. */
  turn: number;
  /** Whose turn step `seq` was made in. */
  player: number;
  chances: number[];
}
/** `start`, `choices`, `others` and `luck` add up to `result`. All are chances of winning. */
export interface ReviewedPerson {
  player: number;
  start: number;
  /** What their own trades and mistakes did. */
  choices: number;
  /** What others' trades, and other people's mistakes, did for them. */
  others: number;
  /** The rest: dice, cards, and whatever is not judged. */
  luck: number;
  result: number;
  /** Up to three, the costliest first. */
  lessons: Lesson[];
}
/** Either `text` or a `reaction`. `seat` chooses among the key's seats. */
export interface Saying {
  text?: string | null;
  reaction?: Reaction | null;
  offer?: number | null;
  seat?: number | null;
  request_id?: string | number | null;
}
/** Exactly one of these. */
export interface SeatChange {
  stand_in?: boolean | null;
  bot?: string | null;
  open?: true | null;
}
export interface Seated {
  /** To send as `Authorization: Bearer KEY`. */
  key: string;
  seat: number;
}
/** What never changes once a game has started. */
export interface Setting {
  id: string;
  edition: string;
  data: Edition;
  rules: Rules;
  dice: "auto" | "manual";
  /** The first position; `null` in a lobby. */
  start: Position | null;
  /** The rounds of throws for who starts, if there were any. */
  opening: OpeningThrow[][] | null;
  /** The seed's SHA-256; `null` in a lobby. */
  commitment: string | null;
}
/** `sheet` is the file's bytes in Base64. What it leaves out comes from `data`. */
export interface SheetToRead {
  data: object;
  sheet: string;
}
export interface Signs {
  prefix: string;
  suffix: string;
}
export interface StepTaken {
  seq: number;
  events: Event[];
}
export interface Tally {
  /** The same for copies of one game. */
  mark: string;
  /** The edition's, by language. */
  name: Record<string, string>;
  money: Signs;
  /** Those who were not bots. There are none if the asker only watched. */
  people: Entrant[];
  feats: Feat[];
}
/** As in an offer. */
export interface Trade {
  player: number;
  to: number;
  give?: object;
  take?: object;
}
export interface Transfer {
  url: string;
  /** Its QR code as rows of `0` and `1` (dark), with no quiet zone. */
  qr: string[];
  /** Other devices can come. */
  reachable: boolean;
  /** How long its code works. */
  seconds: number;
}
export interface Trial {
  seats: number;
  games: number;
  /** The games that were stopped, after `most_rounds` rounds at the latest. */
  unfinished: number;
  most_rounds: number;
  /** The 10th, 50th and 90th percentiles of the games that ended, if any did. */
  rounds: number[] | null;
  /** By their share of the rent, the largest first. */
  colours: ColourTrial[];
}
export interface WeighedTrade {
  before: number[];
  after: number[];
  /** The step that it is about. */
  seq: number;
}
/** The reason for a sum and, if it was worked out, the numbers that it came from. */
export interface Why {
  reason: ReasonToPay;
  space?: number;
  basis?:
    | "bare"
    | "group"
    | "houses"
    | "hotel"
    | "stations"
    | "stations_card"
    | "throw"
    | "percent"
    | "repairs"
    | "pair";
  count?: number;
  factor?: number;
  hotels?: number;
}

export interface Operations {
  check_health: { body: undefined; answer: Health };
  view_home: { body: undefined; answer: Offerings };
  offer_edition: { body: EditionFile; answer: Created };
  list_boards: { body: undefined; answer: Boards };
  keep_board: { body: BoardToKeep; answer: Created };
  delete_board: { body: undefined; answer: Done };
  check_board: { body: BoardDraft; answer: Remarks };
  try_board: { body: BoardDraft; answer: Trial };
  export_board: { body: BoardToWrite; answer: BoardFile };
  import_board: { body: object; answer: ReadBoard };
  export_sheet: { body: BoardToWrite; answer: BoardFile };
  import_sheet: { body: SheetToRead; answer: ReadSheet };
  create_game_on_board: { body: GameOnBoard; answer: CreatedGame };
  check_position_on_board: { body: PositionOnBoard; answer: CheckedPosition };
  choose_lan: { body: LanChoice; answer: Lan };
  list_games: { body: undefined; answer: Listing };
  create_game: { body: NewGame; answer: CreatedGame };
  open_record: { body: object; answer: CreatedGame };
  restore_games: { body: object; answer: Restored };
  check_position: { body: object; answer: CheckedPosition };
  view_game: { body: undefined; answer: View };
  delete_game: { body: undefined; answer: Done };
  view_table: { body: undefined; answer: Setting };
  summarize_game: { body: undefined; answer: Summary };
  tally_game: { body: undefined; answer: Tally };
  download_record: { body: undefined; answer: GameRecord };
  back_up_game: { body: undefined; answer: BackupLine };
  invite_guests: { body: undefined; answer: Invite };
  join_game: { body: Guest; answer: Seated };
  start_game: { body: undefined; answer: View };
  issue_key: { body: undefined; answer: Issued };
  send_action: { body: ActionToTake; answer: StepTaken };
  check_action: { body: ActionToCheck; answer: Forecast };
  limit_bids: { body: NewBidLimit; answer: View };
  control_game: { body: Controls; answer: View };
  change_seat: { body: SeatChange; answer: View };
  leave_seat: { body: undefined; answer: View };
  transfer_seat: { body: undefined; answer: Transfer };
  claim_seat: { body: Claim; answer: Seated };
  start_rematch: { body: undefined; answer: Created };
  read_chat: { body: undefined; answer: Messages };
  send_chat: { body: Saying; answer: Message };
  agree_to_rematch: { body: undefined; answer: Created };
  cast_vote: { body: Ballot; answer: View };
  ask_coach: { body: undefined; answer: Advice };
  weigh_trade: { body: Trade; answer: WeighedTrade };
  show_odds: { body: undefined; answer: LandingOdds };
  review_game: { body: undefined; answer: Reviewed };
  follow_review: { body: undefined; answer: ReviewProgress };
  branch_game: { body: Branch; answer: CreatedGame };
}
export const ROUTES = {
  "check_health": ["GET", "/health"],
  "view_home": ["GET", "/api/home"],
  "offer_edition": ["POST", "/api/editions"],
  "list_boards": ["GET", "/api/boards"],
  "keep_board": ["POST", "/api/boards"],
  "delete_board": ["DELETE", "/api/boards/{board}"],
  "check_board": ["POST", "/api/drafts/check"],
  "try_board": ["POST", "/api/drafts/trial"],
  "export_board": ["POST", "/api/drafts/export"],
  "import_board": ["POST", "/api/drafts/import"],
  "export_sheet": ["POST", "/api/drafts/sheet/export"],
  "import_sheet": ["POST", "/api/drafts/sheet/import"],
  "create_game_on_board": ["POST", "/api/drafts/games"],
  "check_position_on_board": ["POST", "/api/drafts/positions"],
  "choose_lan": ["POST", "/api/lan"],
  "list_games": ["GET", "/api/games"],
  "create_game": ["POST", "/api/games"],
  "open_record": ["POST", "/api/records"],
  "restore_games": ["POST", "/api/backups"],
  "check_position": ["POST", "/api/positions"],
  "view_game": ["GET", "/api/games/{game}"],
  "delete_game": ["DELETE", "/api/games/{game}"],
  "view_table": ["GET", "/api/games/{game}/table"],
  "summarize_game": ["GET", "/api/games/{game}/summary"],
  "tally_game": ["GET", "/api/games/{game}/tally"],
  "download_record": ["GET", "/api/games/{game}/record"],
  "back_up_game": ["GET", "/api/games/{game}/backup"],
  "invite_guests": ["GET", "/api/games/{game}/invite"],
  "join_game": ["POST", "/api/games/{game}/join"],
  "start_game": ["POST", "/api/games/{game}/start"],
  "issue_key": ["POST", "/api/games/{game}/key"],
  "send_action": ["POST", "/api/games/{game}/actions"],
  "check_action": ["POST", "/api/games/{game}/check"],
  "limit_bids": ["POST", "/api/games/{game}/seats/{seat}/bid_limit"],
  "control_game": ["POST", "/api/games/{game}/controls"],
  "change_seat": ["POST", "/api/games/{game}/seats/{seat}"],
  "leave_seat": ["POST", "/api/games/{game}/seats/{seat}/leave"],
  "transfer_seat": ["POST", "/api/games/{game}/seats/{seat}/transfer"],
  "claim_seat": ["POST", "/api/games/{game}/claim"],
  "start_rematch": ["POST", "/api/games/{game}/rematch"],
  "read_chat": ["GET", "/api/games/{game}/chat"],
  "send_chat": ["POST", "/api/games/{game}/chat"],
  "agree_to_rematch": ["POST", "/api/games/{game}/rematch/lobby"],
  "cast_vote": ["POST", "/api/games/{game}/votes"],
  "ask_coach": ["GET", "/api/games/{game}/coach"],
  "weigh_trade": ["POST", "/api/games/{game}/coach/trade"],
  "show_odds": ["GET", "/api/games/{game}/coach/odds"],
  "review_game": ["GET", "/api/games/{game}/review"],
  "follow_review": ["GET", "/api/games/{game}/review/progress"],
  "branch_game": ["POST", "/api/games/{game}/branch"],
} as const;
export const VARIANTS = {
  "classic": ["standard", "short", "timed"],
  "junior": ["standard", "older"],
} as const;
export const HOUSE_RULES = [
  { "name": "rent", "usual": "auto", "on": "ask", "least": 0, "needs": null },
  { "name": "auctions", "usual": true, "on": false, "least": 0, "needs": null },
  { "name": "rent_in_jail", "usual": true, "on": false, "least": 0, "needs": null },
  { "name": "free_parking_pot", "usual": false, "on": true, "least": 0, "needs": null },
  { "name": "pot_seed", "usual": 0, "on": null, "least": 0, "needs": "free_parking_pot" },
  { "name": "double_salary_on_go", "usual": false, "on": true, "least": 0, "needs": null },
  { "name": "double_ones_bonus", "usual": 0, "on": null, "least": 0, "needs": null },
  { "name": "lap_before_buying", "usual": false, "on": true, "least": 0, "needs": null },
  { "name": "even_building", "usual": true, "on": false, "least": 0, "needs": null },
  { "name": "building_limit", "usual": true, "on": false, "least": 0, "needs": null },
  { "name": "starting_cash", "usual": null, "on": null, "least": 1, "needs": null },
] as const;
export const MOST_MINUTES = 10080 as const;
export const SPACE_KEYS = {
  "classic": {
    "go": [],
    "jail": [],
    "go_to_jail": [],
    "free_parking": [],
    "card": ["deck"],
    "street": ["group", "price", "rents"],
    "station": ["group", "price", "rents"],
    "utility": ["group", "price", "rents"],
    "tax": ["tax"],
  },
  "junior": {
    "go": [],
    "jail": [],
    "go_to_jail": [],
    "free_parking": [],
    "card": ["deck"],
    "party": ["group", "price"],
    "party_box": [],
  },
} as const;
export const CARD_KEYS = {
  "classic": {
    "advance": ["space"],
    "forward": ["steps"],
    "go_to_jail": [],
    "jail_free": [],
    "collect": ["amount"],
    "pay": ["amount"],
    "back": ["steps"],
    "nearest_station": ["factor"],
    "nearest_utility": ["factor"],
    "collect_each": ["amount"],
    "pay_each": ["amount"],
    "repairs": ["amount", "per_hotel"],
  },
  "junior": {
    "advance": ["space"],
    "forward": ["steps"],
    "go_to_jail": [],
    "jail_free": [],
    "collect": ["amount"],
    "pay": ["amount"],
    "free_party": ["group"],
  },
} as const;
export const FEWEST_SPACES = { "classic": 12, "junior": 8 } as const;
export const STOCK_KEYS = {
  "classic": ["houses", "hotels"],
  "junior": ["notes", "presents"],
} as const;
export const PICTURES = [
  "hat",
  "boot",
  "record",
  "money_bag",
  "telephone",
  "guitar",
  "boat",
  "teapot",
  "cupcake_cherry",
  "cupcake_candle",
  "cupcake_star",
  "cupcake_heart",
  "go",
  "jail",
  "go_to_jail",
  "free_parking",
  "chance",
  "chest",
  "tax",
  "diamond",
  "train",
  "bulb",
  "tap",
  "microphone",
  "piano",
  "tambourine",
  "spotlight",
  "speaker",
  "dance",
  "movie",
  "swimming",
  "bouncy_castle",
  "bowling",
  "ice_skating",
  "pizza",
  "pinata",
  "clown",
  "magic",
  "pirate",
  "princess",
  "spooky",
  "safari",
  "beach",
  "theme_park",
  "party_box",
  "party_box_open",
  "box_base",
  "box_lid",
  "present",
  "house",
  "hotel",
  "studio",
  "label",
  "note",
  "bank",
  "key",
  "gavel",
  "trophy",
  "crown",
  "balloons",
  "cake",
  "mirror_ball",
  "disco_go",
  "disco_jail",
  "disco_go_to_jail",
  "disco_free_parking",
  "disco_chance",
  "disco_chest",
  "disco_tax",
  "disco_luxury",
  "sleeve_handset",
  "sleeve_cannon",
  "sleeve_bee",
  "sleeve_aeroplane",
  "sleeve_rings",
  "sleeve_lifebuoy",
  "sleeve_lips",
  "sleeve_sombrero",
  "sleeve_crown",
  "sleeve_coins",
  "sleeve_jigsaw",
  "sleeve_knight",
  "sleeve_cards",
  "sleeve_skyline",
  "sleeve_bird",
  "sleeve_keyhole",
  "sleeve_glasses",
  "sleeve_hands",
  "sleeve_moon",
  "sleeve_cup",
  "sleeve_lamp",
  "sleeve_crowd",
] as const;
export const MOST = {
  "spaces": 60,
  "cards": 64,
  "decks": 4,
  "tokens": 8,
  "boards": 50,
  "money": 1000000000,
  "cash": 1000000000000,
} as const;
export const LONGEST = { "name": 40, "line": 300 } as const;
export const FEWEST_PLAYERS = 2 as const;
