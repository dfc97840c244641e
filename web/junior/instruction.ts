/** What a child is asked to do by hand, in words. */

import type { Wording } from "../words/wording.ts";
import type { Handiwork } from "./hands.ts";

/** Undefined while nothing is asked. */
export function instruction({ say }: Wording, work: Handiwork): string | undefined {
  const { player, task, misses } = work;
  if (!task) return misses ? say("hands.stop") : undefined;
  if (misses) return say(task.kind === "pay" ? "hands.miss_note" : "hands.miss_space");
  const count = task.taps.length;
  switch (task.kind) {
    case "hop":
      return say("hands.hop", { player, count });
    case "go":
      return say("hands.go", { player, space: task.event.to });
    case "present":
      return say("hands.present", { player, space: task.event.space });
    case "pay": {
      const { to } = task.event;
      const errand = to === "pot" ? "fill" : to === "bank" ? "buy" : "gift";
      return say(`hands.${errand}`, { ...task.event, count });
    }
  }
}
