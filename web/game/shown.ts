/** What the page shows of a game, which trails the server while steps are being played out. */

import type { EventOf, GameEvent } from "./events.ts";
import type { Position } from "./position.ts";
import type { View } from "./view.ts";

export interface Entry {
  id: number;
  event: GameEvent;
  /** It happened while this page was open, so it is news to announce. */
  live: boolean;
}

/** What lies in the middle of the board, or is on its way across it. */
export interface Scene {
  opening?: boolean;
  tumbling?: boolean;
  card?: EventOf<"card_drawn">;
  hop?: { player: number; count: number };
  payment?: EventOf<"paid">;
}

export interface Shown {
  /** The last view whose steps have all been played. */
  view: View;
  position: Position;
  scene: Scene;
  log: Entry[];
  /** Steps are being played, so `view` is out of date. */
  playing: boolean;
}
