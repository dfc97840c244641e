/** A saved game's box, in its place for as long as the engine is starting. */

import { useLook } from "../app/look.ts";
import { Picture, TokenPicture } from "../art/Picture.tsx";
import { emblemOf, tokenOf } from "../game/edition.ts";
import type { Edition, Summary } from "../game/protocol.ts";
import { ask } from "../net/asking.ts";
import { useLatest } from "../net/latestAnswer.ts";
import { Wording } from "../words/wording.ts";

interface Found {
  summary: Summary;
  edition: Edition;
}

/** These are the first screen's questions, which need no engine. */
async function find(game: string): Promise<Found | null> {
  const [{ games }, { editions }, { boards }] = await Promise.all([
    ask("list_games"),
    ask("view_home"),
    ask("list_boards"),
  ]);
  const summary = games.find(({ id }) => id === game);
  const edition = [...editions, ...boards].find(({ id }) => id === summary?.edition)?.data;
  return summary && edition ? { summary, edition } : null;
}

export function Cover({ game }: { game: string }) {
  const found = useLatest(() => find(game).catch(() => null), [game]);
  return found && <Box {...found} />;
}

function Box({ summary: { name, seats }, edition }: Found) {
  useLook(edition.look);
  return (
    <main class="game-cover">
      <Picture name={emblemOf(edition)} />
      <h1>{new Wording().text(name)}</h1>
      <div class="row">
        {seats.filter(({ open }) => !open).map(({ token }, seat) => (
          <TokenPicture key={seat} token={tokenOf(edition, token)} />
        ))}
      </div>
    </main>
  );
}
