/** The saved games, each one click from being resumed. */

import { useEffect, useState } from "preact/hooks";
import { goTo } from "../app/address.ts";
import { Picture } from "../art/Picture.tsx";
import { type Text, tokenOf } from "../game/edition.ts";
import type { Result, Seat } from "../game/view.ts";
import { ask } from "../net/http.ts";
import { Wording } from "../words/wording.ts";
import type { Offerings } from "./plan.ts";

interface Summary {
  id: string;
  edition: string;
  name: Text;
  seats: Seat[];
  turns: number;
  result: Result | null;
  updated: number;
}

const IN_VIEW = 3;

export function SavedGames({ offerings }: { offerings: Offerings }) {
  const { say } = new Wording();
  const [games, setGames] = useState<Summary[]>([]);
  useEffect(() => {
    if (offerings.owner) ask<{ games: Summary[] }>("/games").then(({ games }) => setGames(games));
  }, []);
  const recent = games.filter(({ result }) => !result).slice(0, IN_VIEW);
  const others = games.filter((game) => !recent.includes(game));
  const list = (games: Summary[]) => (
    <ul>{games.map((game) => <SavedGame key={game.id} game={game} offerings={offerings} />)}</ul>
  );
  return games.length > 0 && (
    <section class="saved" aria-labelledby="saved-heading">
      <h2 id="saved-heading">{say(recent.length ? "home.resume" : "home.saved")}</h2>
      {recent.length > 0 && list(recent)}
      {others.length > 0 && (
        <details>
          <summary>{say("home.more_games", { count: others.length })}</summary>
          {list(others)}
        </details>
      )}
    </section>
  );
}

function SavedGame({ game, offerings }: { game: Summary; offerings: Offerings }) {
  const words = new Wording();
  const edition = offerings.editions.find(({ id }) => id === game.edition)?.data;
  const seated = game.seats.filter(({ open }) => !open);
  const when = new Date(1000 * game.updated)
    .toLocaleString(words.source.language, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li>
      <a
        href={`/g/${game.id}`}
        onClick={(event) => (event.preventDefault(), goTo(`/g/${game.id}`))}
      >
        <b>{words.text(game.name)}</b>
        <span class="pieces">
          {edition &&
            seated.map(({ token }) => tokenOf(edition, token)).map((token, seat) => (
              <Picture key={seat} name={token.picture} colour={token.colour} />
            ))}
        </span>
        <span>{words.list(seated.map(({ name }) => name!))}</span>
        <small>
          {words.say(game.result ? "home.finished" : "home.progress", {
            count: game.turns + 1,
            when,
          })}
        </small>
      </a>
    </li>
  );
}
