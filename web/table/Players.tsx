/** Everyone at the table, with their cash. Tapping one shows their deeds. */

import type { ComponentChildren } from "preact";
import { coloured } from "../app/look.ts";
import { Icon } from "../art/Icon.tsx";
import { Picture, TokenPicture } from "../art/Picture.tsx";
import { OwnerTag, useOwners } from "../board/OwnerTag.tsx";
import { byGroup } from "../game/edition.ts";
import { deedsOf } from "../game/position.ts";
import { Notes } from "../junior/Notes.tsx";
import { useDisplay } from "./context.ts";

interface Props {
  /** The seat at this device's controls. */
  me?: number | null;
  onPick?: (seat: number) => void;
  /** What else to show beside a name. */
  badges?: (seat: number) => ComponentChildren;
}

export function Players({ me, onPick, badges }: Props) {
  const { position, tokens, words, say, junior } = useDisplay();
  const owners = useOwners();
  const Row = onPick ? "button" : "div";
  const count = position.players.length;
  return (
    <ul
      class="players"
      aria-label={say("players.label")}
      style={{ "--count": count, "--across": count > 4 ? Math.ceil(count / 2) : count }}
    >
      {position.players.map((player, seat) => (
        <li
          key={seat}
          class={player.out ? "out" : seat === me ? "mine" : undefined}
          aria-current={(seat === position.turn && !player.out) || undefined}
          style={coloured(tokens[seat].colour)}
        >
          <Row class="player" onClick={() => onPick?.(seat)}>
            <TokenPicture token={tokens[seat]} class="piece" />
            <span class="name">
              {!junior && <OwnerTag owner={owners[seat]} />}
              <bdi>{words.names[seat]}</bdi>
            </span>
            <span class="badges">
              {badges?.(seat)}
              {player.lapped === false && !player.out && (
                <Badge picture="go" label={say("players.unlapped")}>
                  <Icon name="lock" />
                </Badge>
              )}
              {player.jail !== null && <Badge picture="jail" label={say("players.in_jail")} />}
              {player.jail_cards.map((deck) => (
                <Badge key={deck} picture="key" label={say("word.jail_cards", { count: 1 })} />
              ))}
            </span>
            <b class="cash" data-purse={seat} title={words.money(player.cash)}>
              {player.out ? say("players.out") : words.brief(player.cash)}
            </b>
            {junior ? <Notes count={player.cash} /> : <Holdings seat={seat} />}
          </Row>
        </li>
      ))}
    </ul>
  );
}

function Holdings({ seat }: { seat: number }) {
  const { edition, position } = useDisplay();
  return (
    <span class="holdings" aria-hidden="true">
      {byGroup(edition, deedsOf(position, seat)).map(([group, deeds]) => (
        <span key={group} style={coloured(edition.groups[group].colour)}>
          {deeds.map((deed) => (
            <i key={deed} class={position.deeds[deed].mortgaged ? "hollow" : undefined} />
          ))}
        </span>
      ))}
    </span>
  );
}

function Badge(
  { picture, label, children }: { picture: string; label: string; children?: ComponentChildren },
) {
  return (
    <span class="badge" role="img" aria-label={label} title={label}>
      {children}
      <Picture name={picture} />
    </span>
  );
}
