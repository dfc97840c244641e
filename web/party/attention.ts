/** Calling a player back to the game, and keeping the screen on. */

import { useEffect } from "preact/hooks";
import { hidden } from "../app/hidden.ts";
import { callFromTab } from "../app/title.ts";
import { useWatched } from "../app/watched.ts";
import { isOnSeveralDevices, type View } from "../game/view.ts";
import { sound } from "../senses/sound.ts";
import type { Display } from "../table/context.ts";
import { callByNotification } from "./notifications.tsx";
import { wantedFor } from "./wanted.ts";

export function useAttention({ say, words, edition, setting }: Display, view: View): void {
  const wanted = wantedFor(view);
  const call = wanted && say(`attention.${wanted}`);
  const isHidden = useWatched(hidden);
  const isCalled = wanted !== undefined && (isHidden || isOnSeveralDevices(view));
  useEffect(() => {
    callFromTab(isCalled ? call : undefined);
    return () => callFromTab(undefined);
  }, [isCalled, call]);
  // An offer has made its own sound.
  const chimes = wanted !== undefined && wanted !== "offer" && isOnSeveralDevices(view);
  useEffect(() => void (chimes && sound("offer")), [chimes]);
  // Whoever leaves the page at their own move knows of it, so only a fresh call is notified.
  useEffect(() => {
    if (!call || !document.hidden) return;
    const takeDown = callByNotification(call, words.text(edition.name), setting.id);
    const unwatch = hidden.watch(takeDown);
    return () => (unwatch(), takeDown());
  }, [call]);

  // A browser gives no wake lock over plain HTTP, and takes it back whenever the page is hidden.
  useEffect(() => {
    if (view.result || isHidden) return;
    const lock = navigator.wakeLock?.request().catch(() => {});
    return () => void lock?.then((held) => held?.release());
  }, [view.result === null, isHidden]);
}
