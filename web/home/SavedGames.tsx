/** The saved games, each one click from being resumed. */

import { goTo, urlOf } from "../app/address.ts";
import { Icon } from "../art/Icon.tsx";
import { TokenPicture } from "../art/Picture.tsx";
import { tokenOf } from "../game/edition.ts";
import type { Offerings, Summary } from "../game/protocol.ts";
import { ask, type Refusal } from "../net/asking.ts";
import { keepKey, keyFor } from "../net/keys.ts";
import { GraveButton } from "../parts/GraveButton.tsx";
import { notify } from "../parts/Notice.tsx";
import { Wording } from "../words/wording.ts";
import { countGame, isCountable } from "./family.ts";

const IN_VIEW = 3;

interface Props {
  offerings: Offerings;
  games: Summary[];
  onRemoved: (id: string) => void;
}

function isUnfinished({ result, read_only }: Summary): boolean {
  return !result && !read_only;
}

export function SavedGames({ offerings, games, onRemoved }: Props) {
  const words = new Wording();
  const { say } = words;
  /** A game that is not this device's to delete only leaves its list. */
  async function remove(game: Summary): Promise<void> {
    const { id } = game;
    if (isCountable(game)) await countGame(id);
    const error = await ask("delete_game", { game: id, key: keyFor(id) }).then(
      () => null,
      (error: Refusal) => error,
    );
    if (error && error.code !== "creator_only") return notify(words.refusal(error));
    keepKey(id, undefined);
    onRemoved(id);
  }
  const recent = games.filter(isUnfinished).slice(0, IN_VIEW);
  const others = games.filter((game) => !recent.includes(game));
  const list = (games: Summary[]) => (
    <ul>
      {games.map((game) => (
        <SavedGame
          key={game.id}
          game={game}
          offerings={offerings}
          onRemove={() => remove(game)}
        />
      ))}
    </ul>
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

function SavedGame(
  { game, offerings, onRemove }: { game: Summary; offerings: Offerings; onRemove: () => void },
) {
  const words = new Wording();
  const edition = offerings.editions.find(({ id }) => id === game.edition)?.data;
  const seated = game.seats.filter(({ open }) => !open);
  const when = new Date(1000 * game.updated)
    .toLocaleString(words.source.language, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li>
      <a
        href={urlOf(`/g/${game.id}`)}
        onClick={(event) => (event.preventDefault(), goTo(`/g/${game.id}`))}
      >
        <b>{words.text(game.name)}</b>
        <span class="pieces">
          {edition &&
            seated.map(({ token }) => tokenOf(edition, token)).map((token, seat) => (
              <TokenPicture key={seat} token={token} />
            ))}
        </span>
        <span>{words.list(seated.map(({ name }) => words.name(name!)))}</span>
        <small>
          {words.say(
            game.read_only ? "home.imported" : game.result ? "home.finished" : "home.progress",
            {
              count: game.turns + 1,
              when,
            },
          )}
        </small>
        {isUnfinished(game) && <Icon name="play" />}
      </a>
      <GraveButton
        kind="tool"
        icon="trash"
        label={words.say("record.delete")}
        question={words.say("record.delete_question")}
        consequence={words.say("record.delete_consequence")}
        confirmation={words.say("record.delete_confirm")}
        onClick={onRemove}
      />
    </li>
  );
}
