/** The Web Worker: it loads the engine, and lends `passgo.browser` what it needs of the browser. */

import type { Letter } from "../net/worker.ts";
import { download } from "./download.ts";
import { startPython } from "./python.ts";
import { cacheName, type Release } from "./release.ts";
import { shelf } from "./shelf.ts";

export interface Orders {
  release: Release;
  root: string;
  /** The transport's own, on which letters wait until the engine is ready. */
  port: MessagePort;
}

type Failure = "unsupported_browser" | "not_loaded" | "no_storage" | "page_fault";

export type Progress =
  | { stage: "downloading"; percent: number }
  | { stage: "starting" | "ready" }
  | { stage: "failed"; failure: Failure };

const report = (progress: Progress) => postMessage(progress);

function bodyOf(body: Letter["body"]) {
  if (body instanceof Blob) return { size: body.size, read: () => body.arrayBuffer() };
  const bytes = new TextEncoder().encode(body);
  return { size: bytes.length, read: () => Promise.resolve(bytes) };
}

function bridgeOver(port: MessagePort) {
  const tabs = new BroadcastChannel("passgo");
  const letters = new ReadableStream<Letter>({
    start(queue) {
      port.onmessage = ({ data }) => queue.enqueue(data);
      tabs.onmessage = ({ data }) => queue.enqueue({ text: JSON.stringify({ taken: data }) });
    },
  }).getReader();
  return {
    shelf,
    async receive() {
      const { text, body } = (await letters.read()).value!;
      return { text, body: bodyOf(body) };
    },
    post: (text: string) => port.postMessage(text),
    announce: (game: string) => tabs.postMessage(game),
  };
}

/** What a fault would mean, at the stage that has been reached. */
let failure: Failure = "no_storage";

/** Apart from `run`, which never ends, so that the files' memory is given back. */
async function load({ release, root }: Orders) {
  if (await shelf.count("", "") === undefined) throw new Error("IndexedDB cannot be opened");
  failure = "not_loaded";
  let last = -1;
  const parts = await download(release.engine, root, cacheName(root, release.version), (share) => {
    const percent = Math.floor(100 * share);
    if (percent > last) report({ stage: "downloading", percent: last = percent });
  });
  failure = "unsupported_browser";
  report({ stage: "starting" });
  return await startPython(parts);
}

async function run(orders: Orders): Promise<void> {
  try {
    const { serve } = (await load(orders)).pyimport("passgo.browser.tab");
    failure = "page_fault";
    report({ stage: "ready" });
    await serve(bridgeOver(orders.port));
  } catch (error) {
    console.error(error);
    report({ stage: "failed", failure });
  }
}

addEventListener("message", ({ data }) => run(data), { once: true });
// A fatal error of Pyodide's can end up here. As an `error`, it reaches the page.
addEventListener("unhandledrejection", ({ reason }) => {
  if (reason?.pyodide_fatal_error) reportError(reason);
});
