/** The system's notifications, which a player turns on with a press. */

import { touchScreen } from "../app/media.ts";
import { prefer, preferences } from "../app/preferences.ts";
import { useWatched } from "../app/watched.ts";
import { host } from "../net/host.ts";
import { notify } from "../parts/Notice.tsx";
import { Switch } from "../parts/Options.tsx";
import { Wording } from "../words/wording.ts";

/** Plain HTTP has none, and a phone shows none for a tab. With no server, nobody is waiting. */
const exist = () =>
  host.isServer && isSecureContext && "Notification" in globalThis &&
  !touchScreen.value;
const areOn = () =>
  preferences.value.notifications && exist() && Notification.permission === "granted";

/** Gives nothing where the browser refuses, as Chrome on Android does even with permission. */
function show(title: string, options?: NotificationOptions): Notification | undefined {
  try {
    const shown = new Notification(title, options);
    shown.onclick = () => (focus(), shown.close());
    return shown;
  } catch {
    return undefined;
  }
}

/** Gives the way to take it down again. A game has one at a time, however many tabs it has. */
export function callByNotification(title: string, body: string, game: string): () => void {
  const shown = areOn() ? show(title, { body, tag: game }) : undefined;
  return () => shown?.close();
}

export function NotificationSwitch() {
  const { say } = new Wording();
  useWatched(preferences);
  async function turnOn(): Promise<void> {
    const works = await Notification.requestPermission() === "granted" &&
      show(say("attention.sample")) !== undefined;
    prefer({ notifications: works });
    if (!works) notify(say("attention.refused"));
  }
  return exist() && (
    <Switch
      label={say("attention.switch")}
      value={areOn()}
      onChange={(on) => on ? turnOn() : prefer({ notifications: false })}
    />
  );
}
