/** Asking the coach, where the table has turned it on. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../game/session.ts";
import type { Action, Note, View } from "../game/view.ts";

export interface Advice {
  seq: number;
  chances: number[];
  hint: { action: Action; reason: Note } | null;
}

/** The latest advice, which may be about an earlier step. One question is out at a time. */
export function useAdvice(session: Session, view: View): Advice | null {
  const [advice, setAdvice] = useState<Advice | null>(null);
  const isAsking = useRef(false);
  const isOn = view.coach && !view.result;
  useEffect(() => {
    if (!isOn || isAsking.current || (advice && advice.seq >= view.seq)) return;
    isAsking.current = true;
    session.request<Advice>("coach").finally(() => isAsking.current = false).then(
      setAdvice,
      () => {},
    );
  }, [isOn, view, advice]);
  return isOn ? advice : null;
}
