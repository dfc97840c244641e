/** Where a line is typed. One that is too long is kept whole, and the field says by how much. */

import type { Ref } from "preact";
import { useId } from "preact/hooks";
import { LONGEST } from "../game/protocol.ts";
import type { Wording } from "../words/wording.ts";

/** Why the line cannot be sent, if it cannot. */
export function faultOfLine({ say }: Wording, text: string): string | false {
  const count = [...text.trim()].length - LONGEST.line;
  return count > 0 && say("talk.too_long", { count });
}

interface Props {
  words: Wording;
  label: string;
  value: string;
  onChange: (value: string) => void;
  field?: Ref<HTMLInputElement>;
}

export function LineField({ words, label, value, onChange, field }: Props) {
  const [fault, id] = [faultOfLine(words, value), useId()];
  return (
    <div class="line-field">
      <input
        ref={field}
        aria-label={label}
        aria-invalid={fault ? true : undefined}
        aria-describedby={id}
        placeholder={label}
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <small id={id}>{fault}</small>
    </div>
  );
}
