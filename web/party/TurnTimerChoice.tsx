/** Choosing how long a person may think: in a turn, and before the next bid of an auction. */

import type { Controls, Edition } from "../game/protocol.ts";
import { isOnSeveralDevices, type View } from "../game/view.ts";
import { Choose } from "../parts/Options.tsx";
import { Wording } from "../words/wording.ts";

const FOR_A_TURN = [0, 30, 60, 120, 300];
const FOR_A_BID = [5, 10, 15, 30, 60];

interface Props {
  view: View;
  edition: Edition;
  onChange: (body: Controls) => void;
}

export function TurnTimerChoice({ view, edition, onChange }: Props) {
  const { say } = new Wording();
  const lengths = (usual: number[], chosen: number) =>
    [...new Set([...usual, chosen])].map((count): [number, string] => [
      count,
      say(count ? "party.seconds" : "party.no_timer", { count }),
    ]);
  return (
    <>
      <Choose
        label={say("party.turn_timer")}
        options={lengths(FOR_A_TURN, view.turn_seconds ?? 0)}
        value={view.turn_seconds ?? 0}
        onChange={(seconds) => onChange({ turn_seconds: seconds || null })}
      />
      {edition.family === "classic" && isOnSeveralDevices(view) && (
        <Choose
          label={say("party.auction_timer")}
          options={lengths(FOR_A_BID, view.auction_seconds)}
          value={view.auction_seconds}
          onChange={(seconds) => onChange({ auction_seconds: seconds })}
        />
      )}
    </>
  );
}
