/** Which house rules are in force, and the set of them that a family keeps on this device. */

import { recall, remember, shapedLike } from "../app/storage.ts";
import { type Edition, HOUSE_RULES, MOST, type Rules } from "../game/protocol.ts";

export type HouseRule = typeof HOUSE_RULES[number];

export interface OurRules {
  /** Only those that differ from the printed rules. */
  changes: Partial<Rules>;
  /** The printed starting cash where they were saved. Another board's sums are in proportion. */
  scale: number;
}

function printedValue({ money }: Edition, { usual }: HouseRule) {
  return usual ?? money.starting_cash;
}

/** Whether it could make a difference, given the other rules. */
export function applies({ name, needs }: HouseRule, rules: Rules): boolean {
  return name in rules && (needs === null || rules[needs] === true);
}

export function inForce(edition: Edition, rules: Rules): HouseRule[] {
  return HOUSE_RULES.filter((rule) =>
    applies(rule, rules) && rules[rule.name] !== printedValue(edition, rule)
  );
}

export function ourRulesFrom(edition: Edition, rules: Rules): OurRules {
  const changes = inForce(edition, rules).map(({ name }) => [name, rules[name]]);
  return { changes: Object.fromEntries(changes), scale: edition.money.starting_cash };
}

export function hasSameHouseRules(edition: Edition, one: Rules, other: Rules): boolean {
  return JSON.stringify(ourRulesFrom(edition, one)) ===
    JSON.stringify(ourRulesFrom(edition, other));
}

/** With ours in place of its house rules, or else the printed rules. The variant stays. */
export function withHouseRules(edition: Edition, rules: Rules, ours: OurRules | null): Rules {
  function valueOf(rule: HouseRule) {
    const kept = ours?.changes[rule.name];
    if (rule.on !== null) return kept === rule.on ? kept : rule.usual;
    if (typeof kept !== "number") return printedValue(edition, rule);
    const scaled = Math.round(kept * (edition.money.starting_cash / ours!.scale));
    return Math.min(Math.max(scaled, 1), MOST.money);
  }
  return { ...rules, ...Object.fromEntries(HOUSE_RULES.map((rule) => [rule.name, valueOf(rule)])) };
}

export function recallOurRules(): OurRules | null {
  const ours = shapedLike({ changes: {}, scale: 0 }, recall("our_rules", {}));
  return ours.scale > 0 ? ours : null;
}

export function keepOurRules(ours: OurRules | null): void {
  remember("our_rules", ours ?? undefined);
}
