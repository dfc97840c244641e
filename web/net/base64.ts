/** A file's bytes, for a request that has more in it than the file. */

/** Past what any host takes, which then says so. */
const MOST_READ = 510_000;

export async function inBase64(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MOST_READ).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
