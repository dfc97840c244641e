/** A button for what cannot be undone, which asks a second time. */

import { useState } from "preact/hooks";
import { Wording } from "../words/wording.ts";
import { Button, type ButtonProps } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";

interface Props extends ButtonProps {
  question: string;
  consequence: string;
  confirmation: string;
}

export function GraveButton({ question, consequence, confirmation, onClick, ...button }: Props) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <Button {...button} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog title={question} onClose={close}>
          <p>{consequence}</p>
          <div class="row end">
            <Button onClick={close}>{new Wording().say("page.not_now")}</Button>
            <Button kind="danger" action="confirm" onClick={() => (close(), onClick())}>
              {confirmation}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
