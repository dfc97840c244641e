/** Choosing how long a person may think before a bot finishes the turn. */

import { Wording } from "../words/wording.ts";

const USUAL = [30, 60, 120, 300];

interface Props {
  seconds: number | null;
  onChange: (seconds: number | null) => void;
}

export function TurnTimerChoice({ seconds, onChange }: Props) {
  const { say } = new Wording();
  const lengths = [...new Set([...USUAL, seconds ?? USUAL[0]])];
  return (
    <label class="field">
      <span>{say("party.turn_timer")}</span>
      <select
        value={seconds ?? 0}
        onChange={(event) => onChange(Number(event.currentTarget.value) || null)}
      >
        <option value={0}>{say("party.no_timer")}</option>
        {lengths.map((count) => (
          <option key={count} value={count}>{say("party.seconds", { count })}</option>
        ))}
      </select>
    </label>
  );
}
