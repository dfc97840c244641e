/** Setting one player's cash, place, lap and Jail cards. */

import { allSpaces } from "../game/edition.ts";
import type { Player } from "../game/protocol.ts";
import { Amount, Choose, Switch } from "../parts/Options.tsx";
import { useDisplay } from "../table/context.ts";
import { Who } from "../table/Who.tsx";

export function PlayerForm(
  { seat, onChange }: { seat: number; onChange: (change: Partial<Player>) => void },
) {
  const { edition, position, words, say } = useDisplay();
  const { cash, at, jail, jail_cards: cards, lapped = true } = position.players[seat];
  const decks = Object.keys(edition.decks)
    .filter((deck) =>
      Object.values(edition.decks[deck].cards).some(({ effect }) => effect === "jail_free")
    );
  return (
    <fieldset class="player-form">
      <legend>
        <Who seat={seat} />
      </legend>
      <Amount
        label={say("score.cash")}
        value={cash}
        least={0}
        onChange={(cash) => onChange({ cash })}
      />
      <Choose
        label={say("editor.at")}
        options={allSpaces(edition).map((space) => [space, `${space} ${words.space(space)}`])}
        value={at}
        onChange={(at) => onChange({ at, jail: null })}
      />
      {edition.spaces[at].kind === "jail" && (
        <Switch
          label={say("players.in_jail")}
          value={jail !== null}
          onChange={(on) => onChange({ jail: on ? 0 : null })}
        />
      )}
      {position.rules.lap_before_buying && (
        <Switch
          label={say("editor.lapped")}
          value={lapped}
          onChange={(lapped) => onChange({ lapped })}
        />
      )}
      {decks.map((deck) => (
        <Switch
          key={deck}
          label={say("editor.jail_card", { deck })}
          value={cards.includes(deck)}
          onChange={(on) =>
            onChange({ jail_cards: on ? [...cards, deck] : cards.filter((held) => held !== deck) })}
        />
      ))}
    </fieldset>
  );
}
