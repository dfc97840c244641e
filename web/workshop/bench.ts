/** What every part of the editor can see and do. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Edition } from "../game/protocol.ts";
import type { Wording } from "../words/wording.ts";
import type { Note } from "./remarks.ts";

export interface Bench {
  edition: Edition;
  /** The host's editions that were not made here. */
  originals: Edition[];
  words: Wording;
  say: Wording["say"];
  /** The key of the part whose form is open. */
  part: string;
  notes: Note[];
  /** Whether a text has a field for each language. Otherwise what is typed is for all of them. */
  isBilingual: boolean;
  setBilingual(on: boolean): void;
  /** The fields whose text is no number, and so is not in the draft. */
  mistyped: Set<string>;
  open(part: string): void;
  /** Typing in one field is undone in one step. */
  set(key: string, value: unknown): void;
  /** One step of its own, unless it is `typing` in a field. */
  change(edition: Edition, part?: string, typing?: string): void;
}

export const BenchContext = createContext<Bench | null>(null);

export function useBench(): Bench {
  return useContext(BenchContext)!;
}
