/** A short message over the page, such as why something was refused. */

import { useId, useLayoutEffect } from "preact/hooks";
import { useWatched, Watched } from "../app/watched.ts";
import type { Coded } from "../words/faults.ts";
import { Wording } from "../words/wording.ts";

/** Milliseconds to notice it, and then for each letter, at a slow reader's pace. */
const TIME = { glance: 2000, letter: 80, least: 6000, most: 60_000 };
const notice = new Watched({ id: 0, text: "" });
/** Where it can be shown, from the page up to the topmost dialog. */
const places = new Watched<string[]>([]);

export function notify(text: string): void {
  const id = notice.value.id + 1;
  notice.set({ id, text });
  const time = Math.min(Math.max(TIME.least, TIME.glance + TIME.letter * text.length), TIME.most);
  // The browser tests know this timer by its `noticeId`, and hold it back.
  setTimeout(expire, time, { noticeId: id });
}

function expire({ noticeId }: { noticeId: number }): void {
  if (notice.value.id === noticeId) notice.change({ text: "" });
}

/** For the `catch` of a request, which then gives false. */
export function notifyRefusal(words = new Wording()): (refusal: Coded) => false {
  return (refusal) => (notify(words.refusal(refusal)), false);
}

/** A dialog covers and silences all that is outside it, so each has one, and the topmost is used. */
export function Notice() {
  const { id, text } = useWatched(notice);
  const place = useId();
  const open = useWatched(places);
  useLayoutEffect(() => {
    places.set([...places.value, place]);
    return () => places.set(places.value.filter((other) => other !== place));
  }, []);
  return open.at(-1) === place && (
    <div class="notice" role="alert">{text && <p key={id}>{text}</p>}</div>
  );
}
