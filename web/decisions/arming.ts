/** A press that lands just after the buttons changed was meant for the old ones. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";

/**
 * Whenever `meaning` changes, the buttons are `disarmed` for `delay` milliseconds. Give `guard`
 * their clicks: each press that it stops starts the wait again, so steady tapping does nothing.
 */
export function useArming(meaning: string, delay: number) {
  const [armedFor, setArmedFor] = useState(meaning);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const disarmed = delay > 0 && armedFor !== meaning;
  function wait(): void {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setArmedFor(meaning), delay);
  }
  useLayoutEffect(() => {
    wait();
    return () => clearTimeout(timer.current);
  }, [meaning]);
  function guard(event: Event): void {
    if (!disarmed) return;
    event.stopPropagation();
    wait();
  }
  return { disarmed, guard };
}
