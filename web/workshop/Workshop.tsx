/** The board editor: a draft on the live board, the forms that change it, and the ways out. */

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useLook } from "../app/look.ts";
import { compact } from "../app/media.ts";
import { useWatched } from "../app/watched.ts";
import { blank } from "../editor/draft.ts";
import type { Board, OfferedEdition, Offerings } from "../game/protocol.ts";
import type { Refusal } from "../net/asking.ts";
import { Button } from "../parts/Button.tsx";
import { notify } from "../parts/Notice.tsx";
import { useOneAtATime } from "../parts/oneAtATime.ts";
import { PrintDialog } from "../print/PrintDialog.tsx";
import { GameContext } from "../table/context.ts";
import { useDisplayOf } from "../table/display.ts";
import { Wording } from "../words/wording.ts";
import { type Bench, BenchContext } from "./bench.ts";
import { asOffered, isBoardId, keepBoard, newBoardId } from "./boards.ts";
import { check, useChecked } from "./checking.ts";
import { broughtAlong, closeWorkshop, draftOf, keepDraft, ourCopy } from "./drafts.ts";
import { FilesDialog } from "./FilesDialog.tsx";
import { changedTo, type History, undone } from "./history.ts";
import { LiveBoard } from "./LiveBoard.tsx";
import { NoteList } from "./NoteList.tsx";
import { Panel } from "./Panel.tsx";
import { withValue } from "./paths.ts";
import { notesOn } from "./remarks.ts";
import { TrialDialog } from "./TrialDialog.tsx";

interface Props {
  /** With the boards that this device may change among its editions. */
  offerings: Offerings;
  /** The id of the edition to start from. */
  source: string;
  onSaved: (board: Board) => void;
}

export function Workshop({ offerings, source, onSaved }: Props) {
  const { editions, owner } = offerings;
  const offered = editions.find(({ id }) => id === source);
  const isSaved = offered !== undefined && isBoardId(source);
  const [newId] = useState(newBoardId);
  const [start] = useState(() => {
    const data = offered?.data ?? broughtAlong(source) ?? editions[0].data;
    return isBoardId(source) ? data : ourCopy(data);
  });
  const [history, setHistory] = useState<History>(
    () => ({ edition: draftOf(source) ?? start, part: "spaces", earlier: [] }),
  );
  const [dialog, setDialog] = useState<"notes" | "trial" | "print" | "files">();
  const [isBilingual, setBilingual] = useState(false);
  const [mistyped] = useState(() => new Set<string>());
  const alone = useOneAtATime();
  const isCompact = useWatched(compact);
  const { edition, part } = history;
  const display = useEmptyTable(asOffered({ id: source, data: edition }, editions));
  const { words, say } = display;
  const checked = useChecked(edition);
  const notes = useMemo(() => notesOn(words, checked), [words, checked]);
  useLook(edition.look);
  useLayoutEffect(() => keepDraft(source, edition === start ? undefined : edition), [edition]);
  useEffect(() => void (edition !== start && notify(say("workshop.resumed"))), []);

  const bench: Bench = {
    ...{ edition, words, say, part, notes, isBilingual, setBilingual, mistyped },
    originals: editions.filter(({ id }) => !isBoardId(id)).map(({ data }) => data),
    open: (part) => setHistory((now) => ({ ...now, part, typing: undefined })),
    set: (key, value) =>
      setHistory((now) =>
        changedTo(now, { part: now.part, edition: withValue(now.edition, key, value) }, key)
      ),
    change: (edition, part, typing) =>
      setHistory((now) => changedTo(now, { edition, part: part ?? now.part }, typing)),
  };

  /** It asks the checker anew, since the press may come before the pause after the last key. */
  async function ifSound(work: () => void | Promise<void>): Promise<void> {
    if (mistyped.size) return notify(say("amount.mend"));
    try {
      if ((await check(edition)).faults.length) setDialog("notes");
      else await work();
    } catch (error) {
      notify(words.refusal(error as Refusal));
    }
  }

  function save(board: Board): void {
    async function keep(): Promise<void> {
      await keepBoard(owner, board);
      keepDraft(source, undefined);
      notify(say(owner ? "workshop.saved" : "workshop.saved_here"));
      onSaved(board);
    }
    alone(() => ifSound(keep));
  }

  function saveCopy(): void {
    const isNamedAlike = words.text(edition.name) === words.text(start.name);
    const name = { en: say("workshop.copy_of", { name: words.text(edition.name) }) };
    save({ id: newId, data: isNamedAlike ? { ...edition, name } : edition });
  }

  const { faults, warnings, refusal } = checked;
  const blocked = faults.length > 0 && say("workshop.mend_first");
  const close = () => setDialog(undefined);
  const state = refusal
    ? say("workshop.unchecked")
    : faults.length
    ? say("workshop.faults", { count: faults.length })
    : warnings.length
    ? say("workshop.warnings", { count: warnings.length })
    : say(checked.of ? "workshop.ready" : "workshop.checking");
  return (
    <GameContext.Provider value={display}>
      <BenchContext.Provider value={bench}>
        <main
          class={`workshop ${isCompact ? "compact" : "wide"} ${display.junior ? "junior" : ""}`}
          data-checked={checked.of === edition}
        >
          <div class="toolbar">
            <Button
              kind="tool"
              icon="close"
              label={say("workshop.close")}
              onClick={closeWorkshop}
            />
            <h1 class="unseen">{say("workshop.title")}</h1>
            <span class={`state ${faults.length ? "fault" : ""}`} role="status">
              <Button onClick={() => refusal ? notify(words.refusal(refusal)) : setDialog("notes")}>
                {state}
              </Button>
            </span>
            <Button
              kind="tool"
              icon="undo"
              label={say("workshop.undo")}
              repeats
              blocked={!history.earlier.length && say("workshop.nothing_to_undo")}
              onClick={() => setHistory(undone)}
            />
            <Button onClick={() => setDialog("files")}>{say("workshop.files")}</Button>
          </div>
          <LiveBoard />
          <Panel />
          <div class="ways-out">
            <Button icon="bot" onClick={() => ifSound(() => setDialog("trial"))}>
              {say("workshop.try")}
            </Button>
            <Button onClick={() => ifSound(() => setDialog("print"))}>
              {say("workshop.print")}
            </Button>
            <Button
              kind="primary"
              onClick={() => save({ id: isSaved ? source : newId, data: edition })}
            >
              {say("workshop.save")}
            </Button>
          </div>
          {dialog === "notes" && <NoteList onClose={close} />}
          {dialog === "trial" && <TrialDialog onClose={close} />}
          {dialog === "print" && <PrintDialog edition={edition} onClose={close} />}
          {dialog === "files" && (
            <FilesDialog
              {...{ blocked, start }}
              onCopy={isSaved ? saveCopy : undefined}
              onClose={close}
            />
          )}
        </main>
      </BenchContext.Provider>
    </GameContext.Provider>
  );
}

/** A game with no players, so that deeds are drawn by the code that draws them in play. */
function useEmptyTable({ id, data, rules }: OfferedEdition) {
  const [setting, position] = useMemo(() => {
    const never = { start: null, opening: null, commitment: null };
    return [
      { id: "", edition: id, data, rules, dice: "auto", ...never },
      blank(new Wording(data), { edition: id, rules, seats: [] }),
    ] as const;
  }, [data]);
  return useDisplayOf(setting, { position, scene: {}, log: [] });
}
