/** Choosing how long a person may think before a bot finishes the turn. */

import { Choose } from "../parts/Options.tsx";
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
    <Choose
      label={say("party.turn_timer")}
      options={[0, ...lengths].map((
        count,
      ) => [count, say(count ? "party.seconds" : "party.no_timer", { count })])}
      value={seconds ?? 0}
      onChange={(seconds) => onChange(seconds || null)}
    />
  );
}
