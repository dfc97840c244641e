/** A button for what cannot be undone, which asks a second time. */

import { useState } from "preact/hooks";
import { Wording } from "../words/wording.ts";
import { Button, type ButtonProps } from "./Button.tsx";
import { Confirmation } from "./Confirmation.tsx";

interface Props extends ButtonProps {
  question: string;
  consequence: string;
  confirmation: string;
}

export function GraveButton({ question, consequence, confirmation, onClick, ...button }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setAsking(true)} />
      {asking && (
        <Confirmation
          title={question}
          no={new Wording().say("page.not_now")}
          yes={confirmation}
          onClose={() => setAsking(false)}
          onYes={onClick}
        >
          <p>{consequence}</p>
        </Confirmation>
      )}
    </>
  );
}
