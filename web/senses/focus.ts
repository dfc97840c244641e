/** Events never move the focus. But when the control that had it goes away, it needs a new home. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { touchScreen } from "../app/media.ts";

/** The next step's first button, or else its section. */
function focusNextStep(): void {
  const prompt = document.querySelector<HTMLElement>(".ending") ??
    document.querySelector<HTMLElement>(".prompt");
  const button = prompt?.querySelector<HTMLElement>(".dice-pad button, .answers > button") ??
    prompt?.querySelector<HTMLElement>(".tile");
  (button ?? prompt?.querySelector<HTMLElement>(".offer") ?? prompt)?.focus({
    preventScroll: true,
  });
}

/** An offer or a claim that waits for this device comes before the decision. */
export function focusWhatWaits(): void {
  const waiting = document.querySelector<HTMLElement>(".offer, .claims button");
  if (waiting) waiting.focus();
  else focusNextStep();
}

export function useFocusKept(): void {
  const had = useRef<Element | null>(null);
  // Read while rendering, which is before the page changes.
  const before = document.activeElement;
  useLayoutEffect(() => {
    // On a phone that has reloaded the page, it would only draw a ring round the button.
    const isFirst = had.current === null && !touchScreen.value;
    had.current = before;
    if (document.activeElement === document.body && (isFirst || !before?.isConnected)) {
      focusNextStep();
    }
  });
}
