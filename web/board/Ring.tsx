/** The ring of spaces. It is one stop for the Tab key, and the arrow keys go round it. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Edition } from "../game/protocol.ts";
import { isLevel, type Place, type Plan, planOf, styleOf } from "./geometry.ts";

interface SpaceProps {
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
  /** What stands in the lane. */
  pieces?: (plan: Plan) => ComponentChildren;
}

const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
/** In pixels. Along a shorter band, four buildings are drawn as one and a number. */
const ROOM_FOR_FOUR = 56;
/** In pixels. A name runs along a thinner space, and a tag stands beside it on a flatter one. */
const ROOM_FOR_A_WORD = 45;
const FLATTEST = 4;
/** In pixels. A lower space has no room for a tag under two lines, so it too is flat. */
const ROOM_FOR_THREE_LINES = 33;

export function Ring({ edition, label, space, onPick, centre, pieces }: Props) {
  const [current, setCurrent] = useState(0);
  const { frame, plan } = usePlan(edition.size);

  function step(event: KeyboardEvent): void {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const next = (current + ARROWS[event.key] + edition.size) % edition.size;
    (event.currentTarget as Element).querySelectorAll("button")[next].focus();
  }

  function draw(place: Place, number: number) {
    const { label, marks, face } = space(number);
    const { side, isCorner, width, height } = place;
    const isAtSide = !plan.isSmall && !isLevel(side);
    const isLow = plan.isLong && height < ROOM_FOR_THREE_LINES;
    const classes = [
      "space",
      side,
      isCorner ? "corner" : isLevel(side) ? "level" : "upright",
      (isLevel(side) ? width : height) < ROOM_FOR_FOUR && "narrow",
      plan.isLong && !plan.isSmall && isLevel(side) && width < ROOM_FOR_A_WORD && "slim",
      isAtSide && (isLow || width > FLATTEST * height) && "flat",
      isAtSide && isLow && "low",
      `is-${edition.spaces[number].kind}`,
      ...marks,
    ];
    return (
      <button
        key={number}
        type="button"
        class={classes.filter(Boolean).join(" ")}
        style={{ ...styleOf(place), "--w": `${width}px`, "--h": `${height}px` }}
        data-space={number}
        tabIndex={number === current ? 0 : -1}
        onFocus={() => setCurrent(number)}
        onClick={() => onPick(number)}
      >
        <span class="unseen">{label}</span>
        <span class="printed" aria-hidden="true">{face}</span>
      </button>
    );
  }

  return (
    <div
      ref={frame}
      class={`board ${plan.isSmall ? "small" : "large"}${plan.isLong ? " long" : ""}`}
      style={{ "--lane": `${plan.lane}px` }}
    >
      <div class="centre" style={styleOf(plan.centre)}>{centre}</div>
      <div role="group" class="spaces" aria-label={label} onKeyDown={step}>
        {plan.places.map(draw)}
      </div>
      {pieces?.(plan)}
    </div>
  );
}

/** The style sheets give the board its size, and the plan follows before anything is painted. */
function usePlan(size: number) {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(innerWidth);
  const [height, setHeight] = useState(innerHeight);
  useLayoutEffect(() => {
    const board = frame.current!;
    const observer = new ResizeObserver(() => {
      setWidth(board.clientWidth);
      setHeight(board.clientHeight);
    });
    observer.observe(board);
    return () => observer.disconnect();
  }, []);
  return { frame, plan: useMemo(() => planOf(size, width, height), [size, width, height]) };
}
