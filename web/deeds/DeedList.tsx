/** One player's deeds, group by group. A seat of this device's can build and mortgage here. */

import { Picture } from "../art/Picture.tsx";
import { ChoiceButton } from "../decisions/ChoiceButton.tsx";
import { buildingPicture, byGroup, spacesIn } from "../game/edition.ts";
import { deedsOf } from "../game/position.ts";
import type { Choice } from "../game/protocol.ts";
import { choiceLike, choicesLike, isOnSeveralDevices } from "../game/view.ts";
import { GraveButton } from "../parts/GraveButton.tsx";
import { usePlay } from "../table/context.ts";
import { Who } from "../table/Who.tsx";
import { DeedRow } from "./DeedRow.tsx";

export function DeedList({ seat }: { seat: number }) {
  const { edition, position, view, words, say, junior } = usePlay();
  const groups = byGroup(edition, deedsOf(position, seat));
  const { cash, lapped, out } = position.players[seat];
  const cards = position.players[seat].jail_cards.length;
  // The tax is chosen before it is worked out.
  const worthIsHidden = view.decision?.kind === "tax";
  return (
    <div class="deed-list">
      <div class="owner">
        <h2>
          <Who seat={seat} />
        </h2>
        {words.brief(cash) !== words.money(cash) && <b>{say("deeds.cash", { cash })}</b>}
        {!worthIsHidden && !junior && (
          <span>{say("deeds.worth", { amount: view.worth[seat] })}</span>
        )}
      </div>
      {lapped === false && !out && <p class="quiet">{say("tell.unlapped", { player: seat })}</p>}
      {groups.length === 0 && !out && (
        <p class="quiet">{say(junior ? "deeds.no_parties" : "deeds.none")}</p>
      )}
      {groups.map(([group, deeds]) => <Group key={group} {...{ seat, group, deeds }} />)}
      {cards > 0 && (
        <p class="stock">
          <Picture name="key" />
          {say("word.jail_cards", { count: cards })}
        </p>
      )}
      {!junior && (
        <p class="stock quiet">
          <Picture name={buildingPicture(edition, "house")} />
          {say(
            position.rules.building_limit === false ? "rules.house.building_limit" : "deeds.stock",
            position.bank,
          )}
        </p>
      )}
    </div>
  );
}

function Group({ seat, group, deeds }: { seat: number; group: string; deeds: number[] }) {
  const { edition, view, words, say } = usePlay();
  const size = spacesIn(edition, group).length;
  const sellsSingly = deeds.some((space) =>
    choiceLike(view, { type: "sell_building", space })?.blocked === null
  );
  // Selling down is the way out when the Bank lacks the houses to break a hotel up.
  const sales = choicesLike(view, { type: "sell_group", player: seat, space: deeds[0] }).filter((
    { action },
  ) => !(action.keep && sellsSingly));
  return (
    <div class={deeds.length === size ? "deed-group whole" : "deed-group"}>
      <h3>
        {words.text(edition.groups[group].name)}
        <span>{say("deeds.share", { count: deeds.length, size })}</span>
      </h3>
      <ul>{deeds.map((number) => <DeedRow key={number} seat={seat} number={number} />)}</ul>
      {sales.length > 0 && (
        <div class="row end">
          {sales.map((sale) => <GroupSale key={sale.action.keep} sale={sale} />)}
        </div>
      )}
    </div>
  );
}

/** Between devices nothing can be taken back, so there a stray tap must not sell a whole group. */
function GroupSale({ sale }: { sale: Choice }) {
  const { view, say, act } = usePlay();
  const { keep } = sale.action;
  const label = say(keep ? "deeds.sell_down" : "deeds.sell_all", { ...sale.quote, count: keep });
  if (sale.blocked || !isOnSeveralDevices(view)) {
    return <ChoiceButton choice={sale} aside>{label}</ChoiceButton>;
  }
  return (
    <GraveButton
      question={say("deeds.sell_question")}
      consequence={say("deeds.sell_consequence")}
      confirmation={label}
      onClick={() => act(sale.action)}
    >
      {label}
    </GraveButton>
  );
}
