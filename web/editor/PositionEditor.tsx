/** Setting up a position, to play on from or to save for `passgo simulate --from`. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { compact } from "../app/media.ts";
import { saveFile } from "../app/saving.ts";
import { useWatched } from "../app/watched.ts";
import { Board } from "../board/Board.tsx";
import type { Board as OwnBoard, OfferedEdition } from "../game/protocol.ts";
import { startGame } from "../game/starting.ts";
import { newGameFrom, type Plan } from "../home/plan.ts";
import { ask, type Refusal } from "../net/asking.ts";
import { inBase64 } from "../net/base64.ts";
import { useLatest } from "../net/latestAnswer.ts";
import { Button } from "../parts/Button.tsx";
import { FileButton } from "../parts/FileButton.tsx";
import { GraveButton } from "../parts/GraveButton.tsx";
import { notify, notifyRefusal } from "../parts/Notice.tsx";
import { Amount, Choose } from "../parts/Options.tsx";
import { GameContext } from "../table/context.ts";
import { useDisplayOf } from "../table/display.ts";
import { Wording } from "../words/wording.ts";
import { blank, draftFor, essentials, keepDraft, withPlayer } from "./draft.ts";
import { PlayerForm } from "./PlayerForm.tsx";
import { SpaceForm } from "./SpaceForm.tsx";

interface Props {
  editions: OfferedEdition[];
  plan: Plan;
  /** The plan's edition, if the host does not offer it. */
  board?: OwnBoard;
  onClose: () => void;
}

export function PositionEditor({ editions, plan, board, onClose }: Props) {
  const editionOf = (wanted: string) => editions.find(({ id }) => id === wanted)?.data;
  const edition = editionOf(plan.edition)!;
  const nameless = new Wording(edition);
  const newGame = newGameFrom(nameless, plan);
  const [position, onChange] = useState(() => draftFor(nameless, plan));
  useLayoutEffect(() => keepDraft(plan, position), [position]);
  const [space, setSpace] = useState<number | null>(null);
  const isCompact = useWatched(compact);
  const setting = useMemo(
    () => ({
      ...newGame,
      id: "",
      data: edition,
      dice: "auto" as const,
      start: null,
      opening: null,
      commitment: null,
    }),
    [`${position.players.map(({ name, token }) => [name, token])}`],
  );
  const display = useDisplayOf(setting, { position, scene: {}, log: [] });
  const { words, say, junior } = display;
  const refuse = notifyRefusal(words);
  const isMistyped = [position.pot, ...position.players.map(({ cash }) => cash)].some(Number.isNaN);
  const objection = useLatest(
    async () =>
      isMistyped
        ? null
        : await check(essentials(position)).then(() => null, (error: Refusal) => error),
    [position],
  );

  async function check(given: object) {
    const file = given instanceof Blob ? given : new Blob([JSON.stringify(given)]);
    return board
      ? ask("check_position_on_board", { body: { board, position: await inBase64(file) } })
      : ask("check_position", { body: file });
  }

  /** A file may have more players than were seated, and they then play on this screen. */
  function play(): void {
    const seats = position.players.map((_, seat) =>
      newGame.seats[seat]?.open ? { open: true } : { bot: newGame.seats[seat]?.bot }
    );
    const game = { ...newGame, rules: position.rules, seats, position: essentials(position) };
    startGame(game, board).catch(refuse);
  }

  async function save(): Promise<void> {
    const { saved_as: edition } = await check(essentials(position));
    const text = JSON.stringify({ ...essentials(position), edition }, null, 2);
    saveFile("position.json", new Blob([text], { type: "application/json" }));
  }

  async function open(file: File): Promise<void> {
    const opened = await check(file);
    if (opened.edition === plan.edition) return onChange(opened);
    const name = editionOf(opened.edition)?.name;
    notify(say("editor.other_edition", { name: name ? words.text(name) : opened.edition }));
  }

  const blocked = isMistyped ? say("amount.mend") : objection && words.refusal(objection);
  const controls = (
    <section class="prompt" aria-label={say("editor.title")}>
      {space === null
        ? <p class="status">{say(junior ? "editor.how_junior" : "editor.how")}</p>
        : <SpaceForm number={space} onChange={onChange} />}
      <p class="hint" aria-live="polite">{blocked}</p>
      <div class="row answers">
        <Button kind="primary" blocked={blocked} onClick={play}>{say("editor.play")}</Button>
        <Button icon="download" blocked={blocked} onClick={() => save().catch(refuse)}>
          {say("editor.save")}
        </Button>
      </div>
    </section>
  );
  return (
    <GameContext.Provider value={display}>
      <main class={`table editor ${isCompact ? "compact" : "wide"}`} data-speed="instant">
        <div class="toolbar">
          <h1>{say("editor.title")}</h1>
          <Button kind="tool" icon="close" label={say("page.close")} onClick={onClose} />
        </div>
        <Board
          lit={space === null ? [] : [space]}
          onPick={(space) => setSpace(edition.spaces[space].price ? space : null)}
        >
          {!isCompact && controls}
        </Board>
        <div class="panels">
          <div class="stack forms">
            <Choose
              label={say("editor.turn")}
              options={[...words.names.entries()]}
              value={position.turn}
              onChange={(turn) => onChange({ ...position, turn })}
            />
            {(junior || position.rules.free_parking_pot) && (
              <Amount
                label={say("editor.pot")}
                value={position.pot}
                least={0}
                onChange={(pot) => onChange({ ...position, pot })}
              />
            )}
            {position.players.map((_, seat) => (
              <PlayerForm
                key={seat}
                seat={seat}
                onChange={(change) => onChange(withPlayer(position, seat, change))}
              />
            ))}
            <FileButton onChoose={(file) => open(file).catch(refuse)}>
              {say("editor.open")}
            </FileButton>
            <GraveButton
              icon="trash"
              question={say("editor.clear_question")}
              consequence={say("editor.clear_consequence")}
              confirmation={say("editor.clear_confirm")}
              onClick={() => onChange(blank(words, plan))}
            >
              {say("editor.clear")}
            </GraveButton>
          </div>
        </div>
        {isCompact && controls}
      </main>
    </GameContext.Provider>
  );
}
