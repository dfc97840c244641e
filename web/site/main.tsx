/** The static site's entry point. */

import { render } from "preact";
import { gameIn, path, spellAddresses } from "../app/address.ts";
import { preferences } from "../app/preferences.ts";
import { reachHostBy } from "../net/host.ts";
import { loadLanguage } from "../words/catalogue.ts";
import { inQuery } from "./addresses.ts";
import { embedded, startEngine } from "./engine.ts";
import { Site } from "./Site.tsx";
import { keepSite } from "./updating.ts";

spellAddresses(inQuery(location));
// Before the engine, whose files would share a slow line with these.
await loadLanguage(preferences.value.language);
reachHostBy(startEngine(embedded("release"), new URL(".", location.href).href));
render(<Site />, document.body);

// Plain HTTP has neither of these, and plays only while it can reach the host.
if (navigator.serviceWorker) keepSite(navigator.serviceWorker);
// Firefox asks its user, so this waits until there is a game to keep.
const stopWatching = path.watch(() => {
  if (!gameIn(path.value)) return;
  stopWatching();
  navigator.storage?.persist();
});
