/** Fetching a game's whole record. */

import { useEffect, useState } from "preact/hooks";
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
