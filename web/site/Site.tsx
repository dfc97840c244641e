/** The page, with the engine's progress above it, or else why the engine failed. */

import { gameIn, path } from "../app/address.ts";
import { App } from "../app/App.tsx";
import { useWatched } from "../app/watched.ts";
import { Refusal } from "../net/asking.ts";
import { Trouble } from "../parts/Trouble.tsx";
import { catalogue } from "../words/catalogue.ts";
import { Wording } from "../words/wording.ts";
import { Cover } from "./Cover.tsx";
import { isAwaited, progress } from "./engine.ts";

const app = <App />;

export function Site() {
  useWatched(catalogue);
  const now = useWatched(progress);
  const game = gameIn(useWatched(path));
  if (now.stage === "failed") return <Trouble refusal={new Refusal(now.failure)} />;
  const percent = now.stage === "downloading" ? now.percent : undefined;
  return (
    <>
      {app}
      {now.stage !== "ready" && game && <Cover game={game} />}
      {now.stage !== "ready" && <Loading percent={percent} />}
    </>
  );
}

/** Starting has no measure, so it has no `percent`. */
function Loading({ percent }: { percent?: number }) {
  const { say, percent: inWords } = new Wording();
  const awaited = useWatched(isAwaited);
  const stage = say(percent === undefined ? "site.starting" : "site.downloading");
  return (
    <aside class="loading" aria-label={stage}>
      <progress key={stage} aria-label={stage} max={100} value={percent} />
      <div class="connection" role="status">
        {awaited && (
          <p>
            {stage} {percent !== undefined && <b aria-hidden="true">{inWords(percent / 100)}</b>}
          </p>
        )}
      </div>
    </aside>
  );
}
