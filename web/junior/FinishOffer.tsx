/** A way out of a game that drags, where the adult at the table will see it. */

import { useState } from "preact/hooks";
import { Button } from "../parts/Button.tsx";
import { FinishButton } from "../party/Finishing.tsx";
import { usePlay } from "../table/context.ts";

/**
 * Nine games in ten of three or four players are over by then. Of the two-player games that are
 * not, half go on for about 200 turns more.
 */
const LONG_GAME = 80;

export function FinishOffer() {
  const { view, say } = usePlay();
  const [due, setDue] = useState(LONG_GAME);
  if (!view.powers.includes("end") || view.result || view.turns < due) return null;
  return (
    <div class="finish-offer">
      <FinishButton label={say("junior.finish")} />
      <Button
        kind="tool"
        icon="close"
        label={say("junior.play_on")}
        onClick={() => setDue(view.turns + LONG_GAME / 2)}
      />
    </div>
  );
}
