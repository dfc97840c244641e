/** One message: who, and their words or their face. */

import { Icon } from "../art/Icon.tsx";
import { Picture, TokenPicture } from "../art/Picture.tsx";
import { tokenOf } from "../game/edition.ts";
import type { Message } from "../game/protocol.ts";
import type { Room } from "./room.ts";

export function Spoken({ room: { view, words }, message }: { room: Room; message: Message }) {
  const { seat, name, text, reaction, offer } = message;
  const chosen = seat === null ? null : view.seats[seat]?.token;
  const token = chosen && tokenOf(words.edition!, chosen);
  return (
    <span class="spoken">
      {token ? <TokenPicture token={token} /> : <Icon name="person" />}
      <span>
        <b>
          <bdi>{words.name(name)}</bdi>
        </b>{" "}
        {offer !== null && <small>{`${words.say("talk.with_offer")} `}</small>}
        {reaction
          ? (
            <span class="face" role="img" aria-label={words.say(`react.${reaction}`)}>
              <Picture name={`react_${reaction}`} />
            </span>
          )
          : <bdi>{text}</bdi>}
      </span>
    </span>
  );
}
