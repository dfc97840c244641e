/** Whether a wait has lasted long enough to offer a way past whoever is waited for. */

import { useEffect, useState } from "preact/hooks";

/** Milliseconds. Any sooner, it would hurry people who are only thinking. */
const LONG_WAIT = 30_000;

/** A different `wait` starts it again. */
export function useLongWait(wait: string): boolean {
  const [stale, setStale] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setStale(wait), LONG_WAIT);
    return () => clearTimeout(timer);
  }, [wait]);
  return stale === wait;
}
