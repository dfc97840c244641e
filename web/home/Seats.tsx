/** Who plays: each seat's token, its name, whether it is a person or a bot, and its cash. */

import { useState } from "preact/hooks";
import { Icon } from "../art/Icon.tsx";
import { TokenPicture } from "../art/Picture.tsx";
import { tokenOf } from "../game/edition.ts";
import { ownBotName } from "../game/ownBots.ts";
import { FEWEST_PLAYERS, LONGEST, MOST } from "../game/protocol.ts";
import { host } from "../net/host.ts";
import { Button } from "../parts/Button.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Amount } from "../parts/Options.tsx";
import type { Key } from "../words/catalogue.ts";
import type { Wording } from "../words/wording.ts";
import { defaultName, GUEST, PERSON, type PlannedSeat, withToken, withUsualCash } from "./plan.ts";
import { TokenChoice } from "./TokenChoice.tsx";

/** Weakest first. The host's order is another, as it begins with the usual bot. */
const LEVELS = ["random", "easy", "steady", "expert"];

interface Props {
  words: Wording;
  bots: string[];
  seats: PlannedSeat[];
  usualCash: number;
  onChange: (seats: PlannedSeat[]) => void;
}

export function Seats({ words, bots, seats, usualCash, onChange }: Props) {
  const { say } = words;
  const edition = words.edition!;
  const [choosing, setChoosing] = useState<number | null>(null);
  const [wantsCash, setWantsCash] = useState(seats.some(({ cash }) => cash !== undefined));
  const free = edition.tokens.find(({ id }) => !seats.some(({ token }) => token === id));
  const change = (number: number, part: Partial<PlannedSeat>) =>
    onChange(seats.with(number, { ...seats[number], ...part }));
  const levelOf = (bot: string) => {
    const name = ownBotName(bot);
    return name ? say("level.own", { name }) : say(`level.${bot}` as Key);
  };
  const levels = new Set([...LEVELS.filter((bot) => bots.includes(bot)), ...bots]);
  return (
    <section class="card" aria-labelledby="seats-heading">
      <h2 id="seats-heading">{say("players.label")}</h2>
      <ol class="seats">
        {seats.map((seat, place) => {
          const token = tokenOf(edition, seat.token);
          const number = place + 1;
          return (
            <li key={place}>
              <Button
                kind="tile"
                label={say("home.token_of", { number, name: words.text(token.name) })}
                blocked={seat.kind === GUEST && say("home.guest_chooses")}
                onClick={() => setChoosing(place)}
              >
                {seat.kind === GUEST ? <Icon name="phone" /> : <TokenPicture token={token} />}
              </Button>
              <input
                aria-label={say("home.name_of", { number })}
                autoComplete="off"
                maxLength={LONGEST.name}
                placeholder={seat.kind === GUEST
                  ? say("lobby.open")
                  : defaultName(words, seat, place)}
                disabled={seat.kind === GUEST}
                value={seat.kind === GUEST ? "" : seat.name}
                onInput={(event) => change(place, { name: event.currentTarget.value })}
              />
              <select
                aria-label={say("home.kind_of", { number })}
                value={seat.kind}
                onChange={(event) => change(place, { kind: event.currentTarget.value })}
              >
                <option value={PERSON}>{say("home.person")}</option>
                {host.isServer && <option value={GUEST}>{say("home.guest")}</option>}
                {[...levels].map((bot) => <option key={bot} value={bot}>{levelOf(bot)}</option>)}
              </select>
              <Button
                kind="tool"
                icon="close"
                label={say("home.remove", { number })}
                blocked={seats.length <= FEWEST_PLAYERS && say("home.too_few")}
                onClick={() => onChange(seats.toSpliced(place, 1))}
              />
            </li>
          );
        })}
      </ol>
      <div class="row adding">
        <Button
          icon="plus"
          repeats
          blocked={!free && say("home.too_many", { count: edition.tokens.length })}
          onClick={() => onChange([...seats, { kind: PERSON, name: "", token: free!.id }])}
        >
          {say("home.add")}
        </Button>
        <Button
          pressed={wantsCash}
          onClick={() => (onChange(withUsualCash(seats)), setWantsCash(!wantsCash))}
        >
          {say("handicap.title")}
        </Button>
      </div>
      {wantsCash && (
        <div class="head-start">
          <p class="quiet">{say("handicap.about")}</p>
          {seats.map((seat, place) => (
            <Amount
              key={seat.token}
              label={say("handicap.cash_for", {
                name: (seat.kind !== GUEST && seat.name.trim()) || defaultName(words, seat, place),
              })}
              least={1}
              most={MOST.money}
              value={seat.cash ?? usualCash}
              onChange={(cash) => change(place, { cash: cash === usualCash ? undefined : cash })}
            />
          ))}
        </div>
      )}
      {choosing !== null && (
        <Dialog title={say("home.token")} onClose={() => setChoosing(null)}>
          <TokenChoice
            words={words}
            chosen={seats[choosing].token}
            onChoose={(token) => (onChange(withToken(seats, choosing, token)), setChoosing(null))}
          />
        </Dialog>
      )}
    </section>
  );
}
