/** Opening a record that was saved elsewhere. */

import { goTo } from "../app/address.ts";
import { ask } from "../net/asking.ts";
import { keepKey } from "../net/keys.ts";
import { FileButton } from "../parts/FileButton.tsx";
import { notifyRefusal } from "../parts/Notice.tsx";
import { Wording } from "../words/wording.ts";

export function OpenRecord() {
  const words = new Wording();
  async function open(file: File): Promise<void> {
    const { id, key } = await ask("open_record", { body: file });
    keepKey(id, key);
    goTo(`/g/${id}`);
  }
  return (
    <FileButton onChoose={(file) => open(file).catch(notifyRefusal(words))}>
      {words.say("record.open")}
    </FileButton>
  );
}
