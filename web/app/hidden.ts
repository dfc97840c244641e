/** Whether the tab is out of sight. */

import { Watched } from "./watched.ts";

export const hidden = new Watched(document.hidden);

document.addEventListener("visibilitychange", () => hidden.set(document.hidden));
