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

const FIRST_RETRY = 250;
const LONGEST_RETRY = 4000;
const FINAL_CLOSE_CODES = [4400, 4401, 4403, 4404];

export class Feed {
  readonly lost = new Watched(false);
  #socket?: WebSocket;
  #retry = FIRST_RETRY;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly game: string,
    readonly key: string | undefined,
    private after: number,
    readonly listener: Listener,
  ) {
    this.#connect();
  }

  /** Bots wait until the page has shown a step. */
  report(shown: number): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify({ shown }));
  }

  close(): void {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
  }

  #connect(): void {
    this.close();
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${origin}/api/games/${this.game}/live?after=${this.after}`);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ key: this.key ?? null, page: true }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code, reason }) => {
      if (FINAL_CLOSE_CODES.includes(code)) return this.listener.refused(reason);
      this.lost.set(true);
      this.#timer = setTimeout(() => this.#connect(), this.#retry);
      this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY);
    };
  }

  #receive(message: Step | { view: View }): void {
    this.#retry = FIRST_RETRY;
    if (this.lost.value) this.lost.set(false);
    if ("view" in message) {
      this.listener.view({ ...message.view, arrived: performance.now() });
    } else if (message.seq > this.after) {
      this.after = message.seq;
      this.listener.step(message);
    }
  }
}
