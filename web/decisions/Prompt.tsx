/** The one obvious next step: whose move it is, why, and the buttons that make it. */

import { Picture } from "../art/Picture.tsx";
import type { Decision } from "../game/view.ts";
import { juniorStep } from "../junior/steps.tsx";
import { Button, type ButtonProps } from "../parts/Button.tsx";
import { type Play, usePlay } from "../table/context.ts";
import { Who } from "../table/Who.tsx";
import { Offers } from "../trade/Offers.tsx";
import { decisionInWords } from "../words/description.ts";
import { narrate } from "../words/narration.ts";
import { AuctionState, auctionStep } from "./auction.tsx";
import { Claims } from "./Claims.tsx";
import { classicStep } from "./classic.tsx";
import type { NextStep } from "./step.ts";

export function Prompt({ me }: { me: number | null }) {
  const play = usePlay();
  const { view, position, words, busy, say } = play;
  const decision = busy ? null : view.decision;
  const step = decision ? stepFor(play, decision) : null;
  const main = step ? step.main : waiting(play);
  const seat = decision?.player ?? position.turn;
  return (
    <section class="prompt" aria-label={say("prompt.label")} tabIndex={-1}>
      <Offers />
      <Claims />
      <div class="status">
        <Who seat={seat} nameless />
        <p>{decision ? decisionInWords(words, position, decision) : latest(play)}</p>
        {decision?.kind === "give_up" && (
          <Picture name={play.edition.spaces[decision.space!].picture ?? ""} />
        )}
      </div>
      {position.auction && <AuctionState auction={position.auction} />}
      {step?.detail}
      <div class="row answers">
        {main && <Button key="main" kind={step ? "primary" : "plain"} {...main} />}
        {step?.others}
      </div>
      {step && main?.blocked && <p class="hint">{main.blocked}</p>}
      {me !== null && (
        <p class="purse">
          <Who seat={me} />
          <b>{words.money(position.players[me].cash)}</b>
        </p>
      )}
    </section>
  );
}

function stepFor(play: Play, decision: Decision): NextStep | null {
  if (decision.kind === "bid") return auctionStep(play, decision);
  if (!play.view.yours.includes(decision.player)) return null;
  return (play.junior ? juniorStep : classicStep)(play, decision);
}

function waiting({ session, view, busy, say }: Play): ButtonProps {
  const player = view.decision?.player ?? 0;
  const onClick = () => session.playback.skip();
  if (busy || view.seats[player].bot) {
    return { icon: "skip", action: "skip", children: say("prompt.skip"), onClick };
  }
  const blocked = say("prompt.waiting_for", { player });
  return { icon: "clock", children: say("prompt.waiting"), blocked, onClick };
}

function latest({ log, words, position, say }: Play): string {
  for (const { event } of log.toReversed()) {
    const sentence = event.type === "card_drawn"
      ? say("prompt.card", event)
      : narrate(words, event);
    if (sentence) return sentence;
  }
  return say("log.turn_began", { player: position.turn });
}
