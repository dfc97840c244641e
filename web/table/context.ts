/** What every part of a game's screen can see and do. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Terms } from "../game/position.ts";
import type { Action, Advice, Edition, Position, Setting, Token } from "../game/protocol.ts";
import type { Session } from "../game/session.ts";
import type { Entry, Scene } from "../game/shown.ts";
import type { View } from "../game/view.ts";
import type { AnswerTo, Asking, Operation } from "../net/asking.ts";
import type { Wording } from "../words/wording.ts";

/** Enough to draw the board and the players. */
export interface Display {
  setting: Setting;
  edition: Edition;
  junior: boolean;
  words: Wording;
  say: Wording["say"];
  /** By seat. */
  tokens: Token[];
  position: Position;
  scene: Scene;
  log: Entry[];
}

export type DialogName = "rules" | "menu" | "settings" | "people" | "finishing" | "dice" | "review";

/** A game that is being played. */
export interface Play extends Display {
  session: Session;
  view: View;
  advice: Advice | null;
  /** Steps are being played, so `view` is out of date. */
  playing: boolean;
  act(action: Action): Promise<boolean>;
  /** False if it was refused, or if another answer is still on its way. */
  answer(...actions: Action[]): Promise<boolean>;
  /** Ask something of the table. A refusal is shown, and gives no answer. */
  request<O extends Operation>(operation: O, asking?: Asking<O>): Promise<AnswerTo<O> | false>;
  open(dialog: DialogName): void;
  /** Open the trade screen on these terms. */
  draft(terms: Terms, countering?: number): void;
  showDeeds(seat: number): void;
}

export const GameContext = createContext<Display | null>(null);

export function useDisplay(): Display {
  return useContext(GameContext)!;
}

export function usePlay(): Play {
  return useContext(GameContext) as Play;
}
