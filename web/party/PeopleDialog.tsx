/** Who is here, and keeping the game going: stand-ins, and moving a seat. */

import { useEffect, useState } from "preact/hooks";
import type { Transfer } from "../game/protocol.ts";
import { host } from "../net/host.ts";
import { Button } from "../parts/Button.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { usePlay } from "../table/context.ts";
import { Who } from "../table/Who.tsx";
import type { Wording } from "../words/wording.ts";
import { Invitation, ScannedLink } from "./Invitation.tsx";
import { presenceOf } from "./Presence.tsx";

interface Move {
  player: number;
  link: Transfer;
}

export function peopleTitle({ say }: Wording): string {
  return say(host.isServer ? "party.title" : "site.people");
}

export function PeopleDialog({ onClose }: { onClose: () => void }) {
  const { view, position, setting, words, say } = usePlay();
  const [move, setMove] = useState<Move | null>(null);
  // The view may tell of the code later than the answer does, so only its going counts as a claim.
  const isMoving = move !== null && view.seats[move.player].moving;
  useEffect(() => isMoving ? () => setMove(null) : undefined, [isMoving]);
  if (move) {
    const caption = say("party.move_how", { count: Math.round(move.link.seconds / 60) });
    return (
      <Dialog key="move" title={say("party.move_title", move)} onClose={() => setMove(null)}>
        {!move.link.reachable && <p>{say("party.move_closed")}</p>}
        <ScannedLink link={move.link} caption={caption} />
      </Dialog>
    );
  }
  // A bankrupt who is still connected may be the host, or a nuisance.
  const people = view.seats.flatMap(({ bot, connected }, seat) =>
    bot || (position.players[seat].out && !connected) ? [] : seat
  );
  return (
    <Dialog title={peopleTitle(words)} onClose={onClose} wide={host.isServer}>
      <div class={host.isServer ? "sides" : undefined}>
        <div class="stack top">
          {people.map((seat) => (
            <Person key={seat} player={seat} onMove={setMove} onVote={onClose} />
          ))}
          {!host.isServer && <p class="quiet">{say("refusal.needs_server")}</p>}
          {view.watchers > 0 && (
            <p class="quiet">{say("party.watchers", { count: view.watchers })}</p>
          )}
        </div>
        {host.isServer && (
          <div class="stack top">
            <h3>{say("party.watch")}</h3>
            <Invitation game={setting.id} caption={say("invite.scan")} />
          </div>
        )}
      </div>
    </Dialog>
  );
}

interface PersonProps {
  player: number;
  onMove: (move: Move) => void;
  onVote: () => void;
}

function Person({ player, onMove, onVote }: PersonProps) {
  const { view, position, words, say, request } = usePlay();
  const { connected, stand_in: standsIn, stand_in_reason: reason, leaving } = view.seats[player];
  const isOwn = view.yours.includes(player);
  const isVotedOut = reason === "voted";
  const needsNoVote = (isOwn || (view.host && !connected)) && !position.players[player].out;
  const propose = () => request("cast_vote", { body: { motion: "stand_in", seat: player } });
  const transfer = () =>
    request("transfer_seat", { seat: player }).then((link) => link && onMove({ player, link }));
  return (
    <div class="person" role="group" aria-label={words.names[player]}>
      <p>
        <Who seat={player} />
        <small>{say(presenceOf(view, player))}</small>
      </p>
      {!view.result && !leaving && (
        <div class="row">
          {!needsNoVote && !isOwn && !isVotedOut && view.powers.includes("vote") && (
            <Button
              icon="bot"
              label={say("vote.ask.stand_in", { player })}
              onClick={() => propose().then((done) => done && onVote())}
            >
              {say("vote.ask.bot")}
            </Button>
          )}
          {needsNoVote && !isVotedOut && (
            <Button
              icon="bot"
              onClick={() =>
                request("change_seat", { seat: player, body: { stand_in: !standsIn } })}
            >
              {say(standsIn ? "party.stand_down" : "party.stand_in")}
            </Button>
          )}
          {host.isServer && (isOwn || (view.powers.includes("reissue") && !connected)) && (
            <Button icon="phone" onClick={transfer}>{say("party.move")}</Button>
          )}
        </div>
      )}
    </div>
  );
}
