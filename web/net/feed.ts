/** A game's WebSocket, which comes back by itself and never misses or repeats a step. */

import { Watched } from "../app/watched.ts";
import type { Step } from "../game/events.ts";
import type { View } from "../game/view.ts";

export interface Listener {
  step(step: Step): void;
  view(view: View): void;
  /** The server will not have this socket, however often it asks. */
  refused(code: string): void;
}

/** Milliseconds. */
const FIRST_RETRY = 250;
const LONGEST_RETRY = 4000;
const QUIET = 10_000;
const ANSWER = 4000;
const FINAL_CLOSE_CODES = [4400, 4401, 4403, 4404];

export class Feed {
  readonly lost = new Watched(false);
  #socket?: WebSocket;
  #retry = FIRST_RETRY;
  /** Whatever is due next: a ping, giving up on an answer, or connecting again. */
  #timer?: ReturnType<typeof setTimeout>;
  #closing = new AbortController();

  constructor(
    readonly game: string,
    readonly key: string | undefined,
    private after: number,
    readonly listener: Listener,
  ) {
    // A phone that has been locked or out of range often holds a socket that is dead.
    const { signal } = this.#closing;
    addEventListener("online", () => this.probe(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.probe(), {
      signal,
    });
    this.#connect();
  }

  /** Bots wait until the page has shown a step. */
  report(shown: number): void {
    this.#send({ shown });
  }

  /** Find out soon whether the socket still works, and replace it if not. */
  probe(): void {
    if (this.#closing.signal.aborted) return;
    if (!this.#send({ ping: 1 })) return this.#connect();
    this.#schedule(ANSWER, () => this.#lose());
  }

  close(): void {
    this.#closing.abort();
    this.#drop();
  }

  #send(message: object): boolean {
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket!.send(JSON.stringify(message));
    return isOpen;
  }

  #schedule(wait: number, task: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(task, wait);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
  }

  #lose(): void {
    this.#drop();
    this.lost.set(true);
    this.#schedule(this.#retry, () => this.#connect());
    this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY);
  }

  #connect(): void {
    this.#drop();
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${origin}/api/games/${this.game}/live?after=${this.after}`);
    this.#socket = socket;
    this.#schedule(QUIET, () => this.#lose());
    socket.onopen = () => this.#send({ key: this.key ?? null, page: true });
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code, reason }) => {
      if (!FINAL_CLOSE_CODES.includes(code)) return this.#lose();
      this.close();
      this.listener.refused(reason);
    };
  }

  #receive(message: Step | { view: View } | { pong: number }): void {
    this.#retry = FIRST_RETRY;
    this.#schedule(QUIET, () => this.probe());
    if (this.lost.value) this.lost.set(false);
    if ("view" in message) {
      this.listener.view({ ...message.view, arrived: performance.now() });
    } else if ("seq" in message && message.seq > this.after) {
      this.after = message.seq;
      this.listener.step(message);
    }
  }
}
