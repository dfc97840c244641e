/** One deed in the manager: its rent, a plus and a minus, and its mortgage. */

import { Buildings } from "../board/Buildings.tsx";
import { ChoiceButton } from "../decisions/ChoiceButton.tsx";
import { type Choice, choiceLike } from "../game/view.ts";
import { usePlay } from "../table/context.ts";
import { stateOf } from "../words/description.ts";
import { DeedChip } from "./DeedChip.tsx";

export function DeedRow({ seat, number }: { seat: number; number: number }) {
  const { edition, position, view, words, say, junior } = usePlay();
  const deed = position.deeds[number];
  const rent = view.facts[number]?.rent;
  const [build, sell, mortgage, lift] = ["build", "sell_building", "mortgage", "unmortgage"]
    .map((type) => choiceLike(view, { type, player: seat, space: number }));
  const loan = mortgage ?? lift;
  const about = (choice: Choice) => ({ space: number, ...choice.quote });
  const isUtility = edition.spaces[number].kind === "utility";
  return (
    <li class="deed-row" data-deed={number}>
      <DeedChip number={number}>
        {rent !== undefined && !deed.mortgaged && (
          <small>
            {isUtility
              ? say("deed.times", { factor: rent })
              : say(junior ? "deeds.gift" : "deeds.rent", { rent })}
            <Buildings edition={edition} {...deed} />
            <span class="unseen">{stateOf(words, position, number)}</span>
          </small>
        )}
      </DeedChip>
      {build && sell && (
        <span class="stepper">
          <ChoiceButton
            choice={sell}
            aside
            repeats
            icon="minus"
            label={say("deeds.sell", about(sell))}
          >
            <span>
              {words.money(sell.quote.gain!)}
            </span>
          </ChoiceButton>
          <ChoiceButton choice={build} aside repeats icon="plus" label={buildLabel(build)}>
            {build.quote.cost !== undefined && (
              <span>
                {words.money(build.quote.cost)}
                <small>
                  {build.quote.auctioned
                    ? say("deeds.auctioned")
                    : say("deeds.new_rent", build.quote)}
                </small>
              </span>
            )}
          </ChoiceButton>
        </span>
      )}
      {loan && (
        <ChoiceButton
          choice={loan}
          aside
          label={say(mortgage ? "deeds.mortgage_label" : "deeds.lift_label", about(loan))}
        >
          <span>
            {say(mortgage ? "deeds.mortgage" : "deeds.lift")}
            <small>
              {mortgage ? `+${words.money(loan.quote.gain!)}` : words.money(-loan.quote.cost!)}
            </small>
          </span>
        </ChoiceButton>
      )}
    </li>
  );

  function buildLabel(choice: Choice): string {
    const lot = choice.quote.piece;
    return lot
      ? say("deeds.build", { ...about(choice), lot })
      : say("deeds.build_on", about(choice));
  }
}
