/** Settings for this device, and the ways to leave a game. */

import { goTo } from "../app/address.ts";
import { choicesLike } from "../game/view.ts";
import { Button } from "../parts/Button.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { GraveButton } from "../parts/GraveButton.tsx";
import { Preferences } from "../parts/Preferences.tsx";
import { usePlay } from "./context.ts";

export function Menu({ onClose }: { onClose: () => void }) {
  const { view, say, words, junior, act } = usePlay();
  return (
    <Dialog title={say("menu.title")} onClose={onClose}>
      <Preferences withSpeech={junior} />
      <div class="stack">
        <Button icon="home" onClick={() => goTo("/")}>{say("menu.leave")}</Button>
        {view.creator && !view.result && (
          <GraveButton
            icon="moon"
            question={say("finish.question")}
            consequence={say("finish.consequence")}
            confirmation={say("finish.confirm")}
            onClick={() => (onClose(), act({ type: "time_up" }))}
          >
            {say("finish.button")}
          </GraveButton>
        )}
        {choicesLike(view, { type: "resign" }).map(({ action, blocked }) => (
          <div key={action.player} class="stack">
            <GraveButton
              icon="flag"
              blocked={blocked && words.refusal(blocked)}
              question={say("resign.question", action)}
              consequence={say(junior ? "resign.ends_game" : "resign.consequence", action)}
              confirmation={say("resign.confirm")}
              onClick={() => (onClose(), act(action))}
            >
              {say("resign.button", action)}
            </GraveButton>
            {blocked && <p class="hint">{words.refusal(blocked)}</p>}
          </div>
        ))}
      </div>
    </Dialog>
  );
}
