/** A figure for each player over time. Each line ends in its player's token. */

import { TokenPicture } from "../art/Picture.tsx";
import { ChartCursor } from "./ChartCursor.tsx";
import { useDisplay } from "./context.ts";
import { ticks } from "./ticks.ts";

const MOST_POINTS = 300;
/** In percent of the height: tokens that end closer than this stand in a row. */
const CLOSE = 14;

interface Props {
  title: string;
  /** Everyone's figure at each moment. */
  history: number[][];
  format: (figure: number) => string;
  /** Moments to number. */
  marks?: number[];
  /** The turn of each moment, unless they are the ends of the turns and then the result. */
  turns?: number[];
  /** The most that a figure can be. Without it, the chart is as high as the highest. */
  top?: number;
  /** Says what picking a moment does. */
  hint?: string;
  onPick?: (moment: number) => void;
}

export function Chart({ title, history, format, marks = [], hint, onPick, ...given }: Props) {
  const { tokens, say, words } = useDisplay();
  const stride = Math.ceil(history.length / MOST_POINTS);
  const peaks = tokens.map((_, seat) =>
    history.reduce((most, moment) => Math.max(most, moment[seat]), 0)
  );
  const top = given.top ?? (Math.max(...peaks) || 1);
  const levels = given.top ? [0, 1, 2, 3, 4].map((quarter) => quarter * top / 4) : ticks(top, 4);
  const turns = given.turns ?? history.map((_, moment) => Math.min(moment + 1, history.length - 1));
  const numbered = ticks(turns.at(-1)!, 6).filter((turn) => turn > turns[0]);
  const x = (moment: number) => 100 * moment / Math.max(1, history.length - 1);
  // A player who is out has no line after that.
  const lines = tokens.map((_, seat) => {
    const end = Math.min(
      history.findLastIndex((moment) => moment[seat] > 0) + 1,
      history.length - 1,
    );
    return history.flatMap((moment, place) =>
      place === end || (place < end && place % stride === 0)
        ? { x: x(place), y: 100 * (1 - moment[seat] / top) }
        : []
    );
  });
  const ends = lines.map((line) => line.at(-1)!);
  const summary = peaks.map((peak, player) =>
    say("chart.peaked", { player, figure: format(peak) })
  );
  return (
    <figure class="chart">
      <figcaption>
        <span>{title}</span>
        <span>{hint ?? say("chart.peak", { figure: format(top) })}</span>
      </figcaption>
      <div class="axes" style={{ "--figure": `${format(levels.at(-1)!).length}ch` }}>
        <div class="plot" role="img" aria-label={summary.join(" ")}>
          {levels.map((level) => (
            <i key={level} style={{ bottom: `${100 * level / top}%` }}>
              <small>{format(level)}</small>
            </i>
          ))}
          <small class="unit">{say("chart.turn")}</small>
          {numbered.map((turn) => (
            <small
              key={turn}
              style={{ left: `${x(turns.findIndex((one) => one >= turn))}%` }}
            >
              {words.number(turn)}
            </small>
          ))}
          {marks.map((moment, place) => (
            <b key={moment} style={{ left: `${x(moment)}%` }}>{place + 1}</b>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            {lines.map((line, seat) => (
              <polyline
                key={seat}
                stroke={tokens[seat].colour}
                points={line.map(({ x, y }) => `${x},${y}`).join(" ")}
              />
            ))}
          </svg>
          {ends.map(({ x, y }, seat) => {
            const behind = ends.slice(0, seat).filter((end) =>
              end.x === x && Math.abs(end.y - y) < CLOSE
            ).length;
            return (
              <span
                key={seat}
                style={{ left: `${x}%`, top: `${y}%`, marginLeft: `${-1.6 * behind}em` }}
              >
                <TokenPicture token={tokens[seat]} />
              </span>
            );
          })}
        </div>
        {onPick && (
          <ChartCursor label={`${title}. ${hint}`} {...{ history, turns, format, onPick }} />
        )}
      </div>
    </figure>
  );
}
