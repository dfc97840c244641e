/** A device's storage in the shapes of the second release. Never rewrite the file. */

import assert from "node:assert/strict";
import { catalogueOf, read } from "../words/catalogues.test.ts";

const kept = read("tests/browser/stored/local-2.json");
Object.defineProperty(globalThis, "localStorage", {
  value: { getItem: (name: string) => JSON.stringify(kept[name.replace("passgo.", "")] ?? null) },
});
Object.defineProperty(globalThis, "location", { value: new URL("http://passgo.test") });
const [game] = Object.keys(kept.keys);
const [board] = kept.boards;

// Some modules read the storage as they load, so each is imported only now.
Deno.test("a device's choices, keys and marks are as they were", async () => {
  const { preferences } = await import("./preferences.ts");
  const { keyFor } = await import("../net/keys.ts");
  const { muted } = await import("../talk/muting.ts");
  const { Talk } = await import("../talk/talk.ts");
  const { bookmarkIn } = await import("../junior/bookmark.ts");
  const { Tutor } = await import("../tips/tutor.ts");
  const tutor = new Tutor();
  tutor.watch(["auction", "jail"]);

  assert.deepEqual({ ...preferences.value, ...kept.preferences }, preferences.value);
  assert.equal(keyFor(game), kept.keys[game]);
  assert.deepEqual(muted.value, kept.muted);
  assert.equal(new Talk(game, undefined).said.value.read, 7);
  assert.deepEqual(bookmarkIn(game, 1), kept.hands);
  assert.equal(tutor.topic.value, "jail");
});

Deno.test("a family's table and house rules are as they were", async () => {
  const { tallies } = await import("../home/family.ts");
  const { recallOurRules } = await import("../home/ourRules.ts");

  assert.deepEqual(tallies.value, kept.family.tallies);
  assert.deepEqual(recallOurRules(), kept.our_rules);
});

Deno.test("boards, saved or not, are as they were", async () => {
  const { findBoards } = await import("../workshop/boards.ts");
  const { broughtAlong, draftOf } = await import("../workshop/drafts.ts");

  assert.deepEqual(await findBoards(false), [board]);
  assert.deepEqual(broughtAlong(board.id), board.data);
  assert.deepEqual(draftOf(board.id)?.name, { en: "Unsaved" });
});

Deno.test("the last set-up, and the position begun from it, are as they were", async () => {
  const { firstPlan } = await import("../home/plan.ts");
  const { draftFor, essentials } = await import("../editor/draft.ts");
  const { Wording } = await import("../words/wording.ts");
  const editions = [{ ...board, rules: { ...kept.plan.rules, max_rounds: null, pot_seed: 0 } }];

  const plan = firstPlan({ owner: false, lan: false, bots: ["steady", "easy"], editions });
  const draft = draftFor(new Wording(board.data, [], catalogueOf("en")), plan);

  assert.deepEqual(plan, kept.plan);
  assert.deepEqual(essentials(draft), { ...kept.drafts[board.id].position, decks: undefined });
});
