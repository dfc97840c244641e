/** All that the checker has found. Each line leads to its field. */

import { Button } from "../parts/Button.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { useBench } from "./bench.ts";
import { Mark } from "./formParts.tsx";
import { partOf } from "./paths.ts";
import { nameOf } from "./remarks.ts";

export function NoteList({ onClose }: { onClose: () => void }) {
  const { edition, words, say, notes, open } = useBench();
  function visit(key: string): void {
    onClose();
    open(partOf(edition, key));
    requestAnimationFrame(() => {
      const first = document.querySelector(".remarks .fault") ??
        document.querySelector(".remarks p");
      const field = first?.parentElement?.parentElement;
      (field?.querySelector("input, select, textarea") as HTMLElement | null)?.focus();
      first?.scrollIntoView({ block: "center" });
    });
  }
  return (
    <Dialog title={say("workshop.notes")} onClose={onClose}>
      <p class="hint">{say(notes.length ? "workshop.notes_how" : "workshop.no_notes")}</p>
      <ul class="entries">
        {notes.map(({ key, text, isFault }) => (
          <li key={key + text}>
            <Button onClick={() => visit(key)}>
              <span>
                <b>{nameOf(words, key)}</b> {text}
              </span>
              <Mark isFault={isFault} />
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
