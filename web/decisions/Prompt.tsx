/** The one obvious next step: whose move it is, why, and the buttons that make it. */

import { Fragment } from "preact";
import { preferences } from "../app/preferences.ts";
import type { Decision } from "../game/protocol.ts";
import { areOnlyBotsLeft, isAutomatic, isTimedAuction } from "../game/view.ts";
import { juniorStep } from "../junior/steps.tsx";
import { Button } from "../parts/Button.tsx";
import { FinishButton, mayFinish, PendingCount } from "../party/Finishing.tsx";
import { Nudge } from "../party/Nudge.tsx";
import { pausedStep, waitingButton } from "../party/waiting.tsx";
import { Watching } from "../party/Watching.tsx";
import { useFocusKept } from "../senses/focus.ts";
import { type Play, usePlay } from "../table/context.ts";
import { Tip } from "../tips/Tip.tsx";
import { OfferCard, OfferLines, useOffers } from "../trade/Offers.tsx";
import { useArming } from "./arming.ts";
import { AuctionState, auctionStep } from "./auction.tsx";
import { BidLimits } from "./BidLimit.tsx";
import { Claims } from "./Claims.tsx";
import { classicStep } from "./classic.tsx";
import { Status } from "./Status.tsx";
import type { NextStep } from "./step.ts";

/** Milliseconds before new buttons take a press. */
const ARMING = { classic: 400, junior: 800 };

export function Prompt() {
  const play = usePlay();
  const { view, position, playing, say, edition } = play;
  const offers = useOffers();
  // Putting an offer off redraws only this.
  useFocusKept();
  // Against a countdown, a rival's bid must not take the buttons away while it is shown.
  const isBiddingOpen = isTimedAuction(view) && position.auction !== null;
  const decision = playing && !isBiddingOpen ? null : view.decision;
  // One question at a time: an offer that is open on the table takes the decision's place.
  const isAnswering = offers.open !== undefined && view.yours.length > 0;
  const step = decision && !isAnswering ? stepFor(play, decision) : null;
  const main = step ? step.main : !isAnswering && waitingButton(play);
  const meaning = [
    step && [decision!.id, isBiddingOpen ? view.position!.auction?.bid : decision!.player],
    offers.open?.id,
    offers.others.map(({ id }) => id),
    position.claims.length,
  ];
  const isInstant = preferences.value.speed === "instant" && !isBiddingOpen;
  const hasButtons = step || position.offers.length > 0 || position.claims.length > 0;
  const { disarmed, guard } = useArming(
    JSON.stringify(meaning),
    isInstant || !hasButtons ? 0 : ARMING[edition.family],
  );
  return (
    <section
      class={disarmed ? "prompt disarmed" : "prompt"}
      aria-label={say("prompt.label")}
      tabIndex={-1}
      // A limit means the same whatever has just been bid.
      onClickCapture={(click) => (click.target as Element).closest(".bid-limit") ?? guard(click)}
    >
      <Tip decision={step && decision} offer={offers.open?.id} />
      {!offers.open && <OfferLines offers={offers.others} onOpen={offers.show} />}
      <Watching view={view} />
      <PendingCount />
      <Claims />
      <Status decision={decision} />
      {offers.open && (
        <OfferCard key={offers.open.id} offer={offers.open} onLater={offers.putAway} />
      )}
      {position.auction && <AuctionState auction={position.auction} />}
      {step?.detail}
      <div class="row answers">
        {main && <Button key="main" kind={step ? "primary" : "plain"} {...main} />}
        {/* Keyed, so that a button with the focus never turns into another kind of answer. */}
        <Fragment key={decision?.kind}>{step?.others}</Fragment>
        {position.auction && <BidLimits key={view.decision?.id} />}
        <Nudge />
        {areOnlyBotsLeft(view, position) && mayFinish(view) && <FinishButton />}
      </div>
    </section>
  );
}

function stepFor(play: Play, decision: Decision): NextStep | null {
  const { paused, yours, seats } = play.view;
  if (paused) return pausedStep(play);
  if (decision.kind === "bid") return auctionStep(play, decision);
  if (!yours.includes(decision.player) || isAutomatic(seats[decision.player])) return null;
  return (play.junior ? juniorStep : classicStep)(play, decision);
}
