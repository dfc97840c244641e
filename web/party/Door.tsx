/** The owner lets phones in, moves to another of the computer's addresses, or shuts them out. */

import { useEffect, useRef } from "preact/hooks";
import type { Lan } from "../game/protocol.ts";
import { askPatiently } from "../net/asking.ts";
import { Button } from "../parts/Button.tsx";
import { GraveButton } from "../parts/GraveButton.tsx";
import { notifyRefusal } from "../parts/Notice.tsx";
import { Wording } from "../words/wording.ts";

export function Door({ lan, onChanged }: { lan: Lan; onChanged: () => void }) {
  const words = new Wording();
  const { say } = words;
  const frame = useRef<HTMLDivElement>(null);
  const shown = useRef(lan.address);
  // The button that was pressed has gone, and would take the keyboard's place with it.
  useEffect(() => {
    if (shown.current !== lan.address) frame.current!.focus({ preventScroll: true });
    shown.current = lan.address;
  }, [lan.address]);
  const choose = (address: string | null) =>
    askPatiently("choose_lan", { body: { address } })
      .catch(notifyRefusal(words))
      .then(onChanged);
  const others = lan.networks.filter(({ address }) => address !== lan.address);
  const [likeliest] = others;
  const alternatives = (lan.address ? others : others.slice(1)).map(({ address, name }) => (
    <Button
      key={address}
      onClick={() => choose(address)}
    >
      {say("invite.switch", { address })} {name && <small>{name}</small>}
    </Button>
  ));
  const state = lan.address ? "open" : likeliest ? "closed" : "alone";
  return (
    <div class="door stack" ref={frame} tabIndex={-1}>
      {state === "open" && (
        <>
          <details>
            <summary>{say("invite.trouble")}</summary>
            <div class="stack">
              <p class="hint">{say("invite.trouble_advice")}</p>
              {others.length > 0 && <p class="hint">{say("invite.others")}</p>}
              {alternatives}
            </div>
          </details>
          <GraveButton
            question={say("invite.close_question")}
            consequence={say("invite.closes")}
            confirmation={say("invite.close_yes")}
            onClick={() => choose(null)}
          >
            {say("invite.close")}
          </GraveButton>
        </>
      )}
      {state === "closed" && (
        <>
          <Button kind="primary" icon="phone" onClick={() => choose(likeliest.address)}>
            {say("invite.open")}
          </Button>
          <p class="hint">{say("invite.opens", likeliest)}</p>
          {alternatives.length > 0 && (
            <details>
              <summary>{say("invite.other_networks")}</summary>
              <div class="stack">{alternatives}</div>
            </details>
          )}
        </>
      )}
      {state === "alone" && (
        <>
          <p class="hint">{say("invite.no_network")}</p>
          <Button icon="repeat" onClick={onChanged}>{say("invite.look_again")}</Button>
        </>
      )}
    </div>
  );
}
