/** The square of spaces. It is one stop for the Tab key, and the arrow keys go round it. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { allSpaces, type Edition } from "../game/edition.ts";
import { measures, placeOf, styleOf } from "./geometry.ts";

export interface SpaceProps {
  label: string;
  marks: (string | false | undefined)[];
  face: ComponentChildren;
}

interface Props {
  edition: Edition;
  label: string;
  space: (number: number) => SpaceProps;
  onPick: (number: number) => void;
  centre: ComponentChildren;
  /** Pieces that stand on the spaces. */
  children?: ComponentChildren;
}

const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export function Ring({ edition, label, space, onPick, centre, children }: Props) {
  const [current, setCurrent] = useState(0);
  const { depth, breadth } = measures(edition.size);

  function step(event: KeyboardEvent): void {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const next = (current + ARROWS[event.key] + edition.size) % edition.size;
    (event.currentTarget as Element).querySelectorAll("button")[next].focus();
  }

  return (
    <div class="board" style={{ "--depth": depth, "--breadth": breadth }}>
      <div class="centre">{centre}</div>
      <div role="group" class="spaces" aria-label={label} onKeyDown={step}>
        {allSpaces(edition).map((number) => {
          const { label, marks, face } = space(number);
          const place = placeOf(number, edition.size);
          const classes = ["space", place.edge, `is-${edition.spaces[number].kind}`, ...marks];
          return (
            <button
              key={number}
              type="button"
              class={classes.filter(Boolean).join(" ")}
              style={styleOf(place)}
              data-space={number}
              tabIndex={number === current ? 0 : -1}
              onFocus={() => setCurrent(number)}
              onClick={() => onPick(number)}
            >
              <span class="unseen">{label}</span>
              <span class="printed" aria-hidden="true">{face}</span>
            </button>
          );
        })}
      </div>
      {children}
    </div>
  );
}
