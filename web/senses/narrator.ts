/** Reading a Junior game aloud, for children who cannot read. */

import { preferences } from "../app/preferences.ts";
import type { Edition } from "../game/edition.ts";
import type { GameEvent } from "../game/events.ts";
import { narrate } from "../words/narration.ts";
import { Wording } from "../words/wording.ts";
import { hush, speak } from "./speech.ts";

/** "M2" would be read out as a letter and a number. */
class SpokenWording extends Wording {
  override money = (count: number): string => this.say("junior.notes", { count });
}

export class Narrator {
  #sinceThrow: GameEvent[] = [];
  #prompt = (_words: Wording) => "";

  constructor(readonly edition: Edition, readonly names: string[]) {}

  get #isOn(): boolean {
    return this.edition.family === "junior" && preferences.value.speech;
  }

  get #words(): Wording {
    return new SpokenWording(this.edition, this.names);
  }

  beginThrow(): void {
    this.hush();
    this.#sinceThrow = [];
  }

  /** The prompt that follows says whose turn it is, so the event need not. */
  tell(event: GameEvent, silently: boolean): Promise<void> | undefined {
    if (event.type === "turn_began" || this.edition.family !== "junior") return;
    this.#sinceThrow.push(event);
    const sentence = this.#isOn && !silently && narrate(this.#words, event);
    return sentence ? speak(sentence) : undefined;
  }

  count(hop: number): Promise<void> | undefined {
    return this.#isOn ? speak(String(hop)) : undefined;
  }

  prompt(sentence: (words: Wording) => string): void {
    this.#prompt = sentence;
    if (this.#isOn) speak(sentence(this.#words));
  }

  /** Everything since the last throw, and what to do now. */
  repeat(): void {
    const words = this.#words;
    hush();
    for (const event of this.#sinceThrow) {
      const sentence = narrate(words, event);
      if (sentence) speak(sentence);
    }
    speak(this.#prompt(words));
  }

  hush(): void {
    if (this.edition.family === "junior") hush();
  }
}
