/** The draft as a file, and a file as the draft. */

import { saveFile } from "../app/saving.ts";
import type { Edition, ReadSheet, Remark } from "../game/protocol.ts";
import { ask, type Refusal } from "../net/asking.ts";
import { inBase64 } from "../net/base64.ts";
import { Wording } from "../words/wording.ts";
import { nameOf } from "./remarks.ts";

const LONGEST_STEM = 60;

const FORMATS = {
  toml: ["export_board", "application/toml"],
  csv: ["export_sheet", "text/csv"],
} as const;

export async function saveAs(ending: keyof typeof FORMATS, data: Edition): Promise<void> {
  const { text: textOf, source: { language } } = new Wording();
  const [operation, type] = FORMATS[ending];
  const { text } = await ask(operation, { body: { data, language } });
  const parts = textOf(data.name).toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["board"];
  saveFile(`${parts.join("-").slice(0, LONGEST_STEM)}.${ending}`, new Blob([text], { type }));
}

export async function openToml(file: File): Promise<ReadSheet> {
  return { ...await ask("import_board", { body: file }), notices: [] };
}

/** What the sheet leaves out comes from `data`. */
export async function openSheet(file: File, data: Edition): Promise<ReadSheet> {
  return ask("import_sheet", { body: { data, sheet: await inBase64(file) } });
}

/** Whoever opens a file can mend it, so its faults keep their keys, lines and rows. */
export function causesOf(error: Refusal): string[] {
  const faults: Remark[] = Object(error.params).faults ?? [error];
  return faults.map(({ code, params }) => inWords("refusal", code, params));
}

/** `words` are of the draft before the sheet was read, which has the cards that went. */
export function noticeInWords(words: Wording, { code, params }: Remark): string {
  const names = ["key", "card"].filter((name) => name in params)
    .map((name) => [name, `“${nameOf(words, Object(params)[name])}”`]);
  return inWords("warning", code, { ...params, ...Object.fromEntries(names) });
}

function inWords(topic: "refusal" | "warning", code: string, params: object = {}): string {
  const words = new Wording();
  const file = words.say("fault.the_file");
  const cause = words.coded(topic, { code, params: { ...params, file } });
  const { row, column } = Object(params);
  if (row) {
    return words.say(column ? "workshop.in_cell" : "workshop.in_row", { row, column, cause });
  }
  return code.startsWith("sheet_") ? cause.charAt(0).toUpperCase() + cause.slice(1) : cause;
}
