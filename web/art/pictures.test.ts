/** Every picture that an edition names is drawn, and any other name still gets a picture. */
import assert from "node:assert";
import { DRAWINGS, Picture } from "./Picture.tsx";

const EDITIONS = new URL("../../src/passgo/editions/", import.meta.url);

Deno.test("every picture named in an edition is drawn", () => {
  const names = [...Deno.readDirSync(EDITIONS)]
    .filter((file) => file.name.endsWith(".toml"))
    .map((file) => Deno.readTextFileSync(new URL(file.name, EDITIONS)))
    .flatMap((text) => [...text.matchAll(/\bpicture\s*=\s*["']([^"']+)["']/g)])
    .map((match) => match[1]);
  assert.ok(names.length > 0);
  assert.deepStrictEqual(names.filter((name) => !DRAWINGS.has(name)), []);
});

Deno.test("an unknown name draws the fallback", () => {
  const drawing = (name: string) =>
    new Picture({ name }).render().props.children.props.children.type;
  assert.strictEqual(drawing("hat"), DRAWINGS.get("hat"));
  assert.strictEqual(typeof drawing("unheard_of"), "function");
  assert.strictEqual(drawing("constructor"), drawing("unheard_of"));
});
