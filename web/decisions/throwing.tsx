/** Throwing: one button, or where the table has real dice, tapping in what they show. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { coloured } from "../app/look.ts";
import { preferences } from "../app/preferences.ts";
import { Die, Throw } from "../board/Dice.tsx";
import type { Face } from "../game/protocol.ts";
import { choiceLike, isOnSeveralDevices } from "../game/view.ts";
import { Button } from "../parts/Button.tsx";
import { Confirmation } from "../parts/Confirmation.tsx";
import { isTaken } from "../senses/keyboard.ts";
import { type Play, usePlay } from "../table/context.ts";
import { answering, type NextStep } from "./step.ts";

export function throwStep(play: Play, player: number, label: ComponentChildren): NextStep {
  if (play.setting.dice === "manual") return { detail: <DicePad player={player} /> };
  return { main: answering(play, choiceLike(play.view, { type: "roll", player })!, label) };
}

/** A throw that could not be taken back, were it mistyped. */
interface Doubt {
  dice: Face[];
  leadsTo: "end" | "debt";
}

function DicePad({ player }: { player: number }) {
  const { edition, junior, words, say, answer, session, view, tokens } = usePlay();
  const [first, setFirst] = useState<Face | null>(null);
  const [doubt, setDoubt] = useState<Doubt | null>(null);
  const pad = useRef<HTMLDivElement>(null);
  const isChecking = useRef(false);
  const faces = [...new Set(edition.die ?? [1, 2, 3, 4, 5, 6])];
  const send = (dice: Face[]) => answer({ type: "roll", player, dice });

  async function tap(face: Face): Promise<void> {
    if (isChecking.current) return;
    setFirst(!junior && first === null ? face : null);
    if (!junior && first === null) return;
    const dice = first === null ? [face] : [first, face];
    isChecking.current = true;
    const { leads_to: leadsTo } = await session.request("check_action", {
      body: { action: { type: "roll", player, dice } },
    }).catch(() => ({ leads_to: undefined }));
    isChecking.current = false;
    // On one screen a debt is not final, since the throw can be taken back.
    if (leadsTo === "end" || (leadsTo && isOnSeveralDevices(view))) setDoubt({ dice, leadsTo });
    else send(dice);
  }

  useLayoutEffect(() => {
    function type(event: KeyboardEvent): void {
      const face = faces.find((face) => (face === "chance" ? "?" : `${face}`) === event.key);
      const isOurs = preferences.value.shortcuts || pad.current!.contains(event.target as Node);
      if (face && isOurs && !event.repeat && !isTaken(event)) tap(face);
    }
    addEventListener("keydown", type);
    return () => removeEventListener("keydown", type);
  });

  const question = junior ? "dice.only" : first === null ? "dice.first" : "dice.second";
  return (
    <div
      ref={pad}
      class="dice-pad"
      role="group"
      aria-label={say("dice.label")}
      style={coloured(tokens[player].colour)}
    >
      <p class="hint" aria-live="polite">{say(question, { first })}</p>
      <div class="row">
        {faces.map((face) => (
          <Button
            key={face}
            kind="tile"
            repeats={first !== null}
            label={words.face(face)}
            onClick={() => tap(face)}
          >
            <Die face={face} />
          </Button>
        ))}
        {first !== null && (
          <Button
            kind="tool"
            icon="undo"
            label={say("dice.again")}
            onClick={() => setFirst(null)}
          />
        )}
      </div>
      {doubt && (
        <Confirmation
          firm
          title={say("dice.sure")}
          no={say("dice.mistyped")}
          yes={say("dice.confirm")}
          onClose={() => setDoubt(null)}
          onYes={() => send(doubt.dice)}
        >
          <div class="doubted">
            <Throw dice={doubt.dice} />
            <p>{say(`dice.leads_to.${doubt.leadsTo}`)}</p>
          </div>
        </Confirmation>
      )}
    </div>
  );
}
