/** The tokens, and one token's name, picture and colour. */

import { Picture } from "../art/Picture.tsx";
import { FEWEST_PLAYERS, MOST, PICTURES } from "../game/protocol.ts";
import { Button } from "../parts/Button.tsx";
import { useBench } from "./bench.ts";
import { freeColour } from "./colours.ts";
import { ColourField, PictureField, TextField } from "./fields.tsx";
import { AddButton, Entry, Heading } from "./formParts.tsx";
import { freeId, withValue } from "./paths.ts";

export function TokenList() {
  const { edition, words, say, change } = useBench();
  const { tokens } = edition;
  function add(): void {
    const picture = PICTURES.find((name) => tokens.every((token) => token.picture !== name))!;
    const token = {
      id: freeId("token", tokens.map(({ id }) => id)),
      name: { en: say(`picture.${picture}`) },
      picture,
      colour: freeColour(tokens),
    };
    change({ ...edition, tokens: [...tokens, token] }, `tokens.${tokens.length}`);
  }
  return (
    <>
      <Heading>{say("workshop.tab.tokens")}</Heading>
      <ul class="entries">
        {tokens.map(({ id, name, picture, colour }, place) => (
          <Entry key={id} at={`tokens.${place}`}>
            <Picture name={picture} colour={colour} />
            {words.text(name)}
          </Entry>
        ))}
      </ul>
      <AddButton count={tokens.length} most={MOST.tokens} onClick={add}>
        {say("workshop.add_token")}
      </AddButton>
    </>
  );
}

export function TokenForm({ place }: { place: number }) {
  const { edition, say, change } = useBench();
  const at = `tokens.${place}`;
  return (
    <>
      <Heading up="tokens">{say("workshop.token")}</Heading>
      <TextField at={`${at}.name`} label={say("workshop.name")} />
      <PictureField at={`${at}.picture`} colour={edition.tokens[place].colour} />
      <ColourField at={`${at}.colour`} label={say("workshop.colour")} paints />
      <Button
        icon="trash"
        blocked={edition.tokens.length <= FEWEST_PLAYERS && say("workshop.fewest_tokens")}
        onClick={() => change(withValue(edition, at, undefined), "tokens")}
      >
        {say("workshop.remove_token")}
      </Button>
    </>
  );
}
