/** The six reactions, and the line being written. */

import { useRef } from "preact/hooks";
import { useWatched } from "../app/watched.ts";
import { Picture } from "../art/Picture.tsx";
import type { Reaction } from "../game/protocol.ts";
import { Button } from "../parts/Button.tsx";
import { notify, notifyRefusal } from "../parts/Notice.tsx";
import { faultOfLine, LineField } from "./LineField.tsx";
import { hasWriting, type Room } from "./room.ts";
import { drafts } from "./talk.ts";

const REACTIONS: Reaction[] = ["laugh", "wow", "cry", "grr", "love", "bravo"];

interface Props {
  room: Room;
  /** Who speaks, where this device has several players. */
  seat?: number | null;
  onReact?: () => void;
}

export function Composer({ room: { talk, words }, seat, onReact }: Props) {
  const { say } = words;
  const { [talk.game]: draft = "" } = useWatched(drafts);
  const field = useRef<HTMLInputElement>(null);
  const setDraft = (text: string) => drafts.change({ [talk.game]: text });
  const refuse = notifyRefusal(words);

  function write(): void {
    const text = drafts.value[talk.game] ?? "";
    const fault = faultOfLine(words, text);
    field.current!.focus();
    if (fault) return notify(fault);
    if (!text.trim()) return;
    setDraft("");
    talk.send({ text, seat }).catch((error) => {
      setDraft(`${text} ${drafts.value[talk.game]}`.trim());
      refuse(error);
    });
  }

  return (
    <>
      <div class="reactions" role="group" aria-label={say("talk.reactions")}>
        {REACTIONS.map((reaction) => (
          <Button
            key={reaction}
            kind="tile"
            label={say(`react.${reaction}`)}
            onClick={() => (talk.send({ reaction, seat }).catch(refuse), onReact?.())}
          >
            <Picture name={`react_${reaction}`} />
          </Button>
        ))}
      </div>
      {hasWriting(words) && (
        <form class="composer" onSubmit={(event) => (event.preventDefault(), write())}>
          <LineField
            {...{ words, field }}
            label={say("talk.write")}
            value={draft}
            onChange={setDraft}
          />
          <Button kind="tool" icon="send" label={say("talk.send")} onClick={write} />
        </form>
      )}
    </>
  );
}
