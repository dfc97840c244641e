/** Any game, step by step, with a slider. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { goTo } from "../app/address.ts";
import { compact } from "../app/media.ts";
import { useWatched } from "../app/watched.ts";
import { Board } from "../board/Board.tsx";
import { Scene } from "../board/Scene.tsx";
import { Review } from "../coach/Review.tsx";
import type { GameRecord } from "../game/protocol.ts";
import { Button } from "../parts/Button.tsx";
import { type DialogName, GameContext } from "../table/context.ts";
import { Log } from "../table/Log.tsx";
import { NamedDialog } from "../table/NamedDialog.tsx";
import { Players } from "../table/Players.tsx";
import { useDisplayOf } from "../table/display.ts";
import { linesOf } from "../words/story.ts";
import { DownloadButton } from "./DownloadButton.tsx";
import { PlayFromHere } from "./PlayFromHere.tsx";
import { Timeline } from "./timeline.ts";
import { entriesOf, useRecord } from "./record.ts";

const STEP_TIME = 900;

interface Props {
  game: string;
  /** Where closing it leads. */
  exit: string;
  /** The step to start at. */
  at: number;
}

export function Replay({ game, exit, at }: Props) {
  const record = useRecord(game);
  return record ? <Stepping record={record} exit={exit} at={at} /> : null;
}

function Stepping({ record, exit, at }: Omit<Props, "game"> & { record: GameRecord }) {
  const timeline = useMemo(() => new Timeline(record), [record]);
  const isCompact = useWatched(compact);
  const [seq, setSeq] = useState(Math.min(at, record.steps.length));
  const [running, setRunning] = useState(false);
  const [inspected, setInspected] = useState<number | null>(null);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const display = useDisplayOf(record, timeline.after(seq));
  const { say, words, edition, junior } = display;
  const last = record.steps.length;
  const go = (to: number) => setSeq(Math.max(0, Math.min(last, to)));
  const close = () => setDialog(null);
  useEffect(() => {
    if (!running) return;
    if (seq === last) return setRunning(false);
    const timer = setTimeout(() => go(seq + 1), STEP_TIME);
    return () => clearTimeout(timer);
  }, [running, seq]);
  const where = say("replay.step", { number: seq, count: last });
  const story = linesOf(words, entriesOf(record.steps.slice(Math.max(0, seq - 1), seq)));
  const controls = (
    <section class="prompt replay" aria-label={say("replay.title")}>
      <p class="status">{where}</p>
      <input
        type="range"
        aria-label={say("replay.title")}
        aria-valuetext={[`${where}.`, ...story.map(({ sentence }) => sentence)].join(" ")}
        max={last}
        value={seq}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <div class="row">
        <Button icon="back" repeats label={say("replay.back")} onClick={() => go(seq - 1)} />
        <Button
          icon={running ? "pause" : "play"}
          label={say(running ? "party.pause" : "replay.play")}
          onClick={() => (seq === last && go(0), setRunning(!running))}
        />
        <Button icon="next" repeats label={say("replay.forward")} onClick={() => go(seq + 1)} />
        <PlayFromHere seq={seq} />
      </div>
    </section>
  );
  return (
    <GameContext.Provider value={display}>
      <main
        class={`table ${isCompact ? "compact" : "wide"} ${junior ? "junior" : ""}`}
        data-speed="fast"
      >
        <div class="toolbar">
          <h1>{say("replay.of", { name: words.text(edition.name) })}</h1>
          <Button
            kind="tool"
            icon="lock"
            label={say("fair.title")}
            onClick={() => setDialog("dice")}
          />
          {record.seed && (
            <Button
              kind="tool"
              icon="chart"
              label={say("review.title")}
              onClick={() => setDialog("review")}
            />
          )}
          <Button kind="tool" icon="close" label={say("page.close")} onClick={() => goTo(exit)} />
        </div>
        <Board onPick={(space) => setInspected(space === inspected ? null : space)}>
          <Scene inspected={inspected} onClose={() => setInspected(null)} />
          {!isCompact && controls}
        </Board>
        <Players />
        <div class="panels">
          <Log />
          <div class="row download">
            <DownloadButton />
          </div>
        </div>
        {isCompact && controls}
        {dialog === "review"
          ? <Review onClose={close} onJump={(to) => (close(), setRunning(false), go(to))} />
          : dialog && <NamedDialog name={dialog} onClose={close} />}
      </main>
    </GameContext.Provider>
  );
}
