/** Work that is not saved yet. Each edition that was started from has its own, on this device. */

import { goTo, path } from "../app/address.ts";
import { recall, remember } from "../app/storage.ts";
import type { Edition, OfferedEdition } from "../game/protocol.ts";
import { Wording } from "../words/wording.ts";
import { isBoardId, isDrawable } from "./boards.ts";

const ADDRESS = "/#board=";

let openedFrom = "/";

/** The id of the edition that the address opens in the editor, if it does. */
export function sourceIn(address: string): string | undefined {
  if (!address.startsWith(ADDRESS)) return undefined;
  return new URLSearchParams(address.slice(2)).get("board")!;
}

/** The edition goes along, since a game's may be one that the host does not offer. */
export function openWorkshop(source: string, data: Edition): void {
  remember("board_source", { source, data });
  openedFrom = path.value;
  goTo(ADDRESS + encodeURIComponent(source));
}

export function closeWorkshop(): void {
  goTo(openedFrom);
}

export function ourCopy(edition: Edition): Edition {
  const { say, text } = new Wording();
  const name = say("workshop.our", { name: text(edition.name) });
  return { ...edition, name: { en: name }, blurb: { en: say("workshop.our_blurb") } };
}

/** More corrections go to a saved copy until it gets a name of its own, so a box has one board. */
export function toBeChanged(source: string, editions: OfferedEdition[]): string {
  const original = editions.find(({ id }) => id === source)?.data;
  if (!original || isBoardId(source) || draftOf(source)) return source;
  const { name } = ourCopy(original);
  return editions.find(({ id, data }) => isBoardId(id) && data.name.en === name.en)?.id ?? source;
}

export function broughtAlong(source: string): Edition | undefined {
  const last = recall<{ source?: string; data?: unknown }>("board_source", {});
  return last.source === source && isDrawable(last.data) ? last.data : undefined;
}

export function draftOf(source: string): Edition | undefined {
  const draft = recall<Record<string, unknown>>("board_drafts", {})[source];
  return isDrawable(draft) ? draft : undefined;
}

/** `undefined` forgets it. */
export function keepDraft(source: string, draft: Edition | undefined): void {
  remember("board_drafts", { ...recall("board_drafts", {}), [source]: draft });
}
