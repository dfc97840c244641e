/** A value that lives outside the components, and redraws those that read it. */

import { useLayoutEffect, useReducer } from "preact/hooks";

export class Watched<T> {
  #listeners = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    this.#listeners.forEach((listener) => listener());
  }

  change(part: Partial<T>): void {
    this.set({ ...this.value, ...part });
  }

  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useWatched<T>(watched: Watched<T>): T {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => watched.watch(() => redraw(undefined)), [watched]);
  return watched.value;
}
