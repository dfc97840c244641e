/** The live region, where a screen reader hears what happens and who must act. */

import { useEffect } from "preact/hooks";
import { isAutomatic } from "../game/view.ts";
import { usePlay } from "../table/context.ts";
import { situationInWords } from "../words/description.ts";
import { narrate } from "../words/narration.ts";

/** Enough for several bots' turns shown at once. */
const KEPT = 80;

export function Announcer() {
  const { log, words, view, position, playing, session } = usePlay();
  const decision = !playing && view.decision && !isAutomatic(view.seats[view.decision.player])
    ? view.decision
    : null;
  const moment = decision && `${decision.id} ${decision.player} ${view.paused}`;
  useEffect(() => {
    if (decision) session.playback.narrator.prompt((w) => situationInWords(w, position, view));
  }, [moment]);
  return (
    <div class="unseen announcer" aria-live="polite" aria-relevant="additions">
      {log.slice(-KEPT).map(({ id, event, live }) => {
        const sentence = live && narrate(words, event);
        return sentence ? <p key={id}>{sentence}</p> : null;
      })}
      {decision && <p key={moment}>{situationInWords(words, position, view)}</p>}
    </div>
  );
}
