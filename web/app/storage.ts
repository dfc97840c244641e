/** What this device remembers. A browser may refuse storage, so memory stands behind it. */

const memory = new Map<string, unknown>();

export function recall<T>(name: string): T | undefined {
  if (memory.has(name)) return memory.get(name) as T;
  try {
    return JSON.parse(localStorage.getItem(`passgo.${name}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(`passgo.${name}`);
    else localStorage.setItem(`passgo.${name}`, JSON.stringify(value));
    memory.delete(name);
  } catch {
    memory.set(name, value);
  }
}
