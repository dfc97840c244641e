/** What belongs to the whole edition: its name, money, stock, die and look. */

import { allSpaces } from "../game/edition.ts";
import { STOCK_KEYS } from "../game/protocol.ts";
import { Switch } from "../parts/Options.tsx";
import { SOURCES } from "./About.tsx";
import { useBench } from "./bench.ts";
import { Choice, ColourField, Figure, Notes, SignField, TextField } from "./fields.tsx";
import { Heading } from "./formParts.tsx";

const STYLES = ["classic", "disco", "party"] as const;
const COLOURS = ["table", "board", "space", "ink", "accent"] as const;
const NOUNS = [
  "house.one",
  "house.a",
  "house.other",
  "hotel.one",
  "hotel.a",
  "hotel.other",
] as const;

export function BoxForm() {
  const { edition, say, set, change, isBilingual, setBilingual } = useBench();
  const isJunior = edition.family === "junior";
  /** The rulebook's split into notes was of the old sum. */
  function setCash(starting_cash: number): void {
    const money = { ...edition.money, starting_cash, notes: [] };
    change({ ...edition, money }, undefined, "money.starting_cash");
  }
  return (
    <>
      <Heading>{say("workshop.box")}</Heading>
      <TextField at="name" label={say("workshop.name")} />
      <TextField at="blurb" label={say("workshop.blurb")} long />
      <Switch label={say("workshop.bilingual")} value={isBilingual} onChange={setBilingual} />
      <h3>{say("workshop.money")}</h3>
      <SignField at="money.prefix" label={say("workshop.prefix")} />
      <SignField at="money.suffix" label={say("workshop.suffix")} />
      <Figure at="money.starting_cash" label={say("house.starting_cash")} onChange={setCash} />
      {isJunior && (
        <Figure at="money.starting_cash_for_two" label={say("workshop.for_two")} optional />
      )}
      <Figure at="money.salary" label={say("workshop.salary")} />
      <Figure at="money.fine" label={say("workshop.fine")} />
      <h3>{say("workshop.stock")}</h3>
      {STOCK_KEYS[edition.family].map((key) => (
        <Figure key={key} at={`stock.${key}`} label={say(`workshop.stock.${key}`)} />
      ))}
      {isJunior && <Die />}
      <h3>{say("workshop.look")}</h3>
      <Choice
        at="look.style"
        label={say("workshop.style")}
        options={STYLES.map((style) => [style, say(`workshop.style.${style}`)])}
        onChoose={(style) => set("look.style", style)}
      />
      {COLOURS.map((key) => (
        <ColourField key={key} at={`look.${key}`} label={say(`workshop.look.${key}`)} />
      ))}
      <h3>{say("workshop.words")}</h3>
      {!isJunior &&
        NOUNS.map((noun) => (
          <TextField key={noun} at={`words.${noun}`} label={say(`workshop.word.${noun}`)} />
        ))}
      <TextField at="words.pot.the" label={say("workshop.word.pot")} />
      <h3>{say("rules.about")}</h3>
      {SOURCES.map((source) => (
        <TextField
          key={source}
          at={`sources.${source}`}
          label={say(`source.${source}`)}
          optional
          long
        />
      ))}
    </>
  );
}

function Die() {
  const { edition, words, say, set } = useBench();
  const faces = ["chance" as const, ...allSpaces(edition).map((number) => number + 1)];
  return (
    <>
      <h3>{say("workshop.die")}</h3>
      {edition.die!.map((_, side) => (
        <Choice
          key={side}
          at={`die.${side}`}
          label={say("workshop.side", { number: side + 1 })}
          options={faces.map((face) => [`${face}`, words.face(face)])}
          onChoose={(face) => set(`die.${side}`, Number(face) || face)}
        />
      ))}
      <Notes at="die" exactly />
    </>
  );
}
