/** Rent that this device's players may still ask for. */

import { usePlay } from "../table/context.ts";
import { Who } from "../table/Who.tsx";
import { choicesLike } from "../game/view.ts";
import { ChoiceButton } from "./ChoiceButton.tsx";

export function Claims() {
  const { view, position, say } = usePlay();
  const claims = choicesLike(view, { type: "claim_rent" })
    .filter(({ action }) => position.claims.some(({ to }) => to === action.player));
  return claims.length > 0 && (
    <div class="row claims">
      {claims.map((claim) => (
        <ChoiceButton key={claim.action.player} choice={claim} aside>
          <Who seat={claim.action.player!} nameless />
          {say("do.claim_rent", { ...claim.action, ...claim.quote })}
        </ChoiceButton>
      ))}
    </div>
  );
}
