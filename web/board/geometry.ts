/** Where the spaces go on a board of any shape, in pixels. GO is bottom right, and play is clockwise. */

export const SIDES = ["bottom", "left", "top", "right"] as const;
export type Side = typeof SIDES[number];

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Place extends Box {
  /** A corner belongs to the side that starts at it. */
  side: Side;
  isCorner: boolean;
}

export interface Plan {
  width: number;
  height: number;
  /** The width of the pieces' lane, which runs round the outside of the spaces. */
  lane: number;
  /** Too small for names on the spaces. */
  isSmall: boolean;
  /** It has more spaces than the usual board. */
  isLong: boolean;
  centre: Box;
  places: Place[];
}

const SMALLEST_WITH_NAMES = 560;
/** What that grows by, with each space that a side has more than usual. */
const FOR_EACH_MORE = 14;
/** On a board of few spaces, a deeper ring would leave no room in the middle for the prompt. */
const DEEPEST = 0.19;
/** The spaces of a longer side get thinner but no shallower, or their names would not fit. */
const USUAL_SIDE = 9;

export function planOf(size: number, width: number, height: number): Plan {
  const least = Math.min(width, height);
  const between = Math.ceil(size / 4) - 1;
  const isSmall = least < SMALLEST_WITH_NAMES + FOR_EACH_MORE * Math.max(0, between - USUAL_SIDE);
  const hasFew = between < 7;
  const lane = Math.round(Math.max(hasFew ? 26 : 22, least * (hasFew ? 0.058 : 0.048)));
  const ratio = hasFew ? 1.15 : isSmall ? 1.45 : 1.7;
  const share = ratio / (Math.min(between, USUAL_SIDE) + 2 * ratio);
  /** Words need about the same room on any board, so part of a large one's depth is fixed. */
  function depth(length: number, forWords: number): number {
    const ring = (isSmall ? least : length) - 2 * lane;
    return Math.round(
      Math.min(DEEPEST * ring, isSmall ? share * ring : 0.85 * share * ring + forWords),
    );
  }
  const [x, y] = [lane + depth(width, hasFew ? 18 : 32), lane + depth(height, hasFew ? 22 : 27)];
  const centre = { x, y, width: width - 2 * x, height: height - 2 * y };
  const isLong = between > USUAL_SIDE;
  return { width, height, lane, isSmall, isLong, centre, places: ring(size, centre, lane) };
}

/** How many spaces lie between the corners, on each of the `SIDES`. */
export function sideLengths(size: number): number[] {
  const corner = (turn: number) => Math.round(turn * size / 4);
  return SIDES.map((_, turn) => corner(turn + 1) - corner(turn) - 1);
}

function ring(size: number, centre: Box, lane: number): Place[] {
  return SIDES.flatMap((side, turn) => {
    const count = sideLengths(size)[turn];
    const columns = (count: number) => cuts(lane, centre.x, centre.width, count);
    const rows = (count: number) => cuts(lane, centre.y, centre.height, count);
    return Array.from({ length: count + 1 }, (_, along) => {
      const [[x, width], [y, height]] = {
        bottom: [columns(count)[count + 1 - along], rows(1)[2]],
        left: [columns(1)[0], rows(count)[count + 1 - along]],
        top: [columns(count)[along], rows(1)[0]],
        right: [columns(1)[2], rows(count)[along]],
      }[side];
      return { x, y, width, height, side, isCorner: along === 0 };
    });
  });
}

/** The start and length of a corner, of `count` spaces and of the next corner, in whole pixels. */
function cuts(lane: number, start: number, length: number, count: number): [number, number][] {
  const between = Array.from({ length: count + 1 }, (_, cut) => start + length * cut / count);
  const lines = [lane, ...between, 2 * start + length - lane].map(Math.round);
  return lines.slice(1).map((end, cut) => [lines[cut], end - lines[cut]]);
}

export function isLevel(side: Side): boolean {
  return side === "bottom" || side === "top";
}

export function styleOf({ x, y, width, height }: Box): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}
