/** What a lobby still waits for, and this device's way to get the game going. */

import { type Ballot, FEWEST_PLAYERS } from "../game/protocol.ts";
import type { View } from "../game/view.ts";
import { Button, type ButtonProps } from "../parts/Button.tsx";
import { GraveButton } from "../parts/GraveButton.tsx";
import type { Wording } from "../words/wording.ts";

interface Props {
  words: Wording;
  view: View;
  /** Say yes to a rematch. */
  onAgree: (name: string) => void;
  onStart: () => void;
  onVote: (ballot: Ballot) => void;
}

export function Starting({ words: { say }, view, onAgree, onStart, onVote }: Props) {
  const { seats, yours, powers, host } = view;
  const invitation = yours.map((seat) => seats[seat]).find(({ invited }) => invited);
  if (invitation) {
    return (
      <Button kind="primary" icon="repeat" onClick={() => onAgree(invitation.name!)}>
        {say("lobby.play_again")}
      </Button>
    );
  }
  const free = seats.filter(({ open }) => open).length;
  const unanswered = seats.filter(({ invited }) => invited).length;
  const isTooFew = seats.length - free - unanswered < FEWEST_PLAYERS;
  const start: ButtonProps = {
    icon: "play",
    blocked: isTooFew && say("refusal.seats_open"),
    onClick: onStart,
    children: say(free || unanswered ? "lobby.start_without" : "home.start"),
  };
  const waiting = unanswered
    ? say("lobby.unanswered", { count: unanswered })
    : say(free ? "lobby.waiting" : "lobby.full", { count: free });
  return (
    <>
      <p class="hint" role="status">{waiting} {!host && say("lobby.host_starts")}</p>
      {powers.includes("end") ? <Button kind="primary" {...start} /> : host && (
        <GraveButton
          {...start}
          question={say("lobby.start_away")}
          consequence={say("lobby.start_away_why")}
          confirmation={say("home.start")}
        />
      )}
      {!host && powers.includes("vote") && !isTooFew && view.votes.length === 0 && (
        <Button onClick={() => onVote({ motion: "share_controls" })}>
          {say("lobby.ask_controls")}
        </Button>
      )}
    </>
  );
}
