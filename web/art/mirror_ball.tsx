/** A mirror ball: a sphere of tiles, each as bright as the light that it catches. */
import {
  type Drawings,
  Flat,
  GLOSS,
  GOLD,
  Line,
  oval,
  PINK,
  rect,
  Shape,
  SKY,
  sparkle,
  WHITE,
} from "./kit.tsx";

const RADIUS = 26;
const ROWS = 12;
const COLUMNS = 12;
const GLASS = ["#4a4f9e", "#6a72c4", "#8f9be0", "#b6c2f2", "#dde5ff", "#fff"];
const GLINTS = [PINK, SKY, "#ffe08a", "#c9a4ff"];

/** A corner of a tile, on the sphere as it is seen from straight ahead. */
function corner(row: number, column: number): string {
  const down = Math.PI * row / ROWS;
  const x = 32 - RADIUS * Math.sin(down) * Math.cos(Math.PI * column / COLUMNS);
  return `${x.toFixed(2)} ${(35 - RADIUS * Math.cos(down)).toFixed(2)}`;
}

/** All the tiles of each colour, as one path. */
function tiles(): [string, string][] {
  const paths = new Map<string, string>();
  let seed = 1974;
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      seed = seed * 16807 % 2147483647;
      const light = 5.4 - Math.hypot(row - 3.8, column - 3.8) * 0.6 + (seed % 100 - 50) / 38;
      const fill = GLINTS[seed % 29] ?? GLASS[Math.max(0, Math.min(5, Math.round(light)))];
      const tile = [[0, 0], [0, 1], [1, 1], [1, 0]].map(([r, c]) => corner(row + r, column + c));
      paths.set(fill, `${paths.get(fill) ?? ""}M${tile}z`);
    }
  }
  return [...paths];
}

const TILES = tiles();

export const MIRROR_BALL: Drawings = {
  mirror_ball: () => (
    <>
      <Line d="M32 .8V7" ink={GOLD} w={1.4} />
      <Shape d={rect(28, 5.5, 8, 5, 1.5)} fill={GOLD} w={1.4} />
      <g stroke="#343878" stroke-width=".4">
        {TILES.map(([fill, d]) => <path key={fill} d={d} fill={fill} />)}
      </g>
      <Line d={oval(32, 35, RADIUS + 0.3)} w={1.6} />
      <Flat d={oval(20, 23, 6.5) + oval(20, 23, 4)} fill={GLOSS} />
      <Flat d={sparkle(20, 23, 11) + sparkle(47, 45, 6)} fill={WHITE} />
      <Flat
        d={sparkle(56, 11, 6) + sparkle(6, 56, 4.5) + sparkle(7, 10, 3) + sparkle(59, 58, 2.5)}
        fill={GOLD}
      />
    </>
  ),
};
