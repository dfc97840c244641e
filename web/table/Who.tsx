/** A player, as their token and name. */

import { TokenPicture } from "../art/Picture.tsx";
import { useDisplay } from "./context.ts";

export function Who({ seat, nameless }: { seat: number; nameless?: boolean }) {
  const { tokens, words } = useDisplay();
  return (
    <span class="who">
      <TokenPicture token={tokens[seat]} />
      {!nameless && <bdi>{words.names[seat]}</bdi>}
    </span>
  );
}
