/** Asking the host's checker about the draft, whenever the typing pauses. */

import { useEffect, useState } from "preact/hooks";
import type { Edition, Remarks } from "../game/protocol.ts";
import { askPatiently, type Refusal } from "../net/asking.ts";

/** Milliseconds. */
const PAUSE = 300;

export function check(data: Edition): Promise<Remarks> {
  return askPatiently("check_board", { body: { data } });
}

interface Checked extends Remarks {
  /** The draft that it is about, which may have changed since. */
  of?: Edition;
  /** Why the checker did not answer. */
  refusal?: Refusal;
}

export function useChecked(edition: Edition): Checked {
  const [checked, setChecked] = useState<Checked>({ faults: [], warnings: [] });
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const found = await check(edition).catch((refusal) => ({
        faults: [],
        warnings: [],
        refusal,
      }));
      if (isCurrent) setChecked({ ...found, of: edition });
    }, checked.of ? PAUSE : 0);
    return () => (isCurrent = false, clearTimeout(timer));
  }, [edition]);
  return checked;
}
