/** Draws one of the game's pictures by name. Tokens and presents take the given colour. */
import type { JSX } from "preact";
import type { Token } from "../game/protocol.ts";
import { pure } from "../parts/pure.ts";
import { BOXES } from "./boxes.tsx";
import { CUPCAKES } from "./cupcakes.tsx";
import { DISCO } from "./disco.tsx";
import { INK, Shape, SILVER, star } from "./kit.tsx";
import { MIRROR_BALL } from "./mirror_ball.tsx";
import { PARTIES } from "./parties.tsx";
import { PIECES } from "./pieces.tsx";
import { REACTION_FACES } from "./reactions.tsx";
import { EARLY_SLEEVES } from "./sleeves_early.tsx";
import { LATE_SLEEVES } from "./sleeves_late.tsx";
import { SPACES } from "./spaces.tsx";
import { TOKENS } from "./tokens.tsx";

export const DRAWINGS: ReadonlyMap<string, () => JSX.Element> = new Map(
  [
    TOKENS,
    CUPCAKES,
    PARTIES,
    SPACES,
    DISCO,
    BOXES,
    PIECES,
    MIRROR_BALL,
    REACTION_FACES,
    EARLY_SLEEVES,
    LATE_SLEEVES,
  ]
    .flatMap(Object.entries),
);

function Fallback(): JSX.Element {
  return <Shape d={star(32, 34, 28)} fill={SILVER} />;
}

export const Picture = pure(draw);

export function TokenPicture({ token, ...props }: { token: Token; class?: string }): JSX.Element {
  return <Picture name={token.picture} colour={token.colour} {...props} />;
}

function draw(
  { name, colour, class: className = "" }: { name: string; colour?: string; class?: string },
): JSX.Element {
  const Drawing = DRAWINGS.get(name) ?? Fallback;
  // Preact's types leave out SVG's colour attribute.
  const tint = { color: colour };
  return (
    <svg class={"picture " + className} viewBox="0 0 64 64" aria-hidden="true" {...tint}>
      <g fill="none" stroke={INK} stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">
        <Drawing />
      </g>
    </svg>
  );
}
