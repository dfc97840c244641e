/** What the first screen needs from the host, and the board editor that opens in its place. */

import { useEffect, useState } from "preact/hooks";
import { goTo, path } from "../app/address.ts";
import { nameTab } from "../app/title.ts";
import { useWatched } from "../app/watched.ts";
import type { Board, Offerings, Summary } from "../game/protocol.ts";
import { askPatiently, type Refusal } from "../net/asking.ts";
import { notify } from "../parts/Notice.tsx";
import { Trouble } from "../parts/Trouble.tsx";
import { Wording } from "../words/wording.ts";
import { asOffered, findBoards } from "../workshop/boards.ts";
import { sourceIn, toBeChanged } from "../workshop/drafts.ts";
import { Workshop } from "../workshop/Workshop.tsx";
import { firstPlan, forEdition, keepPlan } from "./plan.ts";
import { Setup } from "./Setup.tsx";
import { findSavedGames } from "./summaries.ts";

interface Found {
  offerings: Offerings;
  saved: Summary[];
  boards: Board[];
}

/** All are awaited, or the saved games would push the rest away from under a finger. */
async function find(): Promise<Found> {
  const offerings = await askPatiently("view_home");
  const none = (error: Refusal) => (notify(new Wording().refusal(error)), []);
  const [saved, boards] = await Promise.all([
    findSavedGames(offerings.owner).catch(none),
    findBoards(offerings.owner).catch(none),
  ]);
  return { offerings, saved, boards };
}

/** The boards from the editor come last, by name. */
function withBoards(offerings: Offerings, boards: Board[]): Offerings {
  const { text } = new Wording();
  const own = boards.map((board) => asOffered(board, offerings.editions))
    .sort((a, b) => text(a.data.name).localeCompare(text(b.data.name)));
  return { ...offerings, editions: [...offerings.editions, ...own] };
}

export function Home() {
  const [found, setFound] = useState<Found>();
  const [trouble, setTrouble] = useState<Refusal>();
  const source = sourceIn(useWatched(path));
  useEffect(() => {
    nameTab("passgo");
    find().then(setFound, setTrouble);
  }, []);
  if (trouble) return <Trouble refusal={trouble} />;
  if (!found) return null;
  const offerings = withBoards(found.offerings, found.boards);
  const change = (part: Partial<Found>) => setFound((now) => ({ ...now!, ...part }));

  /** It is chosen, so that one more press plays it. */
  function takeIn(board: Board): void {
    const plan = firstPlan(offerings);
    keepPlan({ ...plan, ...forEdition(asOffered(board, offerings.editions), plan.seats) });
    change({ boards: [...found!.boards.filter(({ id }) => id !== board.id), board] });
    goTo("/");
  }

  if (source !== undefined) {
    const id = toBeChanged(source, offerings.editions);
    return <Workshop key={source} offerings={offerings} source={id} onSaved={takeIn} />;
  }
  const { saved, boards } = found;
  return (
    <Setup
      offerings={offerings}
      games={saved}
      hasBoards={boards.length > 0}
      onGameRemoved={(id) => change({ saved: saved.filter((game) => game.id !== id) })}
      onBoardRemoved={(id) => change({ boards: boards.filter((board) => board.id !== id) })}
      onRestored={() => find().then(change)}
    />
  );
}
