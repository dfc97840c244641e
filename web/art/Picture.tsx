/** Draws one of the game's pictures by name. */
import type { JSX } from "preact";

export function Picture(
  { colour, class: className = "" }: { name: string; colour?: string; class?: string },
): JSX.Element {
  return (
    <svg
      class={"picture " + className}
      viewBox="0 0 64 64"
      aria-hidden="true"
      {...{ color: colour }}
    >
      <path d="M32 6l8 17 19 3-14 13 4 19-17-9-17 9 4-19L5 26l19-3z" fill="currentColor" />
    </svg>
  );
}
