/** A short message over the page, such as why something was refused. */

import { useWatched, Watched } from "../app/watched.ts";

const SECONDS = 6;
const notice = new Watched({ id: 0, text: "" });

export function notify(text: string): void {
  const id = notice.value.id + 1;
  notice.set({ id, text });
  setTimeout(() => notice.value.id === id && notice.change({ text: "" }), 1000 * SECONDS);
}

export function Notice() {
  const { id, text } = useWatched(notice);
  return <div class="notice" role="alert">{text && <p key={id}>{text}</p>}</div>;
}
