/** A game being followed: the steps coming in, and this device's actions going out. */

import { Watched } from "../app/watched.ts";
import { bookmarkIn } from "../junior/bookmark.ts";
import { Feed } from "../net/feed.ts";
import {
  type AnswerTo,
  ask,
  type Asking,
  askingInOrder,
  newRequestId,
  type Operation,
  Refusal,
} from "../net/asking.ts";
import { Talk } from "../talk/talk.ts";
import { Playback } from "./playback.ts";
import type { Action, Setting, StepTaken } from "./protocol.ts";
import type { View } from "./view.ts";

/** How many earlier steps fill the log of a resumed game. */
const RECALLED_STEPS = 100;
const SLOW_ANSWER = 2000;

export class Session {
  readonly playback: Playback;
  readonly feed: Feed;
  readonly talk: Talk;
  /** The step that this device's last answer made, or Infinity while it is on its way. */
  readonly awaited = new Watched(0);
  readonly slow = new Watched(false);
  #askInOrder = askingInOrder();

  /**
   * A game that `isNew` is played out from its start, even if bots have already moved, and one that
   * a child left in the middle of a step, from that step.
   */
  constructor(
    readonly setting: Setting,
    view: View,
    readonly key: string | undefined,
    isNew: boolean,
    refused: (code: string) => void,
  ) {
    const bookmark = bookmarkIn(setting.id, view.seq);
    const [known, position] = bookmark
      ? [bookmark.seq - 1, bookmark.position]
      : isNew
      ? [0, setting.start!]
      : [view.seq, view.position!];
    const isSetUp = Object.keys(setting.start!.deeds).length > 0 && setting.opening === null;
    const opening = known === 0 && !isSetUp;
    const shown = { view, position, scene: { opening }, log: [], playing: true };
    this.playback = new Playback(setting, shown, bookmark, (seq) => this.feed.report(seq));
    this.talk = new Talk(setting.id, key);
    this.feed = new Feed(setting.id, key, Math.max(0, known - RECALLED_STEPS), {
      step: (step) => step.seq <= known ? this.playback.recall(step) : this.playback.add(step),
      view: (view) => this.playback.add(view),
      chat: (messages) => this.talk.hear(messages),
      refused,
    });
  }

  close(): void {
    this.feed.close();
    this.playback.stop();
  }

  /** Something beside the decision. Quick clicks go out in the order that they were made. */
  act(action: Action, decision?: number): Promise<StepTaken> {
    const body = { action, request_id: newRequestId(), decision_id: decision };
    return this.#askInOrder("send_action", { game: this.setting.id, key: this.key, body });
  }

  /** Answer the decision that `view` shows. If the game has moved on since, the server refuses. */
  async answer(view: View, actions: Action[]): Promise<boolean> {
    if (view.seq < this.awaited.value) return false;
    let seq = 0;
    const worry = setTimeout(() => (this.slow.set(true), this.feed.probe()), SLOW_ANSWER);
    this.awaited.set(Infinity);
    try {
      for (const action of actions) ({ seq } = await this.act(action, view.decision?.id));
      return true;
    } finally {
      clearTimeout(worry);
      this.slow.set(false);
      this.awaited.set(seq);
    }
  }

  /** Something for the table rather than the game, such as a pause. */
  request<O extends Operation>(operation: O, asking?: Asking<O>): Promise<AnswerTo<O>> {
    return ask(operation, { game: this.setting.id, key: this.key, ...asking });
  }

  /** Why the server would refuse an action, if it would. */
  async objection(action: Action): Promise<Refusal | null> {
    try {
      await this.request("check_action", { body: { action } });
      return null;
    } catch (error) {
      return error as Refusal;
    }
  }
}
