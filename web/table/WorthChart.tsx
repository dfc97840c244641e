/** Everyone's worth, turn by turn. Each line ends in its player's token. */

import { Picture } from "../art/Picture.tsx";
import { useSight } from "./context.ts";

const [WIDTH, HEIGHT] = [100, 40];
const MOST_POINTS = 300;

/** `history` has everyone's worth at each moment. */
export function WorthChart({ history }: { history: number[][] }) {
  const { tokens, words, say } = useSight();
  const stride = Math.ceil(history.length / MOST_POINTS);
  const moments = history.filter((_, turn) => turn % stride === 0 || turn === history.length - 1);
  const top = Math.max(1, ...moments.flat());
  const x = (moment: number) => moment / (moments.length - 1) * WIDTH;
  const y = (worth: number) => (1 - worth / top) * HEIGHT;
  /** A player who is out has no line after that. */
  const line = (seat: number) => {
    const worths = moments.map((moment) => moment[seat]);
    return worths.slice(0, worths.findLastIndex((worth) => worth > 0) + 2);
  };
  return (
    <figure class="chart">
      <figcaption>
        <span>{say("ending.chart")}</span>
        <span>{say("ending.peak", { amount: top })}</span>
      </figcaption>
      <div class="plot" role="img" aria-label={summary()}>
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
          {tokens.map(({ colour }, seat) => (
            <polyline
              key={seat}
              stroke={colour}
              points={line(seat).map((worth, moment) => `${x(moment)},${y(worth)}`).join(" ")}
            />
          ))}
        </svg>
        {tokens.map(({ picture, colour }, seat) => {
          const worths = line(seat);
          const top = `${100 * y(worths.at(-1)!) / HEIGHT}%`;
          // Tokens that end close together stand in a row.
          const behind = tokens.filter((_, other) =>
            other < seat && line(other).length === worths.length &&
            Math.abs(y(line(other).at(-1)!) - y(worths.at(-1)!)) < HEIGHT / 7
          ).length;
          return (
            <span
              key={seat}
              style={{ left: `${x(worths.length - 1)}%`, top, marginLeft: `${-1.6 * behind}em` }}
            >
              <Picture name={picture} colour={colour} />
            </span>
          );
        })}
      </div>
    </figure>
  );

  function summary(): string {
    return tokens.map((_, player) => {
      const amount = history.reduce((most, moment) => Math.max(most, moment[player]), 0);
      return words.say("ending.peaked", { player, amount });
    }).join(" ");
  }
}
