"""A bot's moves as numbered actions, for a learner to imitate."""

from typing import Final, final

from mypy_extensions import i64

from passgo.bots.strategy import Strategy
from passgo.core import moves
from passgo.core.moves import Move
from passgo.core.offers import Offer
from passgo.learning import drafting
from passgo.learning.choices import Choices
from passgo.learning.menu import NO_NUMBER

# A bot does not repeat an offer, so when it is asked again it gets on to its next wish.
MOST_ASKS: Final = 8


@final
class Teacher:
    """It answers for one seat, and keeps its answer, since being asked changes a bot's memory."""

    def __init__(self, strategy: Strategy, choices: Choices) -> None:
        self._strategy: Final = strategy
        self._choices: Final = choices
        self._answer: i64 = NO_NUMBER
        self._answered_at: i64 = -1
        # The offer that it is drafting, which holds only until the next move.
        self._plan: Offer | None = None
        self._planned_at: i64 = -1

    def action(self) -> i64:
        """Always one that is allowed, whether or not its earlier advice was taken."""
        if self._answered_at != self._choices.steps_taken:
            self._answer = self._think()
            self._answered_at = self._choices.steps_taken
        return self._answer

    def _think(self) -> i64:
        choices = self._choices
        table, menu = choices.table, choices.scheme.menu
        if table.offers:
            return menu.accept if self._strategy.answer(table, table.offers[0]) else menu.reject
        if choices.draft is not None:
            return self._next_for(choices.draft)
        for _ in range(MOST_ASKS):
            number = self._number_for(self._strategy.choose(choices.rulebook, table))
            if choices.options().allows(number):
                return number
        return choices.plainest()

    def _number_for(self, move: Move) -> i64:
        choices = self._choices
        table, menu = choices.table, choices.scheme.menu
        if move.verb is moves.BID:
            return self._bid_up_to(move.number)
        if move.offer is None:
            return menu.number_of(move)
        if self._nearest_terms(move.offer) == NO_NUMBER:
            return NO_NUMBER
        self._plan, self._planned_at = move.offer, choices.position
        return drafting.opening_number(menu, table, move.offer)

    def _bid_up_to(self, amount: i64) -> i64:
        options, menu = self._choices.options(), self._choices.scheme.menu
        seat, best = self._choices.actor(), menu.bid_least
        highest: i64 = 0
        for number in range(menu.bid_least, menu.bid_all + 1):
            bid = options.effect(number, seat) if options.allows(number) else None
            if isinstance(bid, Move) and highest < bid.number <= amount:
                best, highest = number, bid.number
        return best

    def _next_for(self, draft: Offer) -> i64:
        """A draft that has strayed from the plan is dropped."""
        plan, menu = self._plan, self._choices.scheme.menu
        if plan is None or self._planned_at != self._choices.position or _strays(draft, plan):
            return menu.cancel
        missing = (plan.give.deeds | plan.take.deeds) & ~(draft.give.deeds | draft.take.deeds)
        for pick in menu.picks:
            if pick.deed & missing:
                return pick.number
        if draft.give.jail_cards < plan.give.jail_cards:
            return menu.my_card.number
        if draft.take.jail_cards < plan.take.jail_cards:
            return menu.their_card.number
        return self._nearest_terms(plan)

    def _nearest_terms(self, offer: Offer) -> i64:
        choices = self._choices
        menu, cash = choices.scheme.menu, offer.give.cash - offer.take.cash
        possible = drafting.possible_terms(menu, choices.rulebook, choices.table, offer)
        ranked = [(max(terms.cash - cash, cash - terms.cash), terms.number) for terms in possible]
        return min(ranked)[1] if ranked else NO_NUMBER


def _strays(draft: Offer, plan: Offer) -> bool:
    return (
        draft.to != plan.to
        or (draft.give.deeds | draft.take.deeds) & ~(plan.give.deeds | plan.take.deeds) != 0
        or draft.give.jail_cards > plan.give.jail_cards
        or draft.take.jail_cards > plan.take.jail_cards
    )
