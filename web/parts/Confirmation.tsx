/** The dialog that asks a second time. */

import type { ComponentChildren } from "preact";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";

interface Props {
  title: string;
  no: string;
  yes: string;
  firm?: boolean;
  /** After either answer. */
  onClose: () => void;
  onYes: () => void;
  children: ComponentChildren;
}

export function Confirmation({ no, yes, onYes, children, ...dialog }: Props) {
  return (
    <Dialog {...dialog}>
      {children}
      <div class="row end">
        <Button onClick={dialog.onClose}>{no}</Button>
        <Button kind="danger" action="confirm" onClick={() => (dialog.onClose(), onYes())}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
