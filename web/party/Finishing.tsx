/** Ending a game early, which is put to the vote if other devices play, or resigning from it. */

import { leavingInWords } from "../decisions/debt.tsx";
import { isOnSeveralDevices, type View } from "../game/view.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { GraveButton } from "../parts/GraveButton.tsx";
import { type Play, usePlay } from "../table/context.ts";

interface Props {
  onDone?: () => void;
}

export function mayFinish({ powers, result, last_round }: View): boolean {
  return !result && last_round !== 0 && (powers.includes("vote") || powers.includes("end"));
}

/** Once time is called, an auction or a debt is still played out. */
export function PendingCount() {
  const { view, log, say } = usePlay();
  // A step that is later than the view may be about to end the game at once.
  const isCalled = log.some(({ seq, event }) => event.type === "time_called" && seq <= view.seq);
  return isCalled && !view.result && (
    <p class="pending-count" role="status">{say("finish.pending")}</p>
  );
}

function whoMayResign({ view: { result, yours, seats }, position }: Play): number[] {
  return result ? [] : yours.filter((seat) => !position.players[seat].out && !seats[seat].leaving);
}

export function mayEndEarly(play: Play): boolean {
  return mayFinish(play.view) || whoMayResign(play).length > 0;
}

export function FinishingDialog({ onClose }: { onClose: () => void }) {
  const play = usePlay();
  const { view, say, junior, request } = play;
  return (
    <Dialog title={say("menu.end_early")} onClose={onClose}>
      <div class="menu-list">
        {mayFinish(view) && (
          <div>
            <LastRoundButton onDone={onClose} />
            <FinishButton onDone={onClose} />
          </div>
        )}
        <div>
          {whoMayResign(play).map((player) => (
            <GraveButton
              key={player}
              icon="flag"
              question={say("resign.question", { player })}
              consequence={junior
                ? say("resign.ends_game", { player })
                : leavingInWords(play, player)}
              confirmation={say("resign.confirm")}
              onClick={() => (onClose(), request("leave_seat", { seat: player }))}
            >
              {say("resign.button", { player })}
            </GraveButton>
          ))}
        </div>
      </div>
    </Dialog>
  );
}

function useConsequence(key: "finish.consequence" | "vote.last_round_consequence"): string {
  const { view, say } = usePlay();
  const isVote = view.powers.includes("vote") && isOnSeveralDevices(view);
  return say(key) + (isVote ? ` ${say("vote.others_decide")}` : "");
}

export function FinishButton({ onDone, label }: Props & { label?: string }) {
  const { view, say, act, request } = usePlay();
  // A shared board has no vote.
  const finish = () =>
    view.powers.includes("vote")
      ? request("cast_vote", { body: { motion: "finish" } })
      : act({ type: "time_up" });
  return (
    <GraveButton
      icon="moon"
      question={say("finish.question")}
      consequence={useConsequence("finish.consequence")}
      confirmation={say("finish.confirm")}
      onClick={() => (onDone?.(), finish())}
    >
      {label ?? say("finish.button")}
    </GraveButton>
  );
}

function LastRoundButton({ onDone }: Props) {
  const { view, say, request } = usePlay();
  const consequence = useConsequence("vote.last_round_consequence");
  return view.powers.includes("vote") && view.last_round === null && (
    <GraveButton
      icon="clock"
      question={say("vote.last_round_question")}
      consequence={consequence}
      confirmation={say("vote.last_round_confirm")}
      onClick={() => (onDone?.(), request("cast_vote", { body: { motion: "last_round" } }))}
    >
      {say("vote.last_round")}
    </GraveButton>
  );
}
