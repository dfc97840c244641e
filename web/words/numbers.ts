/** Reading a whole number as a person types it, and shortening a long one. */

import { type Edition, MOST } from "../game/protocol.ts";
import type { Key } from "./catalogue.ts";

const CURRENCY = /^\p{Sc}|(\p{Sc}|kr|:-)$/iu;
/** A full stop is never taken to part thousands, since "1.500" is as likely one and a half. */
const WHOLE = /^(\d+|[1-9]\d{0,2}([ ,'’])\d{3}(\2\d{3})*)$/;
const DECIMAL = /^\d*[.,]\d+ ?(k|m|b|md)?$/i;
/** "1,500k" is left out, since its comma may part thousands or decimals. */
const BRIEF = /^(?!\d*[.,]\d{3} ?k)(\d+|\d*[.,]\d+) ?(k|m|b|md)$/i;
const ZEROS: Record<string, number> = { k: 3, m: 6, b: 9, md: 9 };
/** A game that starts with this much is counted in thousands. */
const LARGE = 10_000;

/** A number with a `least` must be given. Without one, nothing typed is 0. */
export interface Limits {
  least?: number;
  most?: number;
}

type Signs = Partial<Pick<Edition["money"], "prefix" | "suffix">>;

/** NaN where the text is not a whole number within the limits, and `problem` then says why. */
export function readNumber(
  { say }: { say(key: Key, params?: object): string },
  text: string,
  { least, most = MOST.cash }: Limits = {},
  signs: Signs = {},
): { number: number; problem?: string } {
  const wrong = (problem: string) => ({ number: NaN, problem });
  const digits = writtenOut(withoutCurrency(text, signs));
  if (!text.trim()) return least === undefined ? { number: 0 } : wrong(say("amount.missing"));
  if (!WHOLE.test(digits)) {
    return wrong(say(DECIMAL.test(digits) ? "amount.decimal" : "amount.not_digits"));
  }
  const number = Number(digits.replace(/\D/g, ""));
  if (number < (least ?? 0)) return wrong(say("amount.too_small", { number: least }));
  return number > most ? wrong(say("amount.too_large", { number: most })) : { number };
}

/** "1.5M" in digits. Other text, and a sum that is not whole, stays as it is. */
function writtenOut(text: string): string {
  const [, figure, letter] = BRIEF.exec(text) ?? [];
  if (!figure) return text;
  const [whole, decimals = ""] = figure.split(/[.,]/);
  const zeros = ZEROS[letter.toLowerCase()];
  return decimals.length > zeros ? text : whole + decimals.padEnd(zeros, "0");
}

export function hasLargeSums(money?: Pick<Edition["money"], "starting_cash">): boolean {
  return money !== undefined && money.starting_cash >= LARGE;
}

/** The first three digits, and how many thousands they are multiplied by. Null if it is short. */
export function shortened(
  amount: number,
  money?: Edition["money"],
): { digits: string; thousands: number } | null {
  if (amount < (hasLargeSums(money) ? LARGE : 1_000_000)) return null;
  const all = String(amount);
  const thousands = Math.min(3, Math.floor((all.length - 1) / 3));
  const point = all.length - 3 * thousands;
  return { digits: String(Number(`${all.slice(0, point)}.${all.slice(point, 3)}`)), thousands };
}

function withoutCurrency(text: string, { prefix = "", suffix = "" }: Signs): string {
  const [before, after] = [prefix, suffix].map((sign) => sign.normalize("NFKC").trim());
  let rest = text.normalize("NFKC").trim();
  if (rest.startsWith(before)) rest = rest.slice(before.length);
  if (rest.endsWith(after)) rest = rest.slice(0, rest.length - after.length);
  return rest.replace(CURRENCY, "").trim();
}
