/** Whose move it is and why, or what is happening, with the clock, the hint and taking back. */

import { Picture } from "../art/Picture.tsx";
import { Hint } from "../coach/Hint.tsx";
import type { Decision } from "../game/protocol.ts";
import { awaitedOffer, isAutomatic, isTimedAuction } from "../game/view.ts";
import { presenceOf } from "../party/Presence.tsx";
import { type Play, usePlay } from "../table/context.ts";
import { DecisionTimer } from "../table/Countdown.tsx";
import { Who } from "../table/Who.tsx";
import { situationInWords } from "../words/description.ts";
import { latestLines } from "../words/story.ts";
import { TakeBackButton } from "./TakeBackButton.tsx";

/** There is no `decision` while steps are being played out. */
export function Status({ decision }: { decision: Decision | null }) {
  const play = usePlay();
  const { view, position, edition } = play;
  const isBotsMoment = decision && isAutomatic(view.seats[decision.player]) &&
    !isTimedAuction(view) &&
    !view.paused && !awaitedOffer(view);
  const isOurs = decision && view.yours.includes(decision.player) && !isBotsMoment;
  return (
    <div class="status">
      <Who seat={decision?.player ?? position.turn} nameless />
      <p>{decision && !isBotsMoment ? situation(play, decision) : latest(play)}</p>
      {decision && <DecisionTimer />}
      {view.coach && isOurs && <Hint />}
      <TakeBackButton />
      {decision?.kind === "give_up" && (
        <Picture name={edition.spaces[decision.space!].picture ?? ""} />
      )}
    </div>
  );
}

function situation({ view, position, words, say }: Play, { player }: Decision): string {
  const isAway = presenceOf(view, player) === "party.away" && !view.paused && !isTimedAuction(view);
  return isAway ? say("party.waiting_away", { player }) : situationInWords(words, position, view);
}

function latest({ log, words, position, say }: Play): string {
  const line = latestLines(words, log).at(-1);
  if (!line) return say("log.turn_began", { player: position.turn });
  // The card itself is on the table.
  return line.event.type === "card_drawn" ? say("prompt.card", line.event) : line.sentence;
}
