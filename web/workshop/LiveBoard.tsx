/** The draft's board, with whatever is being changed in its middle. */

import { coloured } from "../app/look.ts";
import { Picture } from "../art/Picture.tsx";
import { Ring } from "../board/Ring.tsx";
import { SpaceFace } from "../board/SpaceFace.tsx";
import { DeedCard } from "../deeds/DeedCard.tsx";
import { emblemOf } from "../game/edition.ts";
import { useBench } from "./bench.ts";
import { Flag } from "./formParts.tsx";
import { isWithin } from "./paths.ts";

export function LiveBoard() {
  const { edition, words, say, part, notes, open } = useBench();
  const [tab, id, , card] = part.split(".");
  const drawn = card ? edition.decks[id].cards[card] : undefined;

  function space(number: number) {
    const at = `spaces.${number}`;
    const { group, deck } = edition.spaces[number];
    const note = notes.find(({ key }) => isWithin(key, at));
    const isLit = drawn
      ? drawn.space === number || (group !== undefined && drawn.group === group)
      : [at, group && `groups.${group}`, deck && `decks.${deck}`].includes(part);
    return {
      label: `${number}. ${words.space(number)}${note ? `. ${note.text}` : ""}`,
      marks: [isLit && "lit", note && (note.isFault ? "faulty" : "doubtful")],
      face: <SpaceFace {...{ edition, words, number }} />,
    };
  }

  function exhibit() {
    if (tab === "spaces" && id) return <DeedCard key={id} number={+id} />;
    if (drawn) {
      const { name, colour } = edition.decks[id];
      return (
        <div key={part} class="drawn-card" style={coloured(colour)}>
          <b>{words.text(name)}</b>
          <p>{words.card(drawn)}</p>
        </div>
      );
    }
    const token = tab === "tokens" ? edition.tokens[+id] : undefined;
    return (
      <div class="emblem" onClick={() => token || open("box")}>
        <Picture name={token?.picture ?? emblemOf(edition)} colour={token?.colour} />
        <span class="title">{words.text((token ?? edition).name)}</span>
      </div>
    );
  }

  return (
    <Ring
      {...{ edition, space }}
      label={say("board.label")}
      onPick={(number) => open(`spaces.${number}`)}
      centre={
        <>
          <div class="scene" aria-hidden="true">{exhibit()}</div>
          <Toys />
        </>
      }
    />
  );
}

/** The decks and the tokens, lying on the board to be picked up. */
function Toys() {
  const { edition, words, part, open } = useBench();
  const toy = (at: string) => ({
    "aria-pressed": isWithin(part, at),
    onClick: () => open(at),
  });
  return (
    <div class="toys">
      {Object.entries(edition.decks).map(([id, { name, colour }]) => (
        <button
          key={id}
          type="button"
          class="pile"
          style={coloured(colour)}
          {...toy(`decks.${id}`)}
        >
          <span>{words.text(name)}</span>
          <Flag at={`decks.${id}`} />
        </button>
      ))}
      <span class="row">
        {edition.tokens.map(({ id, name, picture, colour }, place) => (
          <button
            key={id}
            type="button"
            class="figurine"
            style={coloured(colour)}
            aria-label={words.text(name)}
            {...toy(`tokens.${place}`)}
          >
            <Picture name={picture} colour={colour} />
          </button>
        ))}
      </span>
    </div>
  );
}
