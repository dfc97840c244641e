/** Reading an edition's data. */

import type { Edition, Token } from "./protocol.ts";

export type Text = Edition["name"];

export function allSpaces(edition: Edition): number[] {
  return Array.from({ length: edition.size }, (_, space) => space);
}

export function spacesIn(edition: Edition, group: string): number[] {
  return allSpaces(edition).filter((space) => edition.spaces[space].group === group);
}

/** The groups that these deeds belong to, in the edition's order, each with its share of them. */
export function byGroup(edition: Edition, deeds: number[]): [group: string, deeds: number[]][] {
  return Object.keys(edition.groups)
    .map((group): [string, number[]] => [
      group,
      deeds.filter((space) => edition.spaces[space].group === group),
    ])
    .filter(([, share]) => share.length > 0);
}

export function tokenOf(edition: Edition, id: string | null): Token {
  return edition.tokens.find((token) => token.id === id) ?? edition.tokens[0];
}

export function buildingPicture(edition: Edition, piece: "house" | "hotel"): string {
  return edition.look.style === "disco" ? { house: "studio", hotel: "label" }[piece] : piece;
}

/** That of the first space where the deck is drawn from. */
export function deckPicture({ spaces }: Edition, deck: string): string {
  return Object.values(spaces).find((space) => space.deck === deck)?.picture ?? "chance";
}

/** The picture on its box. */
export function emblemOf({ look }: Edition): string {
  return { disco: "mirror_ball", party: "party_box_open", classic: "bank" }[look.style];
}
