/** The home screen or a game, by the address. */

import { Home } from "../home/Home.tsx";
import { Notice } from "../parts/Notice.tsx";
import { GameScreen } from "../table/GameScreen.tsx";
import { catalogue } from "../words/catalogue.ts";
import { path } from "./address.ts";
import { useWatched } from "./watched.ts";

export function App() {
  useWatched(catalogue);
  const address = useWatched(path);
  const id = address.match(/^\/g\/([^/#]+)/)?.[1];
  return (
    <>
      {id === undefined
        ? <Home />
        : <GameScreen key={address} id={id} replay={address.endsWith("#replay")} />}
      <Notice />
    </>
  );
}
