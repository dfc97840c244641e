/** The palette, outlines and brushes that give every picture one style. Light falls from the left. */
import type { JSX } from "preact";

export type Drawings = Record<string, () => JSX.Element>;

export const INK = "#1d1b3a";
export const SHADE = "#1d1b3a30";
export const GLOSS = "#ffffff80";
export const OWN = "currentColor";
export const WHITE = "#fff";
export const CREAM = "#fff3d6";
export const GOLD = "#ffcb38";
export const ORANGE = "#ff9330";
export const RED = "#f0444c";
export const PINK = "#ff8fc0";
export const PURPLE = "#9a66ee";
export const BLUE = "#3b8cf5";
export const SKY = "#8fdcff";
export const GREEN = "#35c06c";
export const BROWN = "#b8703c";
export const TAN = "#f2bd78";
export const SKIN = "#ffd2ab";
export const SILVER = "#d3daea";
export const SLATE = "#626aa0";

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 0 1 ${2 * rx} 0a${rx} ${ry} 0 0 1 ${-2 * rx} 0z`;
}

/** Equal circles, given as x, y, x, y and so on. */
export function dots(r: number, ...at: number[]): string {
  return at.map((x, i) => i % 2 ? "" : oval(x, at[i + 1], r)).join("");
}

export function rect(x: number, y: number, w: number, h: number, r = 0): string {
  const turn = (dx: number, dy: number) => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  return `M${x + r} ${y}h${w - 2 * r}${turn(r, r)}v${h - 2 * r}${turn(-r, r)}` +
    `h${2 * r - w}${turn(-r, -r)}v${2 * r - h}${turn(r, -r)}z`;
}

/** The point at a distance from a centre, a number of degrees clockwise from straight up. */
export function polar(x: number, y: number, r: number, degrees: number): [number, number] {
  const angle = degrees * Math.PI / 180;
  return [+(x + r * Math.sin(angle)).toFixed(2), +(y - r * Math.cos(angle)).toFixed(2)];
}

export function star(x: number, y: number, r: number, waist = 0.52): string {
  return `M${Array.from({ length: 10 }, (_, i) => polar(x, y, i % 2 ? r * waist : r, i * 36))}z`;
}

export function sparkle(x: number, y: number, r: number): string {
  const bend = `Q${x + r / 9} ${y - r / 9} ${x + r} ${y}Q${x + r / 9} ${y + r / 9} ${x} ${y + r}` +
    `Q${x - r / 9} ${y + r / 9} ${x - r} ${y}Q${x - r / 9} ${y - r / 9} ${x} ${y - r}`;
  return `M${x} ${y - r}${bend}z`;
}

/** An outlined shape. Its shade and its children are painted on the fill, under the outline. */
export function Shape(
  { d, fill, shade, w, children }: {
    d: string;
    fill: string;
    shade?: string;
    w?: number;
    children?: JSX.Element | JSX.Element[];
  },
): JSX.Element {
  if (!shade && !children) return <path d={d} fill={fill} stroke-width={w} />;
  return (
    <>
      <Flat d={d} fill={fill} />
      {children}
      {shade && <Flat d={shade} fill={SHADE} />}
      <path d={d} stroke-width={w} />
    </>
  );
}

export function Flat({ d, fill = INK }: { d: string; fill?: string }): JSX.Element {
  return <path d={d} fill={fill} stroke="none" />;
}

export function Line({ d, ink, w = 2 }: { d: string; ink?: string; w?: number }): JSX.Element {
  return <path d={d} stroke={ink} stroke-width={w} />;
}

/** A thick line with an outline of its own. */
export function Tube({ d, fill, w = 3 }: { d: string; fill: string; w?: number }): JSX.Element {
  return (
    <>
      <Line d={d} w={w + 4.6} />
      <Line d={d} ink={fill} w={w} />
    </>
  );
}

export function Shine({ d }: { d: string }): JSX.Element {
  return <Line d={d} ink="#ffffffb8" w={2.3} />;
}

export function Face({ x, y, size = 1 }: { x: number; y: number; size?: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})scale(${size})`}>
      <Flat d={oval(-10, 3.6, 2.6, 1.8) + oval(10, 3.6, 2.6, 1.8)} fill="#ff5d8f90" />
      <Flat d={oval(-6, -0.5, 2, 2.5) + oval(6, -0.5, 2, 2.5)} />
      <Flat d={dots(0.75, -6.6, -1.4, 5.4, -1.4)} fill={WHITE} />
      <Line d="M-3 3q3 3.6 6 0" w={1.8} />
    </g>
  );
}
