/** What the editor's forms are made of, besides their fields. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, type ButtonProps } from "../parts/Button.tsx";
import { useBench } from "./bench.ts";
import { isWithin } from "./paths.ts";

/** On a phone it would otherwise appear under the bar of buttons. */
export function Suggestion(
  { text, answer, onTake }: { text: string; answer: string; onTake: () => void },
) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void frame.current!.scrollIntoView({ block: "nearest" }), []);
  return (
    <div class="suggestion" ref={frame}>
      <p>{text}</p>
      <Button onClick={onTake}>{answer}</Button>
    </div>
  );
}

/** A line of a list, which opens a part's form. */
export function Entry({ at, children }: { at: string; children: ComponentChildren }) {
  const { open } = useBench();
  return (
    <li>
      <Button onClick={() => open(at)}>
        {children}
        <Flag at={at} />
      </Button>
    </li>
  );
}

/** For a list that has `count` of the `most` that it may. */
export function AddButton(
  { count, most, ...button }: ButtonProps & { count: number; most: number },
) {
  const { say } = useBench();
  const blocked = count >= most && say("workshop.most", { count: most });
  return <Button icon="plus" blocked={blocked} {...button} />;
}

/** Marks a part that the checker has something to say about. */
export function Flag({ at }: { at: string }) {
  const note = useBench().notes.find(({ key }) => isWithin(key, at));
  return note ? <Mark isFault={note.isFault} /> : null;
}

export function Mark({ isFault }: { isFault: boolean }) {
  const label = useBench().say(isFault ? "workshop.fault" : "workshop.warning");
  return <span class={isFault ? "flag fault" : "flag"} role="img" aria-label={label} />;
}

/** `up` is the key of the list that it was opened from. */
export function Heading({ up, children }: { up?: string; children: ComponentChildren }) {
  const { say, open } = useBench();
  return (
    <div class="form-heading">
      {up && <Button kind="tool" icon="back" label={say("workshop.up")} onClick={() => open(up)} />}
      <h2 tabIndex={-1}>{children}</h2>
    </div>
  );
}
