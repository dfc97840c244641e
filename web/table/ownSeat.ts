/** Which of this device's players is at the controls. */

import { useRef } from "preact/hooks";
import type { View } from "../game/view.ts";

/** The one whom the game last waited for. A watcher has none. */
export function useOwnSeat({ yours, decision, position }: View): number | null {
  const last = useRef<number | null>(null);
  const playing = yours.filter((seat) => !position!.players[seat].out);
  const wanted = [decision?.player, last.current].find((seat) => playing.includes(seat!));
  return last.current = wanted ?? playing[0] ?? yours[0] ?? null;
}
