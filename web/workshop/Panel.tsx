/** The tabs, and the form of the part that is open. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Picture } from "../art/Picture.tsx";
import { Button } from "../parts/Button.tsx";
import { useBench } from "./bench.ts";
import { BoxForm } from "./BoxForm.tsx";
import { CardForm, DeckForm, DeckList } from "./CardForms.tsx";
import { Notes } from "./fields.tsx";
import { Heading } from "./formParts.tsx";
import { GroupForm, GroupList } from "./GroupForms.tsx";
import { isWithin, TABS } from "./paths.ts";
import { SpaceForm } from "./SpaceForm.tsx";
import { TokenForm, TokenList } from "./TokenForms.tsx";

const SIGNS = { spaces: "go", groups: "house", decks: "chance", tokens: "hat", box: "note" };

export function Panel() {
  const { edition, say, part, open } = useBench();
  const form = useRef<HTMLElement>(null);
  const pressed = useRef<string | undefined>(undefined);
  // A button that opens another form goes with its own, and the focus must not go with it.
  useLayoutEffect(() => {
    const element = form.current!;
    element.scrollTop = 0;
    const again = pressed.current && element.querySelector(`[data-action=${pressed.current}]`);
    if (pressed.current !== undefined) {
      ((again || element.querySelector("h2")) as HTMLElement).focus();
    }
    pressed.current = undefined;
  }, [part]);

  function notePress({ target }: Event): void {
    pressed.current = (target as Element).closest("button")?.dataset.action ?? "";
    // The form is redrawn before this, if the press leads to another.
    requestAnimationFrame(() => pressed.current = undefined);
  }

  return (
    <>
      <nav class="drawers" aria-label={say("workshop.parts")}>
        {TABS.map((tab) => (
          <Button
            key={tab}
            kind="tile"
            pressed={isWithin(part, tab)}
            onClick={() => open(tab)}
          >
            <Picture name={SIGNS[tab]} colour={edition.look.accent} />
            {say(`workshop.tab.${tab}`)}
          </Button>
        ))}
      </nav>
      <section
        ref={form}
        class="forms"
        aria-label={say("workshop.form")}
        onClickCapture={notePress}
      >
        <Form key={part} part={part} />
      </section>
    </>
  );
}

function Form({ part }: { part: string }) {
  const [tab, id, , card] = part.split(".");
  switch (tab) {
    case "spaces":
      return id ? <SpaceForm number={+id} /> : <Welcome />;
    case "groups":
      return id ? <GroupForm group={id} /> : <GroupList />;
    case "decks":
      return card ? <CardForm deck={id} id={card} /> : id ? <DeckForm deck={id} /> : <DeckList />;
    case "tokens":
      return id ? <TokenForm place={+id} /> : <TokenList />;
    default:
      return <BoxForm />;
  }
}

function Welcome() {
  const { say, open } = useBench();
  return (
    <>
      <Heading>{say("workshop.welcome")}</Heading>
      <Notes at="spaces" exactly />
      <p>{say("workshop.how")}</p>
      <Button icon="next" onClick={() => open("spaces.1")}>{say("workshop.begin")}</Button>
      <p class="hint">{say("workshop.kept")}</p>
    </>
  );
}
