/** The open chat: what has been said, and the ways to answer. */

import { useLayoutEffect, useState } from "preact/hooks";
import { hidden } from "../app/hidden.ts";
import { useWatched } from "../app/watched.ts";
import { Button } from "../parts/Button.tsx";
import { Composer } from "./Composer.tsx";
import { Quieting } from "./Quieting.tsx";
import { hasWriting, type Room, useSaid } from "./room.ts";
import { Spoken } from "./Spoken.tsx";
import { isOwn } from "./talk.ts";

const DRAWN = 400;

interface Props {
  room: Room;
  seat?: number | null;
  onReact?: () => void;
}

export function Conversation({ room, seat, onReact }: Props) {
  const { talk, view, words } = room;
  const { say } = words;
  const { messages } = useSaid(room);
  const [wantsQuieting, setQuieting] = useState(false);
  const isQuieting = wantsQuieting || !view.chat;
  const canSpeak = view.yours.length > 0;
  const shown = talk.audible.slice(-DRAWN);
  const isHidden = useWatched(hidden);
  const isBeingRead = !isHidden && !isQuieting;
  useLayoutEffect(() => void (isBeingRead && talk.markRead()), [messages, isBeingRead]);
  return (
    <div class={hasWriting(words) ? "talk" : "talk wordless"} tabIndex={-1}>
      {view.chat && (
        <Button
          icon={isQuieting ? "back" : "sound_off"}
          onClick={() => setQuieting(!isQuieting)}
        >
          {say(isQuieting ? "talk.back" : view.host ? "talk.quiet_host" : "talk.quiet")}
        </Button>
      )}
      {isQuieting ? <Quieting room={room} /> : (
        <>
          {(hasWriting(words) || !canSpeak) && (
            <div class="lines" role="group" aria-label={say("talk.lines")} tabIndex={0}>
              {shown.length === 0 ? <p class="hint">{say("talk.empty")}</p> : (
                <ol>
                  {shown.map((message) => (
                    <li key={message.number} class={isOwn(message, view.yours) ? "own" : undefined}>
                      <Spoken {...{ room, message }} />
                    </li>
                  ))}
                </ol>
              )}
            </div>
          )}
          {canSpeak
            ? <Composer {...{ room, seat, onReact }} />
            : <p class="hint">{say("talk.watching")}</p>}
        </>
      )}
    </div>
  );
}
