/** A modal dialog, for what a player has asked to see. The game itself never opens one. */

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Wording } from "../words/wording.ts";
import { Button } from "./Button.tsx";
import { Notice } from "./Notice.tsx";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** It holds work that a stray click beside it must not throw away. */
  firm?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, wide, firm, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const isUntouched = useRef(true);
  /** The second half of the double tap that opened it would land on whatever is there now. */
  function guard(click: MouseEvent): void {
    if (isUntouched.current && click.detail > 1) {
      click.preventDefault();
      click.stopImmediatePropagation();
    }
    isUntouched.current = false;
  }
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={heading}
      onCancel={onClose}
      onClickCapture={guard}
      onClick={(event) => event.target === dialog.current && !firm && onClose()}
    >
      <div class="heading">
        <h2 id={heading}>{title}</h2>
        <Button
          kind="tool"
          icon="close"
          label={new Wording().say("page.close")}
          onClick={onClose}
        />
      </div>
      <div class="body" tabIndex={wide ? 0 : undefined}>{children}</div>
      <Notice />
    </dialog>
  );
}
