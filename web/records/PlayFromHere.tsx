/** Starts a game from the turn that was being played after a step. */

import { enterGame } from "../game/starting.ts";
import { ask } from "../net/asking.ts";
import { Button } from "../parts/Button.tsx";
import { notifyRefusal } from "../parts/Notice.tsx";
import { useOneAtATime } from "../parts/oneAtATime.ts";
import { useDisplay } from "../table/context.ts";

export function PlayFromHere({ seq }: { seq: number }) {
  const { setting, say, words } = useDisplay();
  const alone = useOneAtATime();
  const start = () =>
    ask("branch_game", { game: setting.id, body: { seq } })
      .then(({ id, key }) => enterGame(id, key), notifyRefusal(words));
  return <Button icon="flag" onClick={() => alone(start)}>{say("review.branch")}</Button>;
}
