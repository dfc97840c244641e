/** The players' pieces in their lane, each on a base, and the mover's lit. */

import type { ComponentChildren } from "preact";
import { coloured } from "../app/look.ts";
import { TokenPicture } from "../art/Picture.tsx";
import { useDisplay } from "../table/context.ts";
import { type Box, type Plan, styleOf } from "./geometry.ts";
import { standsOf } from "./lane.ts";

/** What to draw beside a seat's piece. */
export type Beside = (piece: { seat: number; spot: Box; plan: Plan }) => ComponentChildren;

export function Tokens({ plan, beside }: { plan: Plan; beside?: Beside }) {
  const { position, scene: { hop }, tokens } = useDisplay();
  const pieces = position.players.flatMap(({ at, jail, out }, seat) =>
    out ? [] : { seat, at, jailed: jail !== null }
  );
  // A piece that is passing through does not jostle those who stand there.
  const stands = standsOf(plan, pieces.filter(({ seat }) => seat !== hop?.player));
  const passing = standsOf(plan, pieces.filter(({ seat }) => seat === hop?.player));
  const spots = [...stands, ...passing].flatMap(({ spots }) => spots);
  return (
    <div class="tokens" aria-hidden="true">
      {pieces.map(({ seat, at }) => {
        const { x, y, width } = spots.find((spot) => spot.seat === seat)!;
        const isHopping = hop?.player === seat;
        const marks = [isHopping && "hopping", seat === position.turn && "mover"];
        return (
          <div
            key={seat}
            class={["token", ...marks].filter(Boolean).join(" ")}
            data-at={at}
            style={{
              translate: `${x}px ${y}px`,
              fontSize: `${width}px`,
              ...coloured(tokens[seat].colour),
            }}
          >
            <TokenPicture key={at} token={tokens[seat]} />
            {isHopping && hop.count > 0 && <b class="count">{hop.count}</b>}
          </div>
        );
      })}
      {spots.map((spot) => beside?.({ seat: spot.seat, spot, plan }))}
      {stands.filter(({ jailed, spots }) => jailed || spots.length > 1).map((stand) => (
        <i
          key={`${stand.at} ${stand.jailed}`}
          class={stand.jailed ? "stand cell" : "stand"}
          style={styleOf(stand)}
        />
      ))}
    </div>
  );
}
