/** The next step when it is not a decision: a pause, or waiting for someone else. */

import type { NextStep } from "../decisions/step.ts";
import { awaitedOffer, isAutomatic, isLeftToWatch } from "../game/view.ts";
import { Button, type ButtonProps } from "../parts/Button.tsx";
import type { Play } from "../table/context.ts";

export function pausedStep({ view, say, request }: Play): NextStep {
  const onClick = () => request("control_game", { body: { paused: false } });
  if (view.host) return { main: { icon: "play", children: say("party.resume"), onClick } };
  if (!view.powers.includes("vote") || view.votes.length > 0) return {};
  const ask = () => request("cast_vote", { body: { motion: "share_controls" } });
  return { others: <Button icon="play" onClick={ask}>{say("vote.ask.carry_on")}</Button> };
}

/** A screen that only watches needs no button. */
export function waitingButton(
  { session, view, playing, junior, say, request }: Play,
): ButtonProps | undefined {
  const player = awaitedOffer(view)?.to ?? view.decision?.player ?? 0;
  const standIn = (seat: number, on: boolean) => () =>
    request("change_seat", { seat, body: { stand_in: on } });
  const resting = view.yours.find((seat) => view.seats[seat].stand_in && !view.seats[seat].leaving);
  if (resting !== undefined && view.seats[resting].stand_in_reason === "voted") {
    const onClick = () => request("cast_vote", { body: { motion: "return", seat: resting } });
    return { icon: "person", children: say("vote.ask.return"), onClick };
  }
  if (resting !== undefined) {
    return {
      icon: "person",
      children: say("party.take_back", { player: resting }),
      onClick: standIn(resting, false),
    };
  }
  const isAutomated = playing || isAutomatic(view.seats[player]);
  if (!isAutomated && view.host && !view.seats[player].connected) {
    return {
      icon: "bot",
      children: say("party.stand_in_for", { player }),
      onClick: standIn(player, true),
    };
  }
  if (view.yours.length === 0 || isLeftToWatch(view)) return undefined;
  const onClick = () => session.playback.skip();
  // A child who keeps tapping the big button would skip the whole show.
  if (isAutomated && junior) {
    return {
      icon: "eye",
      children: say("prompt.watch"),
      blocked: say("prompt.tap_to_skip"),
      onClick,
    };
  }
  if (isAutomated) return { icon: "skip", action: "skip", children: say("prompt.skip"), onClick };
  const blocked = say("prompt.waiting_for", { player });
  return { icon: "clock", action: "wait", children: say("prompt.waiting"), blocked, onClick };
}
