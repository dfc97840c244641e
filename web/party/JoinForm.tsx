/** A guest's name and token. */

import { useState } from "preact/hooks";
import { recall, remember } from "../app/storage.ts";
import { LONGEST } from "../game/protocol.ts";
import type { View } from "../game/view.ts";
import { TokenChoice } from "../home/TokenChoice.tsx";
import { takeSeat } from "../net/keys.ts";
import { Button } from "../parts/Button.tsx";
import { notifyRefusal } from "../parts/Notice.tsx";
import type { Wording } from "../words/wording.ts";

interface Props {
  game: string;
  words: Wording;
  view: View;
  onJoined: () => void;
}

export function JoinForm({ game, words, view, onJoined }: Props) {
  const { say } = words;
  const [name, setName] = useState(recall("name", ""));
  const [wanted, setWanted] = useState("");
  const taken = view.seats.map(({ token }) => token);
  const token = [wanted, ...words.edition!.tokens.map(({ id }) => id)].find((id) =>
    id && !taken.includes(id)
  )!;
  function join(event?: Event): void {
    event?.preventDefault();
    remember("name", name);
    takeSeat(game, "join", { name: name.trim(), token }).then(
      onJoined,
      notifyRefusal(words),
    );
  }
  return (
    <form class="card" onSubmit={join}>
      <h2>{say("lobby.take_a_seat")}</h2>
      <label class="stack">
        {say("lobby.name")}
        <input
          autoComplete="nickname"
          maxLength={LONGEST.name}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <TokenChoice words={words} chosen={token} taken={taken} onChoose={setWanted} />
      <Button kind="primary" onClick={join}>{say("lobby.join")}</Button>
    </form>
  );
}
