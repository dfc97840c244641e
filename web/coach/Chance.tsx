/** A player's chance of winning, while the coach is on. */

import { usePlay } from "../table/context.ts";

export function Chance({ seat }: { seat: number }) {
  const { advice, position, words, say } = usePlay();
  return advice && !position.players[seat].out && (
    <span class="badge chance" title={say("advice.chance")}>
      <span class="unseen">{say("advice.chance")}</span>
      {words.percent(advice.chances[seat])}
    </span>
  );
}
