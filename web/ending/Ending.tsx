/** The end of a game, over the whole window: a show, and then its awards, ledger and ways on. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { goTo } from "../app/address.ts";
import { compact } from "../app/media.ts";
import { useWatched } from "../app/watched.ts";
import type { IconName } from "../art/Icon.tsx";
import type { Result } from "../game/protocol.ts";
import { enterGame } from "../game/starting.ts";
import { isOnSeveralDevices } from "../game/view.ts";
import { RepeatButton } from "../junior/RepeatButton.tsx";
import { keyFor } from "../net/keys.ts";
import { Button } from "../parts/Button.tsx";
import { Confetti } from "../parts/Confetti.tsx";
import { standingEvents, useRecord } from "../records/record.ts";
import { Chart } from "../table/Chart.tsx";
import { usePlay } from "../table/context.ts";
import { winnersInWords } from "../words/narration.ts";
import { AwardCards } from "./AwardCards.tsx";
import { useDrummingGuard } from "./drumming.ts";
import { honoursOf } from "./honours.tsx";
import { placesOf } from "./places.ts";
import { Podium, podiumPauses } from "./Podium.tsx";
import { savePoster } from "./poster.tsx";
import { useShow } from "./show.ts";
import { Standings } from "./Standings.tsx";
import { towerPauses, Towers } from "./Towers.tsx";

interface Props {
  result: Result;
  /** It has been put aside, for a look at the final board. */
  aside: boolean;
  onAside: (aside: boolean) => void;
}

export function Ending({ result, aside, onAside }: Props) {
  const play = usePlay();
  const { setting, view, words, say, junior, log, session, request, open } = play;
  const record = useRecord(setting.id);
  const events = useMemo(
    () => record ? standingEvents(record) : log.map(({ event }) => event),
    [record],
  );
  const places = useMemo(() => placesOf(result, setting.start!, events), [events]);
  const honours = useMemo(() => record ? honoursOf(play, record) : [], [record, words]);
  const { beat, isStill, skip } = useShow(junior ? towerPauses(result) : podiumPauses(places));
  const isTold = beat === Infinity;
  const guardButtons = useDrummingGuard(isTold && !aside);
  // A child who is still tapping Throw has not asked to miss the count.
  const guardCount = useDrummingGuard(junior && !isTold);
  const [forAdults, setForAdults] = useState(false);
  const isCompact = useWatched(compact);
  const isBarFull = isCompact || junior;
  const heading = useRef<HTMLHeadingElement>(null);
  // No button gets the focus unasked, so Enter can go on being pressed.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [aside]);
  useLayoutEffect(() => {
    if (isTold) session.playback.narrator.remark((words) => winnersInWords(words, result.winners));
  }, [isTold]);
  if (aside) return null;

  const isEarly = result.reason === "time" && view.clock?.left !== 0;
  const why = say(
    isEarly
      ? (view.last_round ? "ending.round_limit" : "ending.agreed")
      : `ending.${result.reason}`,
  );
  const length = view.turns > 0 ? ` ${say("ending.turns", { count: view.turns })}` : "";
  const caption = junior ? say("ending.party_over") : why + length;
  const history = events.flatMap((event) => event.type === "turn_ended" ? [event.worth] : []);

  const mayPlayAgain = view.creator || view.yours.length > 0;
  const toRematch = mayPlayAgain && isOnSeveralDevices(view) ? "join_rematch" : "go_to_rematch";

  async function rematch(): Promise<void> {
    const next = mayPlayAgain ? await request("agree_to_rematch") : { id: view.rematch! };
    // This device may have been given a newer key to the rematch meanwhile.
    if (next) enterGame(next.id, keyFor(next.id) ?? session.key);
  }

  const verdict = (
    <div class="verdict">
      {!isTold && <strong>{say(junior ? "ending.counting" : "ending.suspense")}</strong>}
      <h2 ref={heading} id="winner" class="awaited" tabIndex={-1}>
        {winnersInWords(words, result.winners)}
      </h2>
      <p class="awaited">{caption}</p>
    </div>
  );
  const way = (icon: IconName, label: string, onClick: () => void) => (
    <Button icon={icon} onClick={onClick}>
      <span>{label}</span>
    </Button>
  );
  const ways = (
    <>
      {way(
        "download",
        say("ending.save"),
        () => savePoster(play, { result, places, honours, caption }),
      )}
      {way("eye", say("ending.board"), () => onAside(true))}
      {way("home", say("menu.home"), () => goTo("/"))}
    </>
  );
  const review = way("chart", say("review.button"), () => open("review"));
  const marks = [isTold ? "told" : "telling", isStill && "still", forAdults && "for-adults"];
  return (
    <section
      class={["ending", ...marks].filter(Boolean).join(" ")}
      style={{ "--winners": result.winners.length }}
      aria-labelledby="winner"
      tabIndex={-1}
      onClickCapture={isTold ? guardButtons : guardCount}
      onClick={skip}
    >
      <div class="ending-scroll">
        {junior
          ? <Towers result={result} rosettes={honours} beat={beat}>{verdict}</Towers>
          : <Podium result={result} places={places} beat={beat}>{verdict}</Podium>}
        <div class="ending-bar">
          <p>{isTold ? words.text(play.edition.name) : say("ending.skip")}</p>
          {isTold && (mayPlayAgain || view.rematch) && (
            <Button kind="primary" icon="repeat" onClick={rematch}>
              {say(view.rematch ? `ending.${toRematch}` : "ending.rematch")}
            </Button>
          )}
          {isTold && !isBarFull && review}
          {isTold && !junior && ways}
          {isTold && junior && (
            <>
              <RepeatButton onClick={() => session.playback.narrator.repeat()} />
              <Button icon="chart" pressed={forAdults} onClick={() => setForAdults(!forAdults)}>
                {say("ending.adults")}
              </Button>
            </>
          )}
        </div>
        {isTold && !junior && honours.length > 0 && <AwardCards honours={honours} />}
        {isTold && (
          <div class="ledger" hidden={junior && !forAdults}>
            <Standings result={result} places={places} events={events} />
            {record && history.length > 1 && (
              <Chart
                title={say("ending.chart")}
                history={[...history, result.scores]}
                format={words.brief}
              />
            )}
            <div class="row">
              {junior && ways}
              {isBarFull && review}
              {way("lock", say("fair.title"), () => open("dice"))}
            </div>
          </div>
        )}
      </div>
      {isTold && !isStill && <Confetti />}
    </section>
  );
}
