/** The decks, one deck's cards, and one card. */

import { useState } from "preact/hooks";
import { allSpaces, spacesIn } from "../game/edition.ts";
import { MOST } from "../game/protocol.ts";
import { Button } from "../parts/Button.tsx";
import { useBench } from "./bench.ts";
import { type CardKey, cardWith, type Effect, effectsOf, usualText } from "./cardEdits.ts";
import { freeColour } from "./colours.ts";
import { Choice, ColourField, Figure, Notes, TextField } from "./fields.tsx";
import { AddButton, Entry, Heading } from "./formParts.tsx";
import { freeId, withValue } from "./paths.ts";

export function DeckList() {
  const { edition, words, say, change } = useBench();
  const ids = Object.keys(edition.decks);
  function add(): void {
    const at = `decks.${freeId("own_deck", ids)}`;
    const deck = {
      name: { en: say("workshop.new_deck") },
      colour: freeColour(Object.values(edition.decks)),
      cards: { card_1: cardWith(edition, "collect") },
    };
    change(withValue(edition, at, deck), at);
  }
  return (
    <>
      <Heading>{say("workshop.tab.decks")}</Heading>
      <ul class="entries">
        {Object.entries(edition.decks).map(([deck, { name, colour }]) => (
          <Entry key={deck} at={`decks.${deck}`}>
            <span class="dab" style={{ background: colour }} />
            {words.text(name)}
          </Entry>
        ))}
      </ul>
      <AddButton count={ids.length} most={MOST.decks} onClick={add}>
        {say("workshop.add_deck")}
      </AddButton>
    </>
  );
}

export function DeckForm({ deck }: { deck: string }) {
  const { edition, words, say, change } = useBench();
  const at = `decks.${deck}`;
  const { cards } = edition.decks[deck];
  const ids = Object.keys(cards);
  const isDrawnFrom = Object.values(edition.spaces).some((space) => space.deck === deck);
  function add(): void {
    const key = `${at}.cards.${freeId("card", ids)}`;
    change(withValue(edition, key, cardWith(edition, "collect")), key);
  }
  return (
    <>
      <Heading up="decks">{say("workshop.deck")}</Heading>
      <Notes at={at} exactly />
      <Notes at={`${at}.cards`} exactly />
      <TextField at={`${at}.name`} label={say("workshop.name")} />
      <ColourField at={`${at}.colour`} label={say("workshop.colour")} />
      <AddButton count={ids.length} most={MOST.cards} onClick={add}>
        {say("workshop.add_card")}
      </AddButton>
      <ul class="entries">
        {ids.map((id) => (
          <Entry key={id} at={`${at}.cards.${id}`}>
            {words.card(cards[id]).trim() || say("workshop.card")}
          </Entry>
        ))}
      </ul>
      <Button
        icon="trash"
        blocked={isDrawnFrom && say("workshop.deck_in_use")}
        onClick={() => change(withValue(edition, at, undefined), "decks")}
      >
        {say("workshop.remove_deck")}
      </Button>
    </>
  );
}

export function CardForm({ deck, id }: { deck: string; id: string }) {
  const { edition, words, say, change } = useBench();
  const at = `decks.${deck}.cards.${id}`;
  const card = edition.decks[deck].cards[id];
  const [printed] = useState(card.text);
  const effects = effectsOf(edition);
  const keys = effects[card.effect] ?? [];
  const hasParties = Object.values(edition.spaces).some(({ kind }) => kind === "party");

  /** The old text would now be untrue, but what has just been typed is kept. */
  function choose(effect: Effect): void {
    const isTyped = card.text !== printed && words.text(card.text) !== usualText(card.effect);
    const made = { ...cardWith(edition, effect, card), ...isTyped && { text: card.text } };
    change(withValue(edition, at, made));
  }

  return (
    <>
      <Heading up={`decks.${deck}`}>{say("workshop.card")}</Heading>
      <Notes at={at} exactly />
      <Choice
        at={`${at}.effect`}
        label={say("workshop.effect")}
        options={(Object.keys(effects) as Effect[])
          .filter((effect) => effect !== "free_party" || hasParties)
          .map((effect) => [effect, say(`workshop.effect.${effect}`)])}
        onChoose={(effect) => choose(effect as Effect)}
      />
      {keys.map((key) => <CardFigure key={key} card={at} name={key} />)}
      <TextField at={`${at}.text`} label={say("workshop.text")} long />
      {keys.length > 0 && (
        <p class="hint">
          {say("workshop.placeholders", { names: words.list(keys.map((key) => `{${key}}`)) })}
        </p>
      )}
      <Button
        icon="trash"
        onClick={() => change(withValue(edition, at, undefined), `decks.${deck}`)}
      >
        {say("workshop.remove_card")}
      </Button>
    </>
  );
}

function CardFigure({ card, name }: { card: string; name: CardKey }) {
  const { edition, words, say, set } = useBench();
  const bound = { at: `${card}.${name}`, label: say(`workshop.figure.${name}`) };
  if (name === "space") {
    const options = allSpaces(edition)
      .map((number): [string, string] => [`${number}`, `${number}. ${words.space(number)}`]);
    return <Choice {...bound} options={options} onChoose={(number) => set(bound.at, +number)} />;
  }
  if (name !== "group") return <Figure {...bound} />;
  const options = Object.entries(edition.groups)
    .filter(([group]) => spacesIn(edition, group).length)
    .map(([group, { name }]): [string, string] => [group, words.text(name)]);
  return <Choice {...bound} options={options} onChoose={(group) => set(bound.at, group)} />;
}
