/** One game's chat on this device: what has been said, what is news, and what goes out. */

import { recall, remember } from "../app/storage.ts";
import { Watched } from "../app/watched.ts";
import type { Message, Saying } from "../game/protocol.ts";
import { askingInOrder, newRequestId } from "../net/asking.ts";
import { muted } from "./muting.ts";

/** Milliseconds for which something new is shown, and more for each character. */
const GLANCE = 3500;
const PER_CHARACTER = 40;
const NEWS_KEPT = 30;
const GAMES_REMEMBERED = 20;

/** By game, so that half a sentence outlasts the lobby and a closed panel. */
export const drafts = new Watched<Record<string, string>>({});

interface Said {
  messages: Message[];
  /** What came while the page was open, from players who were not muted then. */
  news: Message[];
  /** The news of the last few seconds. */
  fresh: Message[];
  /** The number of the last message that has been read. */
  read: number;
}

export class Talk {
  readonly said: Watched<Said>;
  #hasHistory = false;
  #askInOrder = askingInOrder();

  constructor(readonly game: string, readonly key: string | undefined) {
    const read = Number(readMarks()[game]) || 0;
    this.said = new Watched<Said>({ messages: [], news: [], fresh: [], read });
  }

  /** From the feed, whose first batch is what was said before. */
  hear(batch: Message[]): void {
    this.#take(batch, this.#hasHistory);
    this.#hasHistory = true;
  }

  /** Quick lines go out in the order that they were written. */
  async send(saying: Saying): Promise<void> {
    const body = { ...saying, request_id: newRequestId() };
    const sent = await this.#askInOrder("send_chat", { game: this.game, key: this.key, body });
    this.#take([sent], true);
  }

  get audible(): Message[] {
    return this.said.value.messages.filter(isAudible);
  }

  /** A reaction is over once it has been shown, so only lines count. */
  unread(yours: number[]): number {
    const { read } = this.said.value;
    return this.audible.filter((one) => one.number > read && one.text && !isOwn(one, yours)).length;
  }

  markRead(): void {
    const read = this.said.value.messages.at(-1)?.number ?? 0;
    if (read <= this.said.value.read) return;
    const others = Object.entries(readMarks()).filter(([game]) => game !== this.game);
    remember("read", Object.fromEntries([...others, [this.game, read]].slice(-GAMES_REMEMBERED)));
    this.said.change({ read });
  }

  #take(batch: Message[], isLive: boolean): void {
    const { messages, news, fresh } = this.said.value;
    const known = new Map(messages.map((message) => [message.number, message]));
    const added = batch.filter((one) => isLive && !known.has(one.number) && isAudible(one))
      .slice(-NEWS_KEPT);
    for (const message of batch) known.set(message.number, message);
    this.said.change({
      messages: [...known.values()].sort((one, other) => one.number - other.number),
      news: [...news, ...added].slice(-NEWS_KEPT),
      fresh: [...fresh, ...added],
    });
    for (const message of added) {
      setTimeout(() => this.#fade(message), GLANCE + PER_CHARACTER * message.text.length);
    }
  }

  /** With all of its kind before it, or a long line would come back after a short one. */
  #fade({ number, author, text }: Message): void {
    const isOver = (one: Message) =>
      one.number <= number && (text ? one.text : one.reaction && one.author === author);
    this.said.change({ fresh: this.said.value.fresh.filter((one) => !isOver(one)) });
  }
}

export function isAudible({ author }: Message): boolean {
  return !muted.value.includes(author);
}

export function isOwn({ seat }: Message, yours: number[]): boolean {
  return seat !== null && yours.includes(seat);
}

function readMarks(): Record<string, number> {
  return recall("read", {});
}
