/** Before the start: the invitation, who has come, and the way to join them. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { goTo } from "../app/address.ts";
import { useWatched } from "../app/watched.ts";
import type { Ballot, Setting } from "../game/protocol.ts";
import type { View } from "../game/view.ts";
import { Feed } from "../net/feed.ts";
import { type Asking, askPatiently, type Operation } from "../net/asking.ts";
import { keyFor } from "../net/keys.ts";
import { Button } from "../parts/Button.tsx";
import { Connection } from "../parts/Connection.tsx";
import { notifyRefusal } from "../parts/Notice.tsx";
import { LanguageChoice } from "../parts/LanguageChoice.tsx";
import { SpecialRules } from "../table/SpecialRules.tsx";
import { CornerChat } from "../talk/CornerChat.tsx";
import { Heard } from "../talk/News.tsx";
import { Talk } from "../talk/talk.ts";
import { Wording } from "../words/wording.ts";
import { Invitation } from "./Invitation.tsx";
import { JoinForm } from "./JoinForm.tsx";
import { LobbySeat } from "./LobbySeat.tsx";
import { NotificationSwitch } from "./notifications.tsx";
import { Starting } from "./Starting.tsx";
import { TurnTimerChoice } from "./TurnTimerChoice.tsx";
import { Votes } from "./Votes.tsx";
import { Watching } from "./Watching.tsx";

interface Props {
  setting: Setting;
  first: View;
  /** The game has started, or this device has a new key. */
  onChanged: () => void;
  onRefused: (code: string) => void;
}

export function Lobby({ setting, first, onChanged, onRefused }: Props) {
  const { id, data: edition } = setting;
  const words = new Wording(edition);
  const { say } = words;
  const [view, setView] = useState(first);
  const talk = useMemo(() => new Talk(id, keyFor(id)), []);
  const room = { talk, view, words };
  const feed = useMemo(() =>
    new Feed(id, keyFor(id), 0, {
      step: () => {},
      view: setView,
      chat: (messages) => talk.hear(messages),
      refused: onRefused,
    }), []);
  const lost = useWatched(feed.lost);
  useEffect(() => () => feed.close(), []);
  useEffect(() => void (view.position && onChanged()), [view.position !== null]);
  const send = <O extends Operation>(operation: O, asking?: Asking<O>) =>
    askPatiently(operation, { game: id, key: keyFor(id), ...asking }).catch(notifyRefusal(words));
  const onVote = (body: Ballot) => send("cast_vote", { body });
  const hasRoom = view.seats.some(({ open }) => open);
  const mayJoin = hasRoom && view.yours.length === 0;
  const joining = mayJoin && <JoinForm game={id} words={words} view={view} onJoined={onChanged} />;
  return (
    <main class="home lobby">
      <div class="masthead">
        <h1>{words.text(edition.name)}</h1>
        <LanguageChoice />
      </div>
      <Watching view={view} />
      <div class="setup">
        {!view.creator && joining}
        <section class="card" aria-labelledby="seats-heading">
          <h2 id="seats-heading">{say(view.previous ? "ending.rematch" : "players.label")}</h2>
          <ol class="guests">
            {view.seats.map((_, seat) => (
              <LobbySeat
                key={seat}
                {...{ words, view, seat }}
                onChange={(body) => send("change_seat", { seat, body })}
              />
            ))}
          </ol>
          <SpecialRules words={words} rules={setting.rules} />
          {view.host && (
            <TurnTimerChoice
              {...{ view, edition }}
              onChange={(body) => send("control_game", { body })}
            />
          )}
          {view.yours.length > 0 && <NotificationSwitch />}
          <Starting
            {...{ words, view, onVote }}
            onAgree={(name) => send("join_game", { body: { name } })}
            onStart={() => send("start_game")}
          />
        </section>
        <section
          class={view.creator && hasRoom && !view.previous ? "card inviting" : "card"}
          aria-labelledby="invite-heading"
        >
          <h2 id="invite-heading">{say("invite.title")}</h2>
          <Invitation game={id} caption={say(hasRoom ? "invite.scan_to_join" : "invite.scan")} />
        </section>
        {view.creator && joining}
      </div>
      <div class="row">
        <Button icon="home" onClick={() => goTo("/")}>{say("menu.home")}</Button>
      </div>
      {(view.chat || view.host) && <CornerChat room={room} />}
      <div class="unseen announcer" aria-live="polite" aria-relevant="additions">
        <Heard room={room} />
      </div>
      <Votes {...{ words, view, onVote }} />
      <Connection lost={lost} />
    </main>
  );
}
