/** The first screen itself: the games to resume, and a new one ready to start. */

import { useEffect, useState } from "preact/hooks";
import { goTo, path, useDetour } from "../app/address.ts";
import { useLook } from "../app/look.ts";
import { useWatched } from "../app/watched.ts";
import { Picture } from "../art/Picture.tsx";
import { BackUpButton, BackupReport, RestoreButton } from "../backups/Backups.tsx";
import { PositionEditor } from "../editor/PositionEditor.tsx";
import { tokenOf } from "../game/edition.ts";
import type { Offerings, Summary } from "../game/protocol.ts";
import { startGame } from "../game/starting.ts";
import { Challenge } from "../junior/Challenge.tsx";
import type { Refusal } from "../net/asking.ts";
import { host } from "../net/host.ts";
import { Button } from "../parts/Button.tsx";
import { notify, notifyRefusal } from "../parts/Notice.tsx";
import { useOneAtATime } from "../parts/oneAtATime.ts";
import { Switch } from "../parts/Options.tsx";
import { LanguageChoice } from "../parts/LanguageChoice.tsx";
import { OpenRecord } from "../records/OpenRecord.tsx";
import { prepareSpeech } from "../senses/speech.ts";
import { Wording } from "../words/wording.ts";
import { deleteBoard, isBoardId } from "../workshop/boards.ts";
import { keepDraft } from "../workshop/drafts.ts";
import { EditionChoice } from "./EditionChoice.tsx";
import { EditionTools } from "./EditionTools.tsx";
import { FamilyTable } from "./FamilyTable.tsx";
import { HouseRules, RoundsChoice, VariantChoice } from "./HouseRules.tsx";
import {
  firstPlan,
  forEdition,
  keepPlan,
  newGameFrom,
  PERSON,
  usualCash,
  withSoundNumbers,
  wrongNumber,
} from "./plan.ts";
import { SavedGames } from "./SavedGames.tsx";
import { Seats } from "./Seats.tsx";

/** The editor has an address, so that a reload comes back to it. */
const EDITOR = "/#position";

interface Props {
  offerings: Offerings;
  games: Summary[];
  hasBoards: boolean;
  onGameRemoved: (id: string) => void;
  onBoardRemoved: (id: string) => void;
  onRestored: () => Promise<void>;
}

export function Setup(
  { offerings, games, hasBoards, onGameRemoved, onBoardRemoved, onRestored }: Props,
) {
  const [plan, setPlan] = useState(() => firstPlan(offerings));
  const [detour, setDetour] = useDetour<"challenge">();
  const address = useWatched(path);
  const alone = useOneAtATime();
  const back = () => history.back();
  const chosen = offerings.editions.find(({ id }) => id === plan.edition)!;
  const { data: edition, rules: usual } = chosen;
  // The host has not seen it, so it goes along with the request.
  const isBrought = !offerings.owner && isBoardId(chosen.id);
  const board = isBrought ? { id: chosen.id, data: edition } : undefined;
  const words = new Wording(edition);
  const { say } = words;
  const wrong = plan.seats.some(({ cash }) => Number.isNaN(cash))
    ? "cash"
    : wrongNumber(plan.rules);
  const blocked = wrong &&
    (wrong === "minutes" || wrong === "cash"
      ? say(`home.mend.${wrong}`)
      : say("home.mend.house_rule", { name: say(`house.${wrong}`) }));
  const settled = { ...plan, rules: withSoundNumbers(plan.rules, usual) };
  const newGame = newGameFrom(words, settled);
  const children = newGame.seats.flatMap(({ name, token }, seat) =>
    plan.seats[seat].kind === PERSON ? { seat, name: name!, token: tokenOf(edition, token!) } : []
  );
  useLook(edition.look);
  useEffect(() => void (edition.family === "junior" && prepareSpeech()), [edition]);

  function start(first?: number): void {
    keepPlan(settled);
    alone(() =>
      startGame({ ...newGame, first }, board).catch((error: Refusal) => {
        if (detour && !error.unanswered) back();
        notify(words.refusal(error));
      })
    );
  }

  function edit(): void {
    keepPlan(settled);
    goTo(EDITOR);
  }

  async function remove(): Promise<void> {
    await deleteBoard(offerings.owner, chosen.id);
    keepDraft(chosen.id, undefined);
    setPlan((plan) => ({ ...plan, ...forEdition(offerings.editions[0], plan.seats) }));
    onBoardRemoved(chosen.id);
  }

  if (address === EDITOR && !wrong) {
    const editions = offerings.editions;
    return <PositionEditor {...{ editions, board }} plan={settled} onClose={() => goTo("/")} />;
  }
  if (detour === "challenge") {
    return (
      <Challenge
        edition={edition}
        players={children}
        onDone={start}
        onCancel={back}
      />
    );
  }
  const hasChallenge = edition.family === "junior" && children.length > 0;
  const rules = {
    words,
    rules: plan.rules,
    onChange: (rules: typeof plan.rules) => setPlan({ ...plan, rules }),
  };
  return (
    <main class="home">
      <div class="masthead">
        <h1>
          <Picture name="go" />passgo
        </h1>
        <LanguageChoice />
      </div>
      <SavedGames offerings={offerings} games={games} onRemoved={onGameRemoved} />
      <EditionChoice
        editions={offerings.editions}
        chosen={plan.edition}
        onChoose={(offered) => setPlan({ ...plan, ...forEdition(offered, plan.seats) })}
      />
      <EditionTools
        edition={chosen}
        onLeave={() => keepPlan(settled)}
        onDelete={() => remove().catch(notifyRefusal(words))}
      />
      <div class="setup">
        <Seats
          words={words}
          bots={offerings.bots}
          seats={plan.seats}
          usualCash={usualCash(edition, settled.rules, plan.seats.length)}
          onChange={(seats) => setPlan({ ...plan, seats })}
        />
        <section class="card" aria-labelledby="rules-heading">
          <h2 id="rules-heading">{say("table.rules")}</h2>
          <VariantChoice {...rules} />
          <div>
            <RoundsChoice {...rules} />
            <Switch
              label={say("advice.switch")}
              value={plan.coach}
              onChange={(coach) => setPlan({ ...plan, coach })}
            />
            <Switch
              label={say("home.own_dice")}
              value={plan.dice === "manual"}
              onChange={(on) => setPlan({ ...plan, dice: on ? "manual" : "auto" })}
            />
          </div>
          {edition.family === "classic" && <HouseRules {...rules} />}
        </section>
      </div>
      <div class="row start">
        <Button kind="primary" icon="play" action="start" blocked={blocked} onClick={() => start()}>
          {say(newGame.seats.some(({ open }) => open) ? "home.invite" : "home.start")}
        </Button>
        {hasChallenge && (
          <Button
            icon="deeds"
            blocked={blocked}
            onClick={() => setDetour("challenge")}
          >
            {say("home.challenge")}
          </Button>
        )}
      </div>
      <div class="row tools">
        <Button
          icon="settings"
          blocked={blocked}
          onClick={edit}
        >
          {say("editor.title")}
        </Button>
        <OpenRecord />
        {offerings.owner && (games.length > 0 || hasBoards) && <BackUpButton />}
        {offerings.owner && <RestoreButton onRestored={onRestored} />}
      </div>
      <BackupReport />
      <FamilyTable games={games} />
      {!host.isServer && <p class="quiet small-print">{say("refusal.needs_server")}</p>}
      <p class="quiet small-print">{say("home.unofficial")}</p>
    </main>
  );
}
