/** Choosing this device's language. */

import { prefer, preferences } from "../app/preferences.ts";
import { useWatched } from "../app/watched.ts";
import { type Language, LANGUAGES, loadLanguage } from "../words/catalogue.ts";
import { Wording } from "../words/wording.ts";
import { notify } from "./Notice.tsx";
import { OneOf } from "./Options.tsx";

export function LanguageChoice() {
  const { say } = new Wording();
  const languages = Object.keys(LANGUAGES) as Language[];
  return (
    <OneOf
      legend={say("menu.language")}
      options={languages.map((tag) => [tag, <span key={tag} lang={tag}>{LANGUAGES[tag]}</span>])}
      value={useWatched(preferences).language}
      onChange={(language) =>
        loadLanguage(language).then(
          () => prefer({ language }),
          () => notify(say("refusal.no_answer")),
        )}
    />
  );
}
