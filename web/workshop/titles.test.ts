import assert from "node:assert/strict";
import type { Edition } from "../game/protocol.ts";
import { withValue } from "./paths.ts";
import { withName } from "./titles.ts";

const single = (en: string, group: string, picture: string, year: string) => (
  { kind: "street", name: { en }, group, picture, caption: { en: year } }
);
const DISCO = {
  look: { style: "disco" },
  spaces: {
    1: single("Ring Ring", "brown", "sleeve_handset", "1973"),
    2: single("Honey, Honey", "brown", "sleeve_bee", "1974"),
    3: single("SOS", "pink", "sleeve_lifebuoy", "1975"),
    4: { kind: "station", name: { en: "Benny" }, group: "band", picture: "piano" },
  },
} as unknown as Edition;

/** The picture and caption after the name is typed, letter by letter. */
function typed(name: string, edition = DISCO, number = 1) {
  for (let end = 0; end <= name.length; end++) {
    edition = withName(edition, number, { en: name.slice(0, end) }, [DISCO]);
  }
  const space = edition.spaces[number];
  assert.equal(space.name.en, name);
  return [space.picture, space.caption?.en];
}

Deno.test("another name loses the old title's sleeve and caption, and the old one gets them back", () => {
  assert.deepEqual(typed("Eagle"), [undefined, undefined]);
  assert.deepEqual(typed("Ring Ring"), ["sleeve_handset", "1973"]);
});

Deno.test("a title brings its caption, and its sleeve to its own colour only", () => {
  assert.deepEqual(typed("honey honey"), ["sleeve_bee", "1974"]);
  assert.deepEqual(typed("S.O.S."), [undefined, "1975"]);
});

Deno.test("other pictures stay, and so does all that the user chose", () => {
  assert.deepEqual(typed("Frida", DISCO, 4), ["piano", undefined]);
  const own = withValue(DISCO, "spaces.1", single("Ring Ring", "brown", "sleeve_moon", "Ours"));
  assert.deepEqual(typed("Honey, Honey", own), ["sleeve_moon", "Ours"]);
});

Deno.test("a street in a town gets nothing from a single of the same name", () => {
  const town = withValue(DISCO, "spaces.1", { name: { en: "Mill Lane" }, group: "brown" });
  const plain = withValue(town, "look.style", "classic");
  assert.deepEqual(typed("Ring Ring", plain), [undefined, undefined]);
});
