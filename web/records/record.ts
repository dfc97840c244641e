/** Fetching a game's whole record. */

import { useEffect, useState } from "preact/hooks";
import type { GameEvent, Step } from "../game/events.ts";
import type { GameRecord } from "../game/view.ts";
import { askPatiently } from "../net/http.ts";
import { notify } from "../parts/Notice.tsx";
import { Wording } from "../words/wording.ts";

export function useRecord(game: string): GameRecord | undefined {
  const [record, setRecord] = useState<GameRecord>();
  useEffect(() => {
    askPatiently<GameRecord>(`/games/${game}/record`).then(
      setRecord,
      (error) => notify(new Wording().refusal(error)),
    );
  }, [game]);
  return record;
}

/** What happened, less whatever was taken back. */
export function standingEvents({ steps }: GameRecord): GameEvent[] {
  const standing: Step[] = [];
  for (const step of steps) {
    if (step.action.type === "take_back") standing.pop();
    else standing.push(step);
  }
  return standing.flatMap(({ events }) => events);
}
