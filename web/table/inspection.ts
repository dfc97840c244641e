/** The space that a player has tapped in order to read it. */

import { useEffect, useState } from "preact/hooks";
import type { Session } from "../game/session.ts";

const READING_TIME = 6000;

/** It covers the dice and cards, so it goes with this device's answer, or once the game moves on. */
export function useInspection(session: Session) {
  const [inspected, setInspected] = useState<number | null>(null);
  useEffect(() => session.awaited.watch(() => setInspected(null)), []);
  useEffect(() => {
    if (inspected === null) return;
    const seq = () => session.playback.shown.value.view.seq;
    const opened = seq();
    const timer = setInterval(() => seq() > opened && setInspected(null), READING_TIME);
    return () => clearInterval(timer);
  }, [inspected]);
  return [inspected, setInspected] as const;
}
