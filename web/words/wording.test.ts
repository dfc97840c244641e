/** The Python formatter is tested on the same cases, in tests/words/test_wording.py. */

import assert from "node:assert/strict";
import type { Key } from "./catalogue.ts";
import { Wording } from "./wording.ts";

const read = (path: string) => JSON.parse(Deno.readTextFileSync(path));
const { names, edition, cases } = read("tests/words/wording.json");

function catalogueOf(language: string) {
  const folder = `src/passgo/locales/${language}`;
  const topics = [...Deno.readDirSync(folder)].map(({ name }) => read(`${folder}/${name}`));
  return { language, messages: Object.assign({}, ...topics) };
}

for (const [language, key, params, sentence] of cases as [string, Key, object, string][]) {
  Deno.test(`${language}: ${sentence}`, () => {
    assert.equal(new Wording(edition, names, catalogueOf(language)).say(key, params), sentence);
  });
}
