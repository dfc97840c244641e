/** What has been proposed to the table, and this device's answer. */

import { useEffect, useRef } from "preact/hooks";
import type { Ballot, OpenVote, SettledVote } from "../game/protocol.ts";
import type { View } from "../game/view.ts";
import { Button } from "../parts/Button.tsx";
import { notify } from "../parts/Notice.tsx";
import { sound } from "../senses/sound.ts";
import { Countdown } from "../table/Countdown.tsx";
import type { Wording } from "../words/wording.ts";

interface Props {
  words: Wording;
  view: View;
  onVote: (ballot: Ballot) => void;
}

export function Votes({ words, view, onVote }: Props) {
  const { say } = words;
  const isOurs = (seat: number | null) => view.yours.includes(seat!);
  const isAgainstUs = ({ motion, seat }: OpenVote) =>
    motion === "share_controls" ? view.creator : motion === "stand_in" && isOurs(seat);
  const isAsked = ({ undecided }: OpenVote) => undecided.some(isOurs);
  const vote = view.votes.find(isAsked) ?? view.votes.find(isAgainstUs) ?? view.votes.at(-1);
  const nameOf = (seat: number | null) => words.name(view.seats[seat!]?.name ?? "");
  const names = ({ by, seat }: OpenVote | SettledVote) => ({ by: nameOf(by), name: nameOf(seat) });

  const known = useRef(view.settled?.id);
  useEffect(() => {
    const { settled } = view;
    if (!settled || settled.id === known.current || view.result) return;
    known.current = settled.id;
    if (!settled.passed) notify(say("vote.failed"));
    // The ending says so itself, and a notice would lie over its buttons.
    else if (settled.motion !== "finish") {
      notify(say(`vote.passed.${settled.motion}`, names(settled)));
    }
  }, [view.settled?.id]);
  useEffect(() => void (vote && !isOurs(vote.by) && sound("offer")), [vote?.id]);

  function card(vote: OpenVote) {
    const { id, motion, seat, undecided, clock } = vote;
    const answer = (agree: boolean) => () => onVote({ motion, seat, agree, vote: id });
    const about = motion === "stand_in" ? motion : "share_controls";
    const isAccused = isAgainstUs(vote);
    return (
      <section key={id} class="card" aria-label={say("vote.label")}>
        <p>
          {say(isAccused ? `vote.about_you.${about}` : `vote.proposed.${motion}`, names(vote))}
          {undecided.length > 0 && !isAsked(vote)
            ? <small>{say("vote.waiting_for", { list: words.list(undecided.map(nameOf)) })}</small>
            : isAccused && <small>{say("vote.move_on")}</small>}
        </p>
        {clock.running && (
          <Countdown clock={clock} since={view.arrived} label={say("vote.time_left")} />
        )}
        {isAsked(vote) && (
          <div class="row">
            <Button onClick={answer(false)}>{say("vote.disagree")}</Button>
            <Button kind="primary" action="vote" onClick={answer(true)}>{say("vote.agree")}</Button>
          </div>
        )}
        {isOurs(vote.by) && <Button onClick={answer(false)}>{say("vote.withdraw")}</Button>}
      </section>
    );
  }
  return <div class="votes" aria-live="polite">{vote && card(vote)}</div>;
}
