/** Adding finished games up, person by person. */

import type { Feat, Tally } from "../game/protocol.ts";

interface Standing {
  name: string;
  played: number;
  won: number;
}

interface Best extends Pick<Feat, "kind" | "figure"> {
  name: string;
}

/** Sums on different boards cannot be compared, so each has records of its own. */
export interface Records extends Pick<Tally, "name" | "money"> {
  bests: Best[];
}

const KINDS: Feat["kind"][] = ["rent", "fortune", "quick_win"];

/** For what comes out of the browser's storage. */
export function isTally(value: unknown): value is Tally {
  const { name, money, people, feats } = Object(value);
  const areTexts = (...texts: unknown[]) => texts.every((text) => typeof text === "string");
  return areTexts(Object.values(Object(name))[0], money?.prefix, money?.suffix) &&
    Array.isArray(people) && people.every((one) => areTexts(one?.name, one?.likeness)) &&
    Array.isArray(feats) &&
    feats.every((feat) => people[feat?.person]?.name && Number.isFinite(feat.figure));
}

/** By likeness. A name is spelt as it was in the latest game. */
function byPerson(tallies: Tally[]): Map<string, Standing> {
  const rows = new Map<string, Standing>();
  for (const { name, likeness, won } of tallies.flatMap(({ people }) => people)) {
    const row = rows.get(likeness) ?? { played: 0, won: 0 };
    rows.set(likeness, { name, played: row.played + 1, won: row.won + Number(won === true) });
  }
  return rows;
}

/** The most wins first, and among equals the fewest games. */
export function standingsOf(tallies: Tally[]): Standing[] {
  return [...byPerson(tallies).values()].sort((a, b) => b.won - a.won || a.played - b.played);
}

/** A record stays with whoever set it first. */
export function recordsOf(tallies: Tally[]): Records[] {
  const persons = byPerson(tallies);
  const boards = new Map<string, Records>();
  for (const { name, money, people, feats } of tallies) {
    const key = JSON.stringify([name, money]);
    const board = boards.get(key) ?? { name, money, bests: [] };
    const rivals = feats.map(({ kind, figure, person }) => (
      { kind, figure, name: persons.get(people[person].likeness)!.name }
    ));
    const bests = KINDS.flatMap((kind) =>
      [...board.bests, ...rivals].filter((best) => best.kind === kind)
        .sort((a, b) => kind === "quick_win" ? a.figure - b.figure : b.figure - a.figure)
        .slice(0, 1)
    );
    boards.set(key, { ...board, bests });
  }
  return [...boards.values()].filter(({ bests }) => bests.length > 0);
}
