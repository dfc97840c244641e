/** The way on from a long wait for one person. */

import { isAutomatic } from "../game/view.ts";
import { Button } from "../parts/Button.tsx";
import { usePlay } from "../table/context.ts";
import { useLongWait } from "./patience.ts";

export function Nudge() {
  const { view: { decision, seats, yours, powers, votes, paused }, say, request } = usePlay();
  const isLong = useLongWait(`${decision?.id} ${decision?.player}`);
  if (!isLong || !decision || paused || !powers.includes("vote")) return null;
  const { player } = decision;
  const isProposed = votes.some(({ seat }) => seat === player);
  const needsNoVote = powers.includes("control") && !seats[player].connected;
  if (yours.includes(player) || isAutomatic(seats[player]) || isProposed || needsNoVote) {
    return null;
  }
  return (
    <Button
      icon="bot"
      action="vote"
      onClick={() => request("cast_vote", { body: { motion: "stand_in", seat: player } })}
    >
      {say("vote.ask.stand_in", { player })}
    </Button>
  );
}
