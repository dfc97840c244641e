/** A button that picks a JSON file. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button.tsx";

export function FileButton(
  { onChoose, children }: { onChoose: (file: File) => void; children: ComponentChildren },
) {
  const input = useRef<HTMLInputElement>(null);
  function choose(): void {
    const file = input.current!.files![0];
    if (file) onChoose(file);
    // Or choosing the same file again, once it has been mended, would go unnoticed.
    input.current!.value = "";
  }
  return (
    <>
      <Button icon="upload" onClick={() => input.current!.click()}>{children}</Button>
      <input ref={input} type="file" accept=".json,application/json" hidden onChange={choose} />
    </>
  );
}
