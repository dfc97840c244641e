/** A second press, while the work of the first is under way, does nothing. */

import { useRef } from "preact/hooks";

export function useOneAtATime(): (work: () => Promise<unknown>) => void {
  const isBusy = useRef(false);
  return (work) => {
    if (isBusy.current) return;
    isBusy.current = true;
    work().finally(() => isBusy.current = false);
  };
}
