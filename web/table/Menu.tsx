/** What is wanted in the middle of a game. Everything else is one press further. */

import { goTo } from "../app/address.ts";
import { prefer, preferences, SPEEDS } from "../app/preferences.ts";
import { useWatched } from "../app/watched.ts";
import { host } from "../net/host.ts";
import { Button } from "../parts/Button.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { OneOf } from "../parts/Options.tsx";
import { mayEndEarly } from "../party/Finishing.tsx";
import { peopleTitle } from "../party/PeopleDialog.tsx";
import { usePlay } from "./context.ts";

export function Menu({ onClose }: { onClose: () => void }) {
  const play = usePlay();
  const { view, say, open, request, setting } = play;
  return (
    <Dialog title={say("menu.title")} onClose={onClose}>
      <OneOf
        legend={say("menu.speed")}
        options={SPEEDS.map((speed) => [speed, say(`speed.${speed}`)])}
        value={useWatched(preferences).speed}
        onChange={(speed) => prefer({ speed })}
      />
      <div class="menu-list">
        <div>
          <Button icon="settings" onClick={() => open("settings")}>{say("menu.settings")}</Button>
          <Button icon={host.isServer ? "phone" : "bot"} onClick={() => open("people")}>
            {peopleTitle(play.words)}
          </Button>
          <Button icon="repeat" onClick={() => goTo(`/g/${setting.id}#replay`)}>
            {say("replay.title")}
          </Button>
          <Button icon="lock" onClick={() => open("dice")}>{say("fair.title")}</Button>
        </div>
        <div>
          {view.host && !view.result && (
            <Button
              icon={view.paused ? "play" : "pause"}
              onClick={() => (onClose(),
                request("control_game", { body: { paused: !view.paused } }))}
            >
              {say(view.paused ? "party.resume" : "party.pause")}
            </Button>
          )}
          <Button icon="home" onClick={() => goTo("/")}>{say("menu.leave")}</Button>
          {mayEndEarly(play) && (
            <Button icon="flag" onClick={() => open("finishing")}>{say("menu.end_early")}</Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
