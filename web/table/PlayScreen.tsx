/** A game in play: the board, the next step, the players and their deeds. */

import { useEffect, useState } from "preact/hooks";
import { compact } from "../app/media.ts";
import { preferences } from "../app/preferences.ts";
import { useWatched } from "../app/watched.ts";
import { Board } from "../board/Board.tsx";
import { Payment } from "../board/Payment.tsx";
import { Scene } from "../board/Scene.tsx";
import { useAdvice } from "../coach/advice.ts";
import { Chance } from "../coach/Chance.tsx";
import { useOdds } from "../coach/Odds.tsx";
import { Prompt } from "../decisions/Prompt.tsx";
import { useQuietEnding } from "../decisions/quietTurn.ts";
import { Ending } from "../ending/Ending.tsx";
import type { Session } from "../game/session.ts";
import { choicesLike } from "../game/view.ts";
import { countGame } from "../home/family.ts";
import { FinishOffer } from "../junior/FinishOffer.tsx";
import { HandsPrompt } from "../junior/HandsPrompt.tsx";
import { MomentScene } from "../moments/MomentScene.tsx";
import { Button } from "../parts/Button.tsx";
import { Connection } from "../parts/Connection.tsx";
import { notifyRefusal } from "../parts/Notice.tsx";
import { useAttention } from "../party/attention.ts";
import { Presence } from "../party/Presence.tsx";
import { Votes } from "../party/Votes.tsx";
import { Announcer } from "../senses/Announcer.tsx";
import { useFocusKept } from "../senses/focus.ts";
import { Questions } from "../senses/Questions.tsx";
import { hasChat } from "../talk/room.ts";
import { Reacting, TableTalk } from "../talk/TableTalk.tsx";
import { useDraft } from "../trade/draft.ts";
import { useRemarks } from "../trade/remarks.ts";
import { allowsTrading, openingTerms } from "../trade/terms.ts";
import { TradeScreen } from "../trade/TradeScreen.tsx";
import { type DialogName, GameContext, type Play } from "./context.ts";
import { useDisplayOf } from "./display.ts";
import { useInspection } from "./inspection.ts";
import { NamedDialog } from "./NamedDialog.tsx";
import { useOwnSeat } from "./ownSeat.ts";
import { Panels, usePanels } from "./Panels.tsx";
import { Players } from "./Players.tsx";
import { Toolbar } from "./Toolbar.tsx";

export function PlayScreen({ session }: { session: Session }) {
  const shown = useWatched(session.playback.shown);
  const awaited = useWatched(session.awaited);
  const lost = useWatched(session.feed.lost);
  const slow = useWatched(session.slow);
  const isCompact = useWatched(compact);
  const { speed } = useWatched(preferences);
  const display = useDisplayOf(session.setting, shown);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const [picked, setPicked] = useState<number | null>(null);
  const [aside, setAside] = useState(false);
  const [inspected, setInspected] = useInspection(session);
  const trading = useDraft();
  const panels = usePanels(display.junior);
  const { view, position, scene } = shown;
  const me = useOwnSeat(view);
  const ownDeeds = me !== null && !position.players[me].out ? me : null;
  const seat = picked ?? ownDeeds ?? view.result?.winners[0] ?? position.turn;
  const advice = useAdvice(session, shown);
  const isOccupied = trading.draft !== null || (panels.canClose && panels.open === "deeds");
  const isEnding = useQuietEnding(session, shown, isOccupied);
  const playing = shown.playing || isEnding;
  const busy = playing || view.seq < awaited;
  const refuse = notifyRefusal(display.words);
  const odds = useOdds(session, view, refuse);

  useFocusKept();
  useAttention(display, view);
  useRemarks(display, view);
  useEffect(() => setPicked(null), [me]);
  // At once, since the host may delete the game before this device is back at the first screen.
  useEffect(() => void (view.result && countGame(session.setting.id)), [view.result === null]);
  // The lobby may have been scrolled.
  useEffect(() => scrollTo(0, 0), []);

  const play: Play = {
    ...display,
    session,
    view,
    advice,
    playing,
    act: (action) => session.act(action).then(() => true, refuse),
    answer: (...actions) => {
      if (isCompact) panels.close();
      return session.answer(view, actions).catch(refuse);
    },
    request: (operation, asking) => session.request(operation, asking).catch(refuse),
    open: setDialog,
    draft: trading.open,
    showDeeds: (seat) => (setPicked(seat), panels.show("deeds")),
  };
  const trader = [seat, me].find((own) => view.yours.includes(own!) && !position.players[own!].out);
  const onTrade = !view.result && allowsTrading(display) && trader !== undefined
    ? () => trading.resume(openingTerms(position, trader!, seat))
    : undefined;
  const commands = {
    deeds: () => (setPicked(null), panels.show("deeds")),
    log: () => panels.show("log"),
    chat: () => hasChat(view) && panels.show("chat"),
    trade: () => onTrade?.(),
    rules: () => setDialog("rules"),
  };
  const isOver = view.result !== null && !busy;
  const subject = position.auction?.lot ?? (playing ? null : view.decision?.space) ?? null;
  const space = typeof subject === "number" ? subject : null;
  const options = busy ? [] : choicesLike(view, { type: "choose_space" });
  const lit = [space, inspected, scene.target, ...options.map(({ action }) => action.space)];
  const asking = scene.hands ? <HandsPrompt work={scene.hands} /> : <Prompt />;
  const next = !isOver
    ? asking
    : aside && (
      <section class="prompt" aria-label={display.say("prompt.label")}>
        <div class="row answers">
          <Button kind="primary" onClick={() => setAside(false)}>
            {display.say("table.result")}
          </Button>
        </div>
      </section>
    );

  function pick(space: number): void {
    const option = options.find(({ action }) => action.space === space);
    if (option) play.answer(option.action);
    else if (shown.playing) session.playback.touch(space);
    else setInspected(space === inspected ? null : space);
  }

  const marks = [
    display.junior && "junior",
    display.junior && !panels.open && "purses",
    isCompact ? "compact" : "wide",
    isOver && "over",
  ];
  return (
    <GameContext.Provider value={play}>
      <main
        class={["table live", ...marks].filter(Boolean).join(" ")}
        data-speed={speed}
        data-seq={busy ? undefined : view.seq}
        onClick={({ target }) =>
          shown.playing && !(target as Element).closest("button, dialog, label, .talk, .glimpse") &&
          session.playback.touch()}
        onKeyDown={({ key }) => key === "Escape" && (setInspected(null), panels.close())}
      >
        <div class="in-play" inert={isOver && !aside}>
          <Toolbar />
          {display.junior && <FinishOffer />}
          <Board
            facts={view.facts}
            lit={lit.flatMap((space) => space ?? [])}
            odds={odds}
            onPick={pick}
            beside={(piece) => <Reacting key={`reacting ${piece.seat}`} {...piece} />}
          >
            <Scene
              facts={view.facts}
              subject={space}
              inspected={inspected}
              isTold={playing}
              onClose={() => setInspected(null)}
            />
            {!isCompact && next}
          </Board>
          <Questions seat={seat} commands={commands} />
          <Players
            me={me}
            onPick={play.showDeeds}
            badges={(seat) => (
              <>
                <Presence seat={seat} />
                <Chance seat={seat} />
              </>
            )}
          />
          {isCompact && next}
          <Panels {...{ panels, seat, me, onTrade }} onDeeds={commands.deeds} />
        </div>
        {isOver && <Ending result={view.result!} {...{ aside, onAside: setAside }} />}
        <TableTalk panels={panels} isCovered={isOver && !aside} />
        <Votes
          words={display.words}
          view={view}
          onVote={(body) => play.request("cast_vote", { body })}
        />
        <Announcer />
        <Connection lost={lost || slow} />
        {scene.payment && <Payment paid={scene.payment} />}
        {scene.moment && <MomentScene moment={scene.moment} />}
        {dialog && <NamedDialog name={dialog} onClose={() => setDialog(null)} />}
        {onTrade && trading.draft && <TradeScreen draft={trading.draft} onClose={trading.close} />}
      </main>
    </GameContext.Provider>
  );
}
