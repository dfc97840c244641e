/** Putting an offer together, with both sides as deeds. */

import { useState } from "preact/hooks";
import { TradeEffect } from "../coach/TradeEffect.tsx";
import { byGroup } from "../game/edition.ts";
import { deedsOf, type Side, type Terms } from "../game/position.ts";
import { useLatest } from "../net/latest.ts";
import { Button } from "../parts/Button.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Amount, OneOf } from "../parts/Options.tsx";
import { usePlay } from "../table/context.ts";
import { Who } from "../table/Who.tsx";
import { NOTHING, openingTerms, reversed, rivalsOf } from "./terms.ts";
import { TradedDeed } from "./TradedDeed.tsx";

export interface Draft {
  terms: Terms;
  /** The offer that this one answers, which is rejected when this one is sent. */
  countering?: number;
}

export function TradeScreen({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const { position, view, session, words, say, act } = usePlay();
  const [terms, setTerms] = useState(draft.terms);
  const offer = { type: "offer", ...terms };
  const objection = useLatest(() => session.objection(offer), [terms, view.seq]);

  async function send(): Promise<void> {
    const countered = position.offers.find(({ id }) => id === draft.countering);
    if (!await act(offer)) return;
    onClose();
    // The counter-offer may have been accepted by now, which closes the first by itself.
    if (countered) {
      session.act({ type: "reject", player: countered.to, offer: countered.id }).catch(() => {});
    }
  }

  const options = (seats: number[]) =>
    seats.map((seat): [number, preact.JSX.Element] => [seat, <Who key={seat} seat={seat} />]);
  const senders = view.yours.filter((seat) => !position.players[seat].out);
  const rivals = rivalsOf(position, terms.player);
  const isCounter = draft.countering !== undefined;
  const blocked = objection && words.refusal(objection);
  return (
    <Dialog
      title={say(isCounter ? "trade.counter_title" : "table.trade")}
      onClose={onClose}
      wide
      firm={terms !== draft.terms}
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
        <Giving
          terms={terms}
          onChange={(give) => setTerms({ ...terms, give })}
        />
        <Giving
          terms={reversed(terms)}
          onChange={(take) => setTerms({ ...terms, take })}
        />
      </div>
      <div class="row end closing">
        {!blocked && <TradeEffect terms={terms} />}
        <p class="hint" aria-live="polite">{blocked}</p>
        <Button kind="primary" action="offer" blocked={blocked} onClick={send}>
          {say("trade.send")}
        </Button>
      </div>
    </Dialog>
  );
}

function Giving({ terms, onChange }: { terms: Terms; onChange: (side: Side) => void }) {
  const { edition, position, view, say, junior } = usePlay();
  const { player, give } = terms;
  const { cash, jail_cards: cards } = position.players[player];
  const owned = byGroup(edition, deedsOf(position, player)).flatMap(([, deeds]) => deeds);
  const toggled = (deed: number) =>
    give.deeds.includes(deed)
      ? give.deeds.filter((other) => other !== deed)
      : [...give.deeds, deed];
  return (
    <fieldset class="side">
      <legend>
        <Who seat={player} nameless />
        {say("trade.gives", { player })}
      </legend>
      {(!junior || position.debt) && (
        <Amount
          label={say("trade.cash", { cash })}
          value={give.cash}
          onChange={(cash) => onChange({ ...give, cash })}
        />
      )}
      {!junior && cards.length > 0 && (
        <Amount
          label={say("trade.jail_cards", { count: cards.length })}
          value={give.jail_cards}
          onChange={(count) => onChange({ ...give, jail_cards: count })}
        />
      )}
      {owned.length === 0 && <p class="quiet">{say(junior ? "deeds.no_parties" : "deeds.none")}</p>}
      {owned.map((number) => {
        const isBuiltOn = view.facts[number]?.tradable === false;
        return (
          <label key={number} class="pick">
            <input
              type="checkbox"
              checked={give.deeds.includes(number)}
              disabled={isBuiltOn && !give.deeds.includes(number)}
              onChange={() => onChange({ ...give, deeds: toggled(number) })}
            />
            <TradedDeed terms={terms} number={number} />
            {isBuiltOn && <small class="quiet">{say("trade.built_on")}</small>}
          </label>
        );
      })}
    </fieldset>
  );
}
