/** Playing the server's steps out one event at a time, so that people can follow them. */

import { reducedMotion } from "../app/media.ts";
import { preferences } from "../app/preferences.ts";
import type { Watched } from "../app/watched.ts";
import type { Bookmark } from "../junior/bookmark.ts";
import { Guide, handsPreference } from "../junior/guide.ts";
import { type Task, taskOf } from "../junior/tasks.ts";
import { MOMENT_TIME, momentAt } from "../moments/moment.ts";
import { Narrator } from "../senses/narrator.ts";
import { sound, soundOf } from "../senses/sound.ts";
import { type EventOf, eventsOf, type GameEvent } from "./events.ts";
import { fold } from "./fold.ts";
import type { Edition, Setting, Step } from "./protocol.ts";
import { type Entry, type Shown, trimmed } from "./shown.ts";
import { Stage } from "./stage.ts";
import { Tempo } from "./tempo.ts";
import { durationsOf, readingTime } from "./durations.ts";
import { isAutomatic, isTimedAuction, type View } from "./view.ts";

/** Milliseconds at normal speed. */
const OPENING = 4500;
const LOG_LENGTH = 400;
/** A page further behind than this many messages has been away, and catches up at once. */
const LONGEST_BACKLOG = 40;
/** The same while a countdown runs, so that a slow page costs nobody a bid. */
const AUCTION_BACKLOG = 3;

export class Playback {
  readonly edition: Edition;
  readonly shown: Watched<Shown>;
  readonly narrator: Narrator;
  #tempo = new Tempo();
  #stage: Stage;
  #queue: (Step | View)[] = [];
  #draining = false;
  #entries = 0;
  #openingShown = false;
  /** For as long as a child is doing a step by hand. */
  #guide?: Guide;

  /** `settled` is called with each step that has been shown in full. */
  constructor(
    readonly setting: Setting,
    shown: Shown,
    readonly bookmark: Bookmark | undefined,
    readonly settled: (seq: number) => void,
  ) {
    this.edition = setting.data;
    // A hidden tab draws no frames.
    const isInstant = () => this.#tempo.factor === 0 && !document.hidden;
    this.#stage = new Stage(shown, this.edition.size, isInstant);
    this.shown = this.#stage.shown;
    this.narrator = new Narrator(this.edition, shown.position.players.map(({ name }) => name));
  }

  add(message: Step | View): void {
    this.#queue.push(message);
    const isUrgent = "timer" in message && isTimedAuction(message);
    const isBehind = this.#queue.length > (isUrgent ? AUCTION_BACKLOG : LONGEST_BACKLOG);
    if (isBehind || (this.#guide && this.#overtakes(message))) this.skip();
    // A throw can be taken back as soon as the server says so, however slowly it is played out.
    if (this.#guide && "undo" in message) {
      this.#stage.change({ view: { ...this.shown.value.view, undo: message.undo } });
    }
    if (!this.#draining) this.#drain();
  }

  /** For a step that the position already includes. It is drawn with the view that follows. */
  recall(step: Step): void {
    this.shown.value.log = this.#logged(step, eventsOf(step), false);
  }

  /** Go straight to the next decision that is a person's. */
  skip(): void {
    this.#guide?.release();
    this.narrator.hush();
    this.#tempo.skip();
  }

  /** A tap on a space, or elsewhere on the table, while steps are being played. */
  touch(space?: number): void {
    const { hands, moment } = this.shown.value.scene;
    if (!hands) return this.skip();
    // A fresh tap ends a moment, but not the last of a run that earned it.
    if (moment && this.#guide!.hands.isStill) this.#tempo.wake();
    this.#guide!.hands.touch(space);
  }

  /** A press on the big button of a child who plays by hand. */
  press(): void {
    this.#guide?.hands.press();
  }

  stop(): void {
    this.#queue = [];
    this.#guide?.leave();
    this.skip();
  }

  async #drain(): Promise<void> {
    this.#draining = true;
    for (let message; (message = this.#queue.shift());) {
      // Whatever goes wrong in showing a step, the view that follows puts the position right.
      await ("events" in message ? this.#playStep(message) : this.#adopt(message)).catch(
        reportError,
      );
      this.#guide?.release();
      this.#guide = undefined;
    }
    this.#draining = false;
  }

  async #adopt(view: View): Promise<void> {
    const isLast = this.#queue.length === 0;
    this.#stage.change({ view, position: view.position!, playing: !isLast });
    if (!isLast) return;
    if (!botsPlayOnToAPerson(view)) this.#tempo.skipping = false;
    await this.#holdOpening(view.decision?.player);
    this.settled(view.seq);
  }

  /** A person ends the opening by throwing, but a bot would do so before anyone had seen it. */
  async #holdOpening(mover?: number): Promise<void> {
    if (!this.shown.value.scene.opening || this.#openingShown || this.#isPerson(mover)) return;
    this.#openingShown = true;
    await this.#tempo.pause(OPENING);
  }

  #isPerson = (seat: unknown): boolean => {
    const { seats } = this.shown.value.view;
    return typeof seat === "number" && !isAutomatic(seats[seat]);
  };

  /** Whether a person plays the seat on this device. */
  #isOwn(seat?: number): boolean {
    return this.#isPerson(seat) && this.shown.value.view.yours.includes(seat!);
  }

  /** Others' moves wait their turn, but not taking back, finishing, or playing on in another tab. */
  #overtakes(message: Step | View): boolean {
    if (!("action" in message)) return false;
    return message.action.player === undefined || this.#isOwn(message.action.player);
  }

  async #playStep(step: Step): Promise<void> {
    const stage = this.#stage;
    stage.change({ playing: true });
    await this.#holdOpening(step.action.player);
    stage.set({ opening: false });
    const [before, events] = [this.shown.value.position, eventsOf(step)];
    const tasks = this.#handOver(step);
    for (const [place, event] of events.entries()) {
      await this.#playEvent(event, step, tasks[place]);
      const moment = this.#tempo.factor && momentAt(this.edition, before, events, place);
      if (!moment) continue;
      stage.set({ moment });
      if (moment.kind === "colour") {
        this.narrator.remark(({ say }) => say("moment.has_pair", moment));
      }
      await this.#tempo.pause(MOMENT_TIME);
      stage.set({ moment: undefined });
    }
    await this.#guide?.hands.rest();
  }

  /** Gives the step to a child who plays by hand, with their task in each of its events. */
  #handOver({ seq, action, events }: Step): (Task | undefined)[] {
    const { view, position } = this.shown.value;
    const isByHand = this.edition.family === "junior" && this.#isOwn(action.player) &&
      preferences.value[handsPreference(view)];
    if (!isByHand || this.#queue.some((message) => this.#overtakes(message))) return [];
    const tasks = events.map((event) => taskOf(event, action, this.edition.size));
    const needed = tasks.flatMap((task) => task?.taps ?? []).length;
    // Even after a throw that leaves nothing to do, a tapping finger must not reach the next one.
    if (needed === 0 && action.type !== "roll") return [];
    const taps = seq === this.bookmark?.seq ? this.bookmark.taps : 0;
    const bookmark = { game: this.setting.id, seq, position, taps };
    this.#guide = new Guide(
      this.#stage,
      this.#tempo,
      this.narrator,
      bookmark,
      action.player!,
      needed,
    );
    return tasks;
  }

  async #playEvent(event: GameEvent, step: Step, task?: Task): Promise<void> {
    const [stage, tempo, { action }] = [this.#stage, this.#tempo, step];
    const { lead, rest, flight } = durationsOf(this.edition.family, event, action, this.#isPerson);
    const position = fold(this.shown.value.position, [event]);
    const taps = task ? await this.#guide!.lead(task) : 0;
    if (event.type === "rolled") await this.#tumble(event, lead);
    if (event.type === "moved") await this.#walk(event, lead, task?.kind === "hop" ? taps : 0);
    if (event.type === "card_drawn") await this.#draw(event);
    stage.change({ position, log: this.#logged(step, [event], true) });
    if (event.type === "paid" && flight && tempo.factor && !taps) {
      stage.set({ payment: { ...event, flight: flight * tempo.factor } });
    }
    // In Junior the turn passes by itself, so there a card stays until the next throw.
    if (action.type === "end_turn") stage.removeCard("once read");
    if (event.type === "taken_back") stage.removeCard("now");
    const voice = this.narrator.tell(event, tempo.skipping);
    if (!tempo.skipping && !taps) soundOf(event, tempo.factor === 0);
    if (rest || voice) await tempo.pause(rest, voice);
    if (event.type === "moved") stage.set({ hop: undefined });
    if (rest) stage.set({ payment: undefined });
  }

  async #tumble({ player }: EventOf<"rolled">, time: number): Promise<void> {
    this.narrator.beginThrow();
    this.#stage.removeCard(this.#isOwn(player) ? "now" : "once read");
    this.#stage.set({ tumbling: true });
    if (this.#tempo.factor) sound("dice");
    await this.#tempo.pause(time);
    this.#stage.set({ tumbling: false });
  }

  /** The whole move takes `time`, and `made` of its hops have been made by hand. */
  async #walk(move: EventOf<"moved">, time: number, made: number): Promise<void> {
    const hops = Math.abs(move.steps);
    const counted = this.edition.family === "junior" && move.reason === "throw";
    if (reducedMotion.value && !counted) return;
    for (let count = made + 1; count <= hops && this.#tempo.factor; count++) {
      this.#stage.hop(move, count, counted);
      sound("hop");
      const voice = counted && this.#tempo.factor === 1 ? this.narrator.count(count) : undefined;
      await this.#tempo.pause(time / hops, voice);
    }
  }

  /** A card waits for the last to be read. Where nothing waits, only one's own may cover it. */
  async #draw(card: EventOf<"card_drawn">): Promise<void> {
    const [stage, tempo, isOwn] = [this.#stage, this.#tempo, this.#isOwn(card.player)];
    if (stage.reading && tempo.factor) await tempo.pause(stage.reading / tempo.factor);
    else if (stage.reading && !isOwn) return;
    stage.layCard(card, readingTime(this.edition.family, isOwn, tempo.factor));
  }

  #logged({ seq, by }: Step, events: GameEvent[], live: boolean): Entry[] {
    const entries = events.map((event) => ({ id: this.#entries++, seq, event, live, by }));
    return trimmed([...this.shown.value.log, ...entries], LOG_LENGTH);
  }
}

function botsPlayOnToAPerson({ decision, seats, position }: View): boolean {
  const hasPeople = seats.some((seat, number) =>
    !isAutomatic(seat) && !position!.players[number].out
  );
  return decision !== null && isAutomatic(seats[decision.player]) && hasPeople;
}
