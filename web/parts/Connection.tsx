/** Says so while the server cannot be reached. */

import { Wording } from "../words/wording.ts";

export function Connection({ lost }: { lost: boolean }) {
  return (
    <div class="connection" role="status">
      {lost && <p>{new Wording().say("table.reconnecting")}</p>}
    </div>
  );
}
