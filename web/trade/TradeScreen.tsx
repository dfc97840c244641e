/** Putting an offer together, with both sides as deeds. */

import { useState } from "preact/hooks";
import { TradeEffect } from "../coach/TradeEffect.tsx";
import type { Terms } from "../game/position.ts";
import { isOnSeveralDevices } from "../game/view.ts";
import { useLatest } from "../net/latestAnswer.ts";
import { Button } from "../parts/Button.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { notifyRefusal } from "../parts/Notice.tsx";
import { OneOf } from "../parts/Options.tsx";
import { usePlay } from "../table/context.ts";
import { DecisionTimer } from "../table/Countdown.tsx";
import { Who } from "../table/Who.tsx";
import { faultOfLine, LineField } from "../talk/LineField.tsx";
import { situationInWords } from "../words/description.ts";
import { offerInWords } from "../words/narration.ts";
import type { Draft } from "./draft.ts";
import { SideChoice } from "./SideChoice.tsx";
import {
  isEmpty,
  missingAfter,
  NOTHING,
  openingTerms,
  reversed,
  rivalsOf,
  stillHeld,
} from "./terms.ts";

interface Props {
  draft: Draft;
  /** It is given whatever was put together and not sent. */
  onClose: (unsent: Terms | null) => void;
}

export function TradeScreen({ draft, onClose }: Props) {
  const { position, view, session, words, say, junior } = usePlay();
  const [chosen, setTerms] = useState(draft.terms);
  const terms = stillHeld(position, chosen);
  const offer = { type: "offer" as const, ...terms };
  const [note, setNote] = useState("");
  const takesNote = view.chat && !junior && !view.seats[terms.to].bot &&
    !view.yours.includes(terms.to);
  const refuse = notifyRefusal(words);
  const isMistyped = [terms.give, terms.take].some(({ cash, jail_cards: cards }) =>
    Number.isNaN(cash + cards)
  );
  const objection = useLatest(
    () => isMistyped ? Promise.resolve(null) : session.objection(offer),
    [chosen, view.seq],
  );

  async function send(): Promise<void> {
    const countered = position.offers.find(({ id }) => id === draft.countering);
    const step = await session.act(offer).catch(refuse);
    if (!step) return;
    onClose(null);
    const made = step.events.find((event) => event.type === "offered")!;
    if (takesNote && note.trim()) {
      session.talk.send({ text: note, offer: made.id, seat: terms.player }).catch(refuse);
    }
    // The counter-offer may have been accepted by now, which closes the first by itself.
    if (countered) {
      session.act({ type: "reject", player: countered.to, offer: countered.id }).catch(() => {});
    }
  }

  const options = (seats: number[]) =>
    seats.map((seat): [number, preact.JSX.Element] => [seat, <Who key={seat} seat={seat} />]);
  const senders = view.yours.filter((seat) =>
    !position.players[seat].out && !(junior && position.debt)
  );
  const rivals = rivalsOf(position, terms.player);
  const missing = junior ? missingAfter(position, terms) : 0;
  const isCounter = draft.countering !== undefined;
  const blocked = isMistyped
    ? say("amount.mend")
    : isEmpty(terms)
    ? say("trade.empty")
    : (takesNote && faultOfLine(words, note)) || (objection && words.refusal(objection));
  return (
    <Dialog
      title={say(isCounter ? "trade.counter_title" : "table.trade")}
      onClose={() => onClose(terms)}
      wide
      firm={chosen !== draft.terms || note !== ""}
    >
      {!isCounter && senders.length > 1 && (
        <OneOf
          class="chips"
          legend={say("trade.from")}
          options={options(senders)}
          value={terms.player}
          onChange={(player) => setTerms(openingTerms(position, player))}
        />
      )}
      {!isCounter && rivals.length > 1 && (
        <OneOf
          class="chips"
          legend={say("trade.with")}
          options={options(rivals)}
          value={terms.to}
          onChange={(to) => setTerms({ ...terms, to, take: NOTHING })}
        />
      )}
      <div class="sides">
        <SideChoice
          terms={terms}
          onChange={(give) => setTerms({ ...terms, give })}
        />
        <SideChoice
          terms={reversed(terms)}
          onChange={(take) => setTerms({ ...terms, take })}
        />
      </div>
      {takesNote && (
        <LineField words={words} label={say("talk.note")} value={note} onChange={setNote} />
      )}
      <div class="row end closing">
        <Reminder />
        {!blocked && <TradeEffect terms={terms} />}
        <p class="hint" aria-live="polite">
          {blocked ?? offerInWords(words, terms)}
          {!blocked && missing > 0 && ` ${say("debt.still_missing", { amount: missing })}`}
        </p>
        <Button kind="primary" action="offer" blocked={blocked} onClick={send}>
          {say("trade.send")}
        </Button>
      </div>
    </Dialog>
  );
}

/** The screen covers the next step, so it says when the others are waiting or a clock is running. */
function Reminder() {
  const { view, words } = usePlay();
  const awaited = view.position!.auction?.bidders ?? [view.decision!.player];
  const isAwaited = isOnSeveralDevices(view) && awaited.some((seat) => view.yours.includes(seat));
  return (
    <p class="reminder" role="status">
      {isAwaited && situationInWords(words, view.position!, view)}
      {isAwaited && <DecisionTimer />}
    </p>
  );
}
