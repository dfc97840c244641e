/** What can be done with the chosen edition, besides playing it. */

import { useState } from "preact/hooks";
import type { OfferedEdition } from "../game/protocol.ts";
import { Button } from "../parts/Button.tsx";
import { GraveButton } from "../parts/GraveButton.tsx";
import { Wording } from "../words/wording.ts";
import { AboutDialog } from "../workshop/About.tsx";
import { isBoardId } from "../workshop/boards.ts";
import { draftOf, openWorkshop } from "../workshop/drafts.ts";

interface Props {
  edition: OfferedEdition;
  /** Just before the editor opens. */
  onLeave: () => void;
  onDelete: () => void;
}

export function EditionTools({ edition: { id, data }, onLeave, onDelete }: Props) {
  const { say, text } = new Wording();
  const [isTelling, setTelling] = useState(false);
  return (
    <div class="row edition-tools">
      <Button icon="rules" onClick={() => setTelling(true)}>{say("rules.about")}</Button>
      <Button icon="pencil" onClick={() => (onLeave(), openWorkshop(id, data))}>
        {say(draftOf(id) ? "workshop.go_on" : "workshop.change")}
      </Button>
      {isBoardId(id) && (
        <GraveButton
          icon="trash"
          question={say("workshop.delete_question", { name: text(data.name) })}
          consequence={say("workshop.delete_consequence")}
          confirmation={say("workshop.delete_confirm")}
          onClick={onDelete}
        >
          {say("workshop.delete")}
        </GraveButton>
      )}
      {isTelling && (
        <AboutDialog
          id={id}
          edition={data}
          onLeave={onLeave}
          onClose={() => setTelling(false)}
        />
      )}
    </div>
  );
}
