/** Muting a player on this device, and the host's switch for the whole table. */

import { ask } from "../net/asking.ts";
import { notifyRefusal } from "../parts/Notice.tsx";
import { Switch } from "../parts/Options.tsx";
import { mute } from "./muting.ts";
import { type Room, useSaid } from "./room.ts";
import { isAudible, isOwn } from "./talk.ts";

export function Quieting({ room }: { room: Room }) {
  const { talk: { game, key }, view, words } = room;
  const others = useSaid(room).messages.filter((message) => !isOwn(message, view.yours));
  const speakers = [...new Map(others.map((message) => [message.author, message])).values()];
  const allow = (chat: boolean) =>
    ask("control_game", { game, key, body: { chat } }).catch(notifyRefusal(words));
  return (
    <div class="quieting">
      {view.host && <Switch label={words.say("talk.switch")} value={view.chat} onChange={allow} />}
      {speakers.map((message) => (
        <Switch
          key={message.author}
          label={words.say("talk.mute", { name: words.name(message.name) })}
          value={!isAudible(message)}
          onChange={(isMuted) => mute(message.author, isMuted)}
        />
      ))}
      <p class="hint">{words.say(view.chat ? "talk.muting" : "refusal.chat_off")}</p>
    </div>
  );
}
