/** One space: its name, its picture, its figures and its place. */

import { useState } from "preact/hooks";
import { rentsOf } from "../deeds/figures.ts";
import { spacesIn } from "../game/edition.ts";
import { type Edition, FEWEST_SPACES, MOST, SPACE_KEYS } from "../game/protocol.ts";
import { Button } from "../parts/Button.tsx";
import { notify } from "../parts/Notice.tsx";
import { useDisplay } from "../table/context.ts";
import { useBench } from "./bench.ts";
import { Choice, Figure, Notes, PictureField, TextField } from "./fields.tsx";
import { AddButton, Suggestion } from "./formParts.tsx";
import { withValue } from "./paths.ts";
import * as edits from "./spaceEdits.ts";
import { withName } from "./titles.ts";

const NEW_GROUP = "+";

export function SpaceForm({ number }: { number: number }) {
  const { edition, originals, words, say, open, set, change } = useBench();
  const [before] = useState(edition);
  const space = edition.spaces[number];
  const at = `spaces.${number}`;
  const kinds = (Object.keys(SPACE_KEYS[edition.family]) as edits.Kind[])
    .filter((kind) => kind !== "go" && (kind !== "card" || Object.keys(edition.decks).length));
  const step = (by: number) => open(`spaces.${(number + by + edition.size) % edition.size}`);
  const kindName = (kind: edits.Kind) => say(`workshop.kind.${kind}`);
  const reshape = useReshaping();
  return (
    <>
      <div class="form-heading">
        <Button
          kind="tool"
          icon="back"
          label={say("workshop.previous")}
          repeats
          action="previous"
          onClick={() => step(-1)}
        />
        <h2 tabIndex={-1}>{say("workshop.space", { number, last: edition.size - 1 })}</h2>
        <Button
          kind="tool"
          icon="next"
          label={say("workshop.next")}
          repeats
          action="next"
          onClick={() => step(1)}
        />
      </div>
      <Notes at={at} exactly />
      <Notes at="spaces" exactly />
      <TextField
        at={`${at}.name`}
        label={say("workshop.name")}
        onChange={(name) => change(withName(edition, number, name!, originals), at, `${at}.name`)}
      />
      {space.price !== undefined && <Figure at={`${at}.price`} label={say("deed.price")} />}
      {space.rents && <Rents number={number} before={before} />}
      {space.kind === "tax" && (
        <>
          <Figure at={`${at}.tax`} label={kindName("tax")} />
          <Figure at={`${at}.percent`} label={say("workshop.percent")} optional />
        </>
      )}
      {space.kind === "go" && <Figure at="money.salary" label={say("workshop.salary")} />}
      {space.kind === "jail" && <Figure at="money.fine" label={say("workshop.fine")} />}
      {space.deck && (
        <Choice
          at={`${at}.deck`}
          label={say("workshop.deck")}
          options={Object.entries(edition.decks).map(([id, { name }]) => [id, words.text(name)])}
          onChoose={(deck) => set(`${at}.deck`, deck)}
        />
      )}
      <PictureField at={`${at}.picture`} colour={edition.look.accent} optional />
      {space.group && <GroupChoice number={number} />}
      <TextField at={`${at}.caption`} label={say("workshop.caption")} optional />
      {number > 0 && (
        <Choice
          at={`${at}.kind`}
          label={say("workshop.kind")}
          options={kinds.map((kind) => [kind, kindName(kind)])}
          onChoose={(chosen) => {
            const kind = chosen as edits.Kind;
            reshape(edits.withKind(edition, number, kind, { en: kindName(kind) }));
          }}
        />
      )}
      <div class="pair">
        {number > 0 && [-1, 1].map((by) => (
          <Button
            key={by}
            action={by < 0 ? "earlier" : "later"}
            repeats
            blocked={(number + by) % edition.size === 0 && say("workshop.go_stays")}
            onClick={() =>
              change(edits.withSwapped(edition, number, number + by), `spaces.${number + by}`)}
          >
            {say(by < 0 ? "workshop.earlier" : "workshop.later")}
          </Button>
        ))}
        <AddButton
          count={edition.size}
          most={MOST.spaces}
          onClick={() =>
            change(
              edits.withSpaceAfter(edition, number, { en: say("workshop.new_space") }),
              `spaces.${number + 1}`,
            )}
        >
          {say("workshop.add_space")}
        </AddButton>
        {number > 0 && (
          <Button
            icon="trash"
            blocked={edition.size <= FEWEST_SPACES[edition.family] &&
              say("workshop.note.size", { count: edition.size })}
            onClick={() => reshape(edits.withoutSpace(edition, number), `spaces.${number - 1}`)}
          >
            {say("workshop.remove_space")}
          </Button>
        )}
      </div>
    </>
  );
}

/** Makes a change that may take cards with it, and says so if it does. */
function useReshaping() {
  const { edition, say, change } = useBench();
  return (changed: Edition, part?: string) => {
    const count = edits.countCards(edition) - edits.countCards(changed);
    if (count) notify(say("workshop.cards_went", { count }));
    change(changed, part);
  };
}

function GroupChoice({ number }: { number: number }) {
  const { edition, words, say, open } = useBench();
  const { kind, group } = edition.spaces[number];
  const reshape = useReshaping();
  const fitting = Object.entries(edition.groups).filter(([id]) =>
    edition.spaces[spacesIn(edition, id)[0]]?.kind === kind
  );
  const newName = say("workshop.new_group");
  return (
    <div class="with-tool">
      <Choice
        at={`spaces.${number}.group`}
        label={say("workshop.group")}
        options={[
          ...fitting.map(([id, { name }]): [string, string] => [id, words.text(name)]),
          [NEW_GROUP, `${newName}…`],
        ]}
        onChoose={(chosen) =>
          reshape(
            chosen === NEW_GROUP
              ? edits.withNewGroup(edition, number, { en: newName })
              : edits.withGroup(edition, number, chosen),
          )}
      />
      <Button
        kind="tool"
        label={say("workshop.paint_group")}
        onClick={() => open(`groups.${group}`)}
      >
        <span class="dab" style={{ background: edition.groups[group!].colour }} />
      </Button>
    </div>
  );
}

/** `before` is the draft when this form was opened. */
function Rents({ number, before }: { number: number; before: Edition }) {
  const { edition, words, say, change } = useBench();
  const space = edition.spaces[number];
  const at = `spaces.${number}.rents`;
  const labels = rentsOf(useDisplay(), number).map(([label]) => label);
  // A street's rent with the full colour follows from its bare one.
  if (space.kind === "street") labels.splice(1, 1);
  const matching = space.price !== before.spaces[number]?.price &&
    edits.matchingRents(before, number, space)?.slice(0, space.rents!.length);
  const fresh = matching && space.rents!.map((rent, place) => matching[place] ?? rent);
  return (
    <>
      {fresh && `${fresh}` !== `${space.rents}` && (
        <Suggestion
          text={say("workshop.rents_offer", { rents: fresh.map(words.number).join(" · ") })}
          answer={say("workshop.rents_take")}
          onTake={() => change(withValue(edition, at, fresh))}
        />
      )}
      <fieldset class="rent-fields">
        <legend>{say(space.kind === "utility" ? "workshop.multipliers" : "workshop.rents")}</legend>
        {labels.map((label, place) => <Figure key={place} at={`${at}.${place}`} label={label} />)}
      </fieldset>
      <Notes at={at} exactly />
    </>
  );
}
