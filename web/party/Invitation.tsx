/** A link for another device, as a QR code and as text. */

import { useRef, useState } from "preact/hooks";
import type { Invite, Transfer } from "../game/protocol.ts";
import { askPatiently } from "../net/asking.ts";
import { useLatest } from "../net/latestAnswer.ts";
import { Button } from "../parts/Button.tsx";
import { notify } from "../parts/Notice.tsx";
import { Wording } from "../words/wording.ts";
import { Door } from "./Door.tsx";

const QUIET_ZONE = 4;

export function Invitation({ game, caption }: { game: string; caption: string }) {
  const { say } = new Wording();
  const [changes, setChanges] = useState(0);
  const link = useLatest(
    () => askPatiently("invite_guests", { game }).catch(() => null),
    [game, changes],
  );
  if (!link) return null;
  return (
    <div class="stack">
      {link.reachable
        ? <ScannedLink link={link} caption={caption} />
        : <p>{say("invite.closed")}</p>}
      {link.lan && <Door lan={link.lan} onChanged={() => setChanges((count) => count + 1)} />}
    </div>
  );
}

export function ScannedLink({ link, caption }: { link: Invite | Transfer; caption: string }) {
  const { say } = new Wording();
  const field = useRef<HTMLInputElement>(null);
  const side = link.qr.length + 2 * QUIET_ZONE;
  const modules = link.qr.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`)
  );
  /** The clipboard's own API is withheld over plain HTTP, but copying a selection is not. */
  function copy(): void {
    field.current!.select();
    if (document.execCommand("copy")) notify(say("invite.copied"));
  }
  return (
    <div class="invitation">
      <svg
        role="img"
        aria-label={say("invite.qr")}
        viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      >
        <path d={modules.join("")} />
      </svg>
      <p class="hint">{caption}</p>
      <div class="link">
        <input ref={field} readOnly aria-label={say("invite.link")} value={link.url} />
        <Button icon="link" onClick={copy}>{say("invite.copy")}</Button>
      </div>
    </div>
  );
}
