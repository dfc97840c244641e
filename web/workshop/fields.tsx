/** The editor's fields. Each is bound to a key of the draft, and shows what the checker says of it. */

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { Picture } from "../art/Picture.tsx";
import type { Text } from "../game/edition.ts";
import { PICTURES } from "../game/protocol.ts";
import { Button } from "../parts/Button.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Amount } from "../parts/Options.tsx";
import { LANGUAGES } from "../words/catalogue.ts";
import { useBench } from "./bench.ts";
import { PAINTS } from "./colours.ts";
import { isWithin, valueAt } from "./paths.ts";

interface Bound {
  at: string;
  label: string;
}

/** Those about this key and, unless `exactly`, about all that is under it. */
export function Notes({ at, exactly, id }: { at: string; exactly?: boolean; id?: string }) {
  const notes = useBench().notes.filter(({ key }) => exactly ? key === at : isWithin(key, at));
  return (
    <div id={id} class="remarks" aria-live="polite">
      {notes.map(({ text, isFault }) => (
        <p key={text} class={isFault ? "fault" : "warning"}>{text}</p>
      ))}
    </div>
  );
}

interface TextProps extends Bound {
  /** It goes when it is emptied. */
  optional?: boolean;
  long?: boolean;
  onChange?: (text?: Text) => void;
}

export function TextField({ at, label, optional, long, onChange }: TextProps) {
  const { edition, words, notes, isBilingual, set } = useBench();
  const text = valueAt<Text>(edition, at);
  const id = useId();
  const isWrong = notes.some(({ key, isFault }) => isFault && isWithin(key, at));

  /** A language that is left empty shows another's text. */
  function write(texts: Text): void {
    const given = Object.entries(texts).filter(([, line]) => line !== "");
    const written = given.length ? Object.fromEntries(given) : optional ? undefined : { en: "" };
    if (onChange) onChange(written);
    else set(at, written);
  }

  function line(name: string, value: string, onType: (typed: string) => void) {
    const props = {
      value,
      autoComplete: "off",
      placeholder: text && words.text(text),
      "aria-invalid": isWrong || undefined,
      "aria-describedby": id,
      onInput: ({ currentTarget }: Event) =>
        onType((currentTarget as HTMLInputElement).value.replace(/[\t\r\n]+/g, " ")),
    };
    return (
      <label key={name} class="writing">
        <span>{name}</span>
        {long ? <textarea rows={3} {...props} /> : <input {...props} />}
      </label>
    );
  }

  return (
    <div>
      {isBilingual
        ? Object.entries(LANGUAGES).map(([code, language]) =>
          line(`${label} (${language})`, text?.[code] ?? "", (typed) =>
            write({ ...text, [code]: typed }))
        )
        : line(label, text ? words.text(text) : "", (typed) =>
          write({ en: typed }))}
      <Notes at={at} id={id} />
    </div>
  );
}

/** One control beside its label, with the checker's notes under it. */
function Row({ at, label, control }: Bound & { control: (notes: string) => ComponentChildren }) {
  const id = useId();
  return (
    <div>
      <label class="field">
        <span>{label}</span>
        {control(id)}
      </label>
      <Notes at={at} id={id} />
    </div>
  );
}

/** A few characters that are the same in every language. */
export function SignField({ at, label }: Bound) {
  const { edition, set } = useBench();
  return (
    <Row
      at={at}
      label={label}
      control={(id) => (
        <input
          class="sign"
          autoComplete="off"
          aria-describedby={id}
          value={valueAt<string>(edition, at)}
          onInput={({ currentTarget }) => set(at, currentTarget.value)}
        />
      )}
    />
  );
}

interface FigureProps extends Bound {
  /** It goes when it is emptied. */
  optional?: boolean;
  onChange?: (figure: number) => void;
}

export function Figure({ at, label, optional, onChange }: FigureProps) {
  const { edition, mistyped, set } = useBench();
  const figure = valueAt<number>(edition, at) ?? 0;
  // The figure that a mistyped text stands in front of. An undo brings another, which is then shown.
  const [hidden, setHidden] = useState<number>();
  const isMistyped = hidden === figure;
  useLayoutEffect(() => {
    if (isMistyped) mistyped.add(at);
    return () => void mistyped.delete(at);
  }, [at, isMistyped]);

  function take(typed: number): void {
    setHidden(Number.isNaN(typed) ? figure : undefined);
    if (Number.isNaN(typed)) return;
    if (onChange) onChange(typed);
    else set(at, optional && !typed ? undefined : typed);
  }

  return (
    <div>
      <Amount
        label={label}
        value={isMistyped ? NaN : figure}
        least={optional ? undefined : 0}
        onChange={take}
      />
      <Notes at={at} />
    </div>
  );
}

interface ChoiceProps extends Bound {
  options: [value: string, name: string][];
  onChoose: (value: string) => void;
}

export function Choice({ at, label, options, onChoose }: ChoiceProps) {
  const { edition } = useBench();
  return (
    <Row
      at={at}
      label={label}
      control={(id) => (
        <select
          value={`${valueAt(edition, at)}`}
          aria-describedby={id}
          onChange={({ currentTarget }) => onChoose(currentTarget.value)}
        >
          {options.map(([value, name]) => <option key={value} value={value}>{name}</option>)}
        </select>
      )}
    />
  );
}

export function ColourField({ at, label, paints }: Bound & { paints?: boolean }) {
  const { edition, say, set } = useBench();
  const colour = valueAt<string>(edition, at);
  return (
    <>
      <Row
        at={at}
        label={label}
        control={(id) => (
          <input
            type="color"
            value={colour}
            aria-describedby={id}
            onInput={({ currentTarget }) => set(at, currentTarget.value)}
          />
        )}
      />
      {paints && (
        <div class="paints">
          {(Object.keys(PAINTS) as (keyof typeof PAINTS)[]).map((paint) => (
            <button
              key={paint}
              type="button"
              style={{ background: PAINTS[paint] }}
              aria-label={say(`workshop.paint.${paint}`)}
              aria-pressed={PAINTS[paint] === colour}
              onClick={() => set(at, PAINTS[paint])}
            />
          ))}
        </div>
      )}
    </>
  );
}

export function PictureField(
  { at, colour, optional }: Omit<Bound, "label"> & { colour: string; optional?: boolean },
) {
  const { edition, say, set } = useBench();
  const [isOpen, setOpen] = useState(false);
  const chosen = valueAt<string>(edition, at);
  const choose = (picture?: string) => (set(at, picture), setOpen(false));
  return (
    <div>
      <div class="field">
        <span>{say("workshop.picture")}</span>
        <Button onClick={() => setOpen(true)}>
          {chosen && <Picture name={chosen} colour={colour} />}
          {say("workshop.picture.choose")}
        </Button>
      </div>
      <Notes at={at} />
      {isOpen && (
        <Dialog title={say("workshop.picture.choose")} onClose={() => setOpen(false)} wide>
          {optional && <Button onClick={() => choose()}>{say("workshop.picture.none")}</Button>}
          <div class="gallery">
            {PICTURES.map((picture) => (
              <Button
                key={picture}
                kind="tile"
                label={say(`picture.${picture}`)}
                pressed={picture === chosen}
                onClick={() => choose(picture)}
              >
                <Picture name={picture} colour={colour} />
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
