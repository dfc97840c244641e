/** The home screen or a game, by the address. */

import { useErrorBoundary } from "preact/hooks";
import { Home } from "../home/Home.tsx";
import { Refusal } from "../net/asking.ts";
import { Notice } from "../parts/Notice.tsx";
import { Trouble } from "../parts/Trouble.tsx";
import { GameScreen } from "../table/GameScreen.tsx";
import { catalogue } from "../words/catalogue.ts";
import { gameIn, path } from "./address.ts";
import { useWatched } from "./watched.ts";

export function App() {
  useWatched(catalogue);
  const [fault] = useErrorBoundary((error) => reportError(error));
  const address = useWatched(path);
  const id = gameIn(address);
  const replay = address.match(/#replay(?:=(\d+))?$/);
  if (fault) return <Trouble refusal={new Refusal("page_fault")} />;
  return (
    <>
      {id === undefined
        ? <Home />
        : <GameScreen key={address} id={id} replay={replay ? Number(replay[1] ?? 0) : null} />}
      <Notice />
    </>
  );
}
