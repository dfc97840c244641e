/** The choices that are made once: this device's, and the host's for the whole table. */

import { prefer, preferences } from "../app/preferences.ts";
import { useWatched } from "../app/watched.ts";
import { OddsSwitch } from "../coach/Odds.tsx";
import { HandsSwitch } from "../junior/HandsSwitch.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Switch } from "../parts/Options.tsx";
import { LanguageChoice } from "../parts/LanguageChoice.tsx";
import { NotificationSwitch } from "../party/notifications.tsx";
import { TurnTimerChoice } from "../party/TurnTimerChoice.tsx";
import { hush } from "../senses/speech.ts";
import { usePlay } from "./context.ts";

export function Settings({ onClose }: { onClose: () => void }) {
  const { view, edition, say, junior, request } = usePlay();
  const chosen = useWatched(preferences);
  const toggle = (name: "sound" | "speech" | "shortcuts" | "tips" | "auto_end") => (
    <Switch
      label={say(`menu.${name}`)}
      value={chosen[name]}
      onChange={(on) => (hush(), prefer({ [name]: on }))}
    />
  );
  const isHost = view.host && !view.result;
  return (
    <Dialog title={say("menu.settings")} onClose={onClose}>
      <LanguageChoice />
      <div class="settings">
        {toggle("sound")}
        {toggle(junior ? "speech" : "auto_end")}
        {junior && <HandsSwitch />}
        {toggle("tips")}
        <NotificationSwitch />
        {toggle("shortcuts")}
      </div>
      {(isHost || view.coach) && (
        <div class="settings">
          {isHost && (
            <>
              <h3>{say("menu.whole_table")}</h3>
              <TurnTimerChoice
                {...{ view, edition }}
                onChange={(body) => request("control_game", { body })}
              />
              <Switch
                label={say("advice.switch")}
                value={view.coach}
                onChange={(coach) => request("control_game", { body: { coach } })}
              />
            </>
          )}
          {view.coach && <OddsSwitch />}
        </div>
      )}
    </Dialog>
  );
}
