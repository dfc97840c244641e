/** An edition's tokens, to pick one. */

import { Picture } from "../art/Picture.tsx";
import { Button } from "../parts/Button.tsx";
import type { Wording } from "../words/wording.ts";

interface Props {
  words: Wording;
  chosen: string;
  taken?: (string | null)[];
  onChoose: (token: string) => void;
}

export function TokenChoice({ words, chosen, taken = [], onChoose }: Props) {
  return (
    <div class="token-choice" role="group" aria-label={words.say("home.token")}>
      {words.edition!.tokens.map(({ id, name, picture, colour }) => (
        <Button
          key={id}
          kind="tile"
          pressed={id === chosen}
          blocked={taken.includes(id) &&
            words.say("refusal.token_taken", { name: words.text(name) })}
          onClick={() => onChoose(id)}
        >
          <Picture name={picture} colour={colour} />
          {words.text(name)}
        </Button>
      ))}
    </div>
  );
}
