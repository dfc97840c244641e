/** What a lobby still waits for, and this device's way to get the game going. */

import { type Ballot, FEWEST_PLAYERS } from "../game/protocol.ts";
import type { View } from "../game/view.ts";
import { Button, type ButtonProps } from "../parts/Button.tsx";
import { GraveButton } from "../parts/GraveButton.tsx";
import type { Wording } from "../words/wording.ts";
import { useLongWait } from "./patience.ts";

interface Props {
  words: Wording;
  view: View;
  /** Say yes to a rematch. */
  onAgree: (name: string) => void;
  onStart: () => void;
  onVote: (ballot: Ballot) => void;
}

export function Starting({ words, view, onAgree, onStart, onVote }: Props) {
  const { say } = words;
  const { seats, yours, powers, host } = view;
  const isLong = useLongWait(seats.map(({ name }) => name).join());
  const invitation = yours.map((seat) => seats[seat]).find(({ invited }) => invited);
  if (invitation) {
    return (
      <Button kind="primary" icon="repeat" onClick={() => onAgree(invitation.name!)}>
        {say("lobby.play_again")}
      </Button>
    );
  }
  const free = seats.filter(({ open }) => open).length;
  const unanswered = seats.filter(({ invited }) => invited).map(({ name }) => words.name(name!));
  const list = words.list(unanswered);
  const isTooFew = seats.length - free - unanswered.length < FEWEST_PLAYERS;
  const start: ButtonProps = {
    icon: "play",
    blocked: isTooFew && say("refusal.seats_open"),
    onClick: onStart,
    children: say(free || list ? "lobby.start_without" : "home.start"),
  };
  // Friends who are still looking at the result must not lose their seats to one hasty press.
  const doubt = list
    ? { question: say("lobby.start_early", { list }), consequence: say("lobby.start_early_why") }
    : !powers.includes("end") &&
      { question: say("lobby.start_away"), consequence: say("lobby.start_away_why") };
  const waiting = list
    ? say("vote.waiting_for", { list })
    : say(free ? "lobby.waiting" : "lobby.full", { count: free });
  const next = list && !free ? say("lobby.starts_itself") : !host && say("lobby.host_starts");
  return (
    <>
      <p class="hint" role="status">{waiting} {next}</p>
      {host &&
        (doubt
          ? <GraveButton {...start} {...doubt} confirmation={say("home.start")} />
          : <Button kind="primary" {...start} />)}
      {isLong && !host && powers.includes("vote") && !isTooFew && view.votes.length === 0 && (
        <Button onClick={() => onVote({ motion: "share_controls" })}>
          {say("lobby.ask_controls")}
        </Button>
      )}
    </>
  );
}
