/** The browser's voice. */

import { preferences } from "../app/preferences.ts";

/** Some browsers never say that they have finished, so a sentence also has a time limit. */
const MILLISECONDS_A_LETTER = 110;

// Asking once sets the voices loading.
globalThis.speechSynthesis?.getVoices();

/** A voice on this device comes first, since the others send their text to a server. */
function voice(): SpeechSynthesisVoice | undefined {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter(({ lang }) => lang.toLowerCase().startsWith(preferences.value.language));
  const local = voices.filter(({ localService }) => localService);
  return local.find((voice) => voice.default) ?? local[0] ?? voices[0];
}

export function hasVoice(): boolean {
  return voice() !== undefined;
}

/** Resolves when the text has been said, or at once where there is no voice. */
export function speak(text: string): Promise<void> {
  const chosen = voice();
  if (!chosen) return Promise.resolve();
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice: chosen, lang: chosen.lang });
  return new Promise((resolve) => {
    utterance.onend = utterance.onerror = () => resolve();
    setTimeout(resolve, 800 + MILLISECONDS_A_LETTER * text.length);
    speechSynthesis.speak(utterance);
  });
}

export function hush(): void {
  globalThis.speechSynthesis?.cancel();
}
