/** Deeds, cards, money and pieces, in grids that are cut with straight lines. */

import type { ComponentChildren } from "preact";
import { coloured } from "../app/look.ts";
import { Picture } from "../art/Picture.tsx";
import { Band } from "../board/Band.tsx";
import { SpacePicture } from "../board/SpacePicture.tsx";
import { Lines } from "../deeds/DeedCard.tsx";
import { costsOf, rentsOf } from "../deeds/figures.ts";
import { allSpaces, buildingPicture, byGroup, deckPicture } from "../game/edition.ts";
import { bankNotes } from "./notes.ts";
import type { Job, Sheet } from "./sheet.ts";

/** An edition may have a million houses, and nobody cuts those out. */
const MOST_OF_A_PIECE = 60;

export function deedSheets(job: Job): Sheet[] {
  const { edition, words } = job;
  const deeds = byGroup(edition, allSpaces(edition)).flatMap(([group, numbers]) =>
    numbers.map((number) => {
      const { kind, caption, price } = edition.spaces[number];
      return (
        <>
          <div>
            <Band edition={edition} group={group} />
            <small>{words.text(edition.groups[group].name)}</small>
          </div>
          <div class="paper-front">
            <SpacePicture edition={edition} number={number} />
            <p>
              <b>{words.space(number)}</b>
              {caption && <small>{words.text(caption)}</small>}
            </p>
          </div>
          {kind === "party" ? <b class="paper-sum">{words.money(price!)}</b> : (
            <>
              <Lines class="rents" lines={rentsOf(job, number)} />
              <Lines class="costs" lines={costsOf(job, number)} />
            </>
          )}
        </>
      );
    })
  );
  return edition.family === "junior"
    ? grids(job, "party", [3, 6], deeds)
    : grids(job, "deed", [3, 3], deeds);
}

export function cardSheets(job: Job): Sheet[] {
  const { edition, words } = job;
  const cards = Object.entries(edition.decks).flatMap(([id, deck]) =>
    Object.values(deck.cards).map((card) => (
      <>
        <b class="paper-deck" style={coloured(deck.colour)}>
          <Picture name={deckPicture(edition, id)} />
          {words.text(deck.name)}
        </b>
        <p>{words.card(card)}</p>
      </>
    ))
  );
  return grids(job, "card", [3, 6], cards);
}

export function moneySheets(job: Job): Sheet[] {
  const { edition, words } = job;
  const notes = bankNotes(edition).flatMap(([value, count]) =>
    Array(count).fill(
      <>
        <Picture name="note" />
        <b class="paper-sum">{words.money(value)}</b>
      </>,
    )
  );
  return grids(job, "note", [4, 10], notes);
}

export function pieceSheets(job: Job): Sheet[] {
  const { edition } = job;
  const { houses, hotels, presents } = edition.stock;
  const several = (count = 0, name: string, colour?: string) =>
    Array(Math.min(count, MOST_OF_A_PIECE)).fill(<Picture name={name} colour={colour} />);
  return grids(job, "piece", [9, 12], [
    ...edition.tokens.flatMap(({ picture, colour }, seat) =>
      // The number tells whose a present is on a sheet without colour.
      [...several(1, picture, colour), ...several(presents, "present", colour)].map((drawing) => (
        <>
          {drawing}
          <small>{seat + 1}</small>
        </>
      ))
    ),
    ...several(houses, buildingPicture(edition, "house")),
    ...several(hotels, buildingPicture(edition, "hotel")),
  ]);
}

function grids(
  { words }: Job,
  kind: string,
  [columns, rows]: [number, number],
  cutouts: ComponentChildren[],
): Sheet[] {
  const each = columns * rows;
  return Array.from({ length: Math.ceil(cutouts.length / each) }, (_, sheet) => ({
    caption: words.say("print.cut"),
    content: (
      <div class="paper-grid" style={{ "--columns": columns, "--rows": rows }}>
        {cutouts.slice(sheet * each, (sheet + 1) * each).map((cutout, place) => (
          <div key={place} class={`paper-${kind} fitted`}>{cutout}</div>
        ))}
      </div>
    ),
  }));
}
