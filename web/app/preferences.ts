/** The choices that belong to a device rather than to a game. */

import { type Language, LANGUAGES } from "../words/catalogue.ts";
import { recall, remember } from "./storage.ts";
import { Watched } from "./watched.ts";

export const SPEEDS = ["normal", "fast", "instant"] as const;

export interface Preferences {
  language: Language;
  speed: typeof SPEEDS[number];
  sound: boolean;
  speech: boolean;
  shortcuts: boolean;
}

function browsersLanguage(): Language {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return wanted.find((tag): tag is Language => Object.hasOwn(LANGUAGES, tag)) ?? "en";
}

export const preferences = new Watched<Preferences>({
  language: browsersLanguage(),
  speed: "normal",
  sound: true,
  speech: true,
  shortcuts: true,
  ...recall<Partial<Preferences>>("preferences"),
});

preferences.watch(() => remember("preferences", preferences.value));
