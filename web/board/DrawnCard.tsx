/** The card that was just drawn. In Junior, pictures say the same as its text. */

import { coloured } from "../app/look.ts";
import { Picture } from "../art/Picture.tsx";
import { deckPicture } from "../game/edition.ts";
import type { EventOf } from "../game/events.ts";
import { CardPictures } from "../junior/CardPictures.tsx";
import { useDisplay } from "../table/context.ts";
import { Who } from "../table/Who.tsx";

export function DrawnCard({ drawn }: { drawn: EventOf<"card_drawn"> }) {
  const { edition, words, junior } = useDisplay();
  const deck = edition.decks[drawn.deck];
  const card = deck.cards[drawn.card];
  return (
    <div class="drawn-card" style={coloured(deck.colour)}>
      <b>
        {/* It may lie there into the next player's turn. */}
        <Who seat={drawn.player} nameless />
        {words.text(deck.name)}
      </b>
      {junior ? <CardPictures card={card} /> : <Picture name={deckPicture(edition, drawn.deck)} />}
      <p>{words.card(card)}</p>
    </div>
  );
}
