/** Choosing the variant and the house rules, and saying which are in force. */

import { useId, useState } from "preact/hooks";
import { HOUSE_RULES, MOST, MOST_MINUTES, type Rules, VARIANTS } from "../game/protocol.ts";
import { Button } from "../parts/Button.tsx";
import { notify } from "../parts/Notice.tsx";
import { Amount, Choose, OneOf, Switch } from "../parts/Options.tsx";
import { Wording } from "../words/wording.ts";
import {
  applies,
  hasSameHouseRules,
  type HouseRule,
  inForce,
  keepOurRules,
  type OurRules,
  ourRulesFrom,
  recallOurRules,
  withHouseRules,
} from "./ourRules.ts";

const USUAL_ROUNDS = [5, 10, 15, 20, 30, 50, 100];

interface Props {
  words: Wording;
  rules: Rules;
  onChange: (rules: Rules) => void;
}

export function VariantChoice({ words, rules, onChange }: Props) {
  const { say } = words;
  const { family } = words.edition!;
  const { variant } = rules;
  return (
    <>
      <OneOf
        legend={say("home.variant")}
        options={VARIANTS[family].map((variant) => [variant, say(`variant.${variant}`)])}
        value={variant}
        onChange={(variant) => onChange({ ...rules, variant })}
      />
      <p class="quiet">
        {variant === "standard" && rules.max_rounds
          ? say("rules.max_rounds", { count: rules.max_rounds })
          : variant === "standard"
          ? say(`home.about_${family}`)
          : say(`rules.variant.${variant}`, { minutes: rules.minutes || "…" })}
      </p>
      {variant === "timed" && (
        <Amount
          label={say("home.minutes")}
          value={rules.minutes}
          least={1}
          most={MOST_MINUTES}
          onChange={(minutes) => onChange({ ...rules, minutes })}
        />
      )}
    </>
  );
}

export function RoundsChoice({ words: { say }, rules, onChange }: Props) {
  const chosen = rules.max_rounds ?? 0;
  const counts = [...new Set([0, ...USUAL_ROUNDS, chosen])];
  return (
    <Choose
      label={say("home.rounds")}
      options={counts.map((count) => [count, count ? `${count}` : say("home.no_round_limit")])}
      value={chosen}
      onChange={(count) => onChange({ ...rules, max_rounds: count || null })}
    />
  );
}

export function HouseRules({ words, rules, onChange }: Props) {
  const { say } = words;
  const edition = words.edition!;
  const [ours, setOurs] = useState(recallOurRules);
  const chosen = ourRulesFrom(edition, rules);
  const count = Object.keys(chosen.changes).length;
  const printed = withHouseRules(edition, rules, null);
  const saved = ours && withHouseRules(edition, rules, ours);
  const isOurs = saved !== null && hasSameHouseRules(edition, rules, saved);
  function keep(kept: OurRules | null): void {
    keepOurRules(kept);
    setOurs(kept);
  }
  const unsavable = Object.values(chosen.changes).some(Number.isNaN)
    ? say("amount.mend")
    : count === 0
    ? say("ours.nothing")
    : isOurs && say("ours.saved");
  return (
    <>
      {saved && (
        <OneOf
          legend={say("ours.legend")}
          options={[["printed", say("ours.printed")], ["ours", say("ours.ours")]]}
          value={count === 0 ? "printed" : isOurs ? "ours" : "neither"}
          onChange={(which) => onChange(which === "ours" ? saved : printed)}
        />
      )}
      <details class="house-rules">
        <summary>
          {say("home.house_rules")}
          {count > 0 && <span class="quiet">{` · ${say("ours.count", { count })}`}</span>}
        </summary>
        <ul>
          {HOUSE_RULES.filter((rule) => applies(rule, rules)).map((rule) => (
            <RuleChoice key={rule.name} {...{ rule, words, rules, onChange }} />
          ))}
        </ul>
        <div class="row">
          <Button
            blocked={unsavable}
            onClick={() => (keep(chosen), notify(say("ours.saved")))}
          >
            {say("ours.save")}
          </Button>
          {isOurs && <Button onClick={() => keep(null)}>{say("ours.forget")}</Button>}
          {!saved && count > 0 && (
            <Button onClick={() => onChange(printed)}>{say("ours.reset")}</Button>
          )}
        </div>
      </details>
    </>
  );
}

function RuleChoice({ rule, words: { say }, rules, onChange }: Props & { rule: HouseRule }) {
  const { name, usual, on, least } = rule;
  const field = { label: say(`house.${name}`), explainedBy: useId() };
  const set = (value: unknown) => onChange({ ...rules, [name]: value });
  return (
    <li>
      {on === null
        ? <Amount {...field} least={least} most={MOST.money} value={rules[name]!} onChange={set} />
        : (
          <Switch
            {...field}
            value={rules[name] === on}
            onChange={(isOn) => set(isOn ? on : usual)}
          />
        )}
      <p id={field.explainedBy} class="quiet">
        {on === null
          // With no edition, the amount is taken as it stands and not as money.
          ? new Wording().say(`rules.house.${name}`, { amount: say("house.this_sum") })
          : say(`rules.house.${name}`)}
      </p>
    </li>
  );
}

export function changedHouseRules({ say, edition }: Wording, rules: Rules): string[] {
  const changed = inForce(edition!, rules)
    .map(({ name }) => say(`rules.house.${name}`, { amount: rules[name] }));
  if (rules.max_rounds) changed.push(say("rules.max_rounds", { count: rules.max_rounds }));
  return changed;
}
