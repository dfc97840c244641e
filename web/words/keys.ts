/** The messages' keys as a type, so that asking for one that does not exist fails the type check. */

import coach from "../../src/passgo/locales/en/coach.json" with { type: "json" };
import engine from "../../src/passgo/locales/en/engine.json" with { type: "json" };
import log from "../../src/passgo/locales/en/log.json" with { type: "json" };
import page from "../../src/passgo/locales/en/page.json" with { type: "json" };
import rules from "../../src/passgo/locales/en/rules.json" with { type: "json" };
import server from "../../src/passgo/locales/en/server.json" with { type: "json" };

export type Key =
  keyof (typeof coach & typeof engine & typeof log & typeof page & typeof rules & typeof server);
