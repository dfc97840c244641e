/** A position at a glance: the colours, who owns what, the buildings, the pieces and the cash. */

import { coloured } from "../app/look.ts";
import { TokenPicture } from "../art/Picture.tsx";
import type { Position } from "../game/protocol.ts";
import { useDisplay } from "../table/context.ts";
import { Who } from "../table/Who.tsx";
import { spaceInWords } from "../words/description.ts";
import { type Box, isLevel, type Place, planOf } from "./geometry.ts";

/** The plan is made for a board of this many pixels, and then scaled. */
const SIDE = 300;
/** How far apart pieces stand on one space. */
const CROWDING = 9;

interface Props {
  label: string;
  position: Position;
  lit: number[];
}

export function SmallBoard({ label, position, lit }: Props) {
  const { edition, tokens, words } = useDisplay();
  const { places, centre, lane } = planOf(edition.size, SIDE, SIDE);
  const playing = position.players.flatMap((player, seat) => player.out ? [] : { ...player, seat });
  const told = [`${label}.`, ...lit.map((space) => spaceInWords(words, position, space))];
  return (
    <div class="small-board" role="img" aria-label={told.join(" ")}>
      {places.map((place, space) => {
        const [deed, group] = [position.deeds[space], edition.spaces[space].group];
        const marks = [place.side, lit.includes(space) && "chosen", deed?.mortgaged && "pledged"];
        return (
          <i
            key={space}
            class={marks.filter(Boolean).join(" ")}
            style={{ ...scaled(place), ...(group ? coloured(edition.groups[group].colour) : {}) }}
          >
            {deed && (
              <b style={coloured(tokens[deed.owner].colour)} class={deed.hotel ? "most" : ""}>
                {deed.houses || ""}
              </b>
            )}
          </i>
        );
      })}
      <div style={scaled(centre)}>
        {playing.map(({ seat, cash }) => (
          <p key={seat}>
            <Who seat={seat} nameless /> {words.brief(cash)}
          </p>
        ))}
      </div>
      {playing.map(({ seat, at }) => {
        const crowd = playing.filter((other) => other.at === at).map((other) => other.seat);
        const shift = CROWDING * (crowd.indexOf(seat) - (crowd.length - 1) / 2);
        return (
          <span key={seat} style={scaled(beside(places[at], lane, shift))}>
            <TokenPicture token={tokens[seat]} />
          </span>
        );
      })}
    </div>
  );
}

/** A square in the lane. */
function beside({ x, y, width, height, side }: Place, lane: number, shift: number): Box {
  const across = side === "bottom" || side === "right" ? SIDE - lane : 0;
  const along = shift + (isLevel(side) ? x + width / 2 : y + height / 2) - lane / 2;
  const corner = isLevel(side) ? { x: along, y: across } : { x: across, y: along };
  return { ...corner, width: lane, height: lane };
}

function scaled({ x, y, width, height }: Box): Record<string, string> {
  const share = (length: number) => `${100 * length / SIDE}%`;
  return { left: share(x), top: share(y), width: share(width), height: share(height) };
}
