/** Whether a seat's player is at the table. */

import { useEffect } from "preact/hooks";
import { Icon, type IconName } from "../art/Icon.tsx";
import { ownBotName } from "../game/ownBots.ts";
import { isOnSeveralDevices, type View } from "../game/view.ts";
import { notify } from "../parts/Notice.tsx";
import { usePlay } from "../table/context.ts";

export function presenceOf(view: View, seat: number) {
  const { bot, leaving, stand_in: standsIn, connected, invited } = view.seats[seat];
  if (bot) return view.seats[seat].bot_missing ? "players.bot_missing" : "players.bot";
  if (invited) return "lobby.invited";
  if (leaving) return "party.leaving";
  if (standsIn) return "party.stood_in";
  if (view.yours.includes(seat)) return "party.here";
  return connected ? "party.connected" : "party.away";
}

const ICONS: Record<Exclude<ReturnType<typeof presenceOf>, "party.connected">, IconName> = {
  "players.bot": "bot",
  "players.bot_missing": "bot",
  "lobby.invited": "clock",
  "party.leaving": "flag",
  "party.stood_in": "bot",
  "party.here": "person",
  "party.away": "moon",
};

/** Being connected goes without saying, and so does being here where all share one screen. */
export function Presence({ seat }: { seat: number }) {
  const { view, position, say } = usePlay();
  const state = presenceOf(view, seat);
  const why = state === "players.bot_missing" &&
    say("players.bot_missing_why", { name: ownBotName(view.seats[seat].bot)!, player: seat });
  useEffect(() => {
    if (why) notify(why);
  }, [why]);
  if (position.players[seat].out || state === "party.connected") return null;
  if (state === "party.here" && !isOnSeveralDevices(view)) return null;
  return (
    <span
      class={state === "party.here" ? "badge here" : "badge"}
      role="img"
      aria-label={why || say(state)}
      title={why || say(state)}
    >
      <Icon name={ICONS[state]} />
      {(why || state === "party.away") && <small aria-hidden="true">{say(state)}</small>}
    </span>
  );
}
