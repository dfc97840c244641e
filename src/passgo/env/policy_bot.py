"""A trained policy, seated as a bot."""

from collections.abc import Callable
from typing import Any

from passgo.api.actions import Action
from passgo.api.bots import Bot
from passgo.api.conversion import to_action
from passgo.api.game import View
from passgo.api.setup import Setup
from passgo.api.values import OpenOffer
from passgo.core import moves
from passgo.core.moves import Move
from passgo.core.offers import Offer, load_offer
from passgo.core.table import Table
from passgo.env.arrays import Arrays, Mask, Vector
from passgo.env.numbering import action_number, checked_offers, masked, scheme_for
from passgo.errors import InvalidSetup, shown
from passgo.learning.choices import Choices

Policy = Callable[[Vector, Mask], Any]


class Sitting:
    """What a bot keeps from one call to the next, for as long as it is the same game."""

    def __init__(self, setup: Setup, table: Table, offers_per_turn: int) -> None:
        scheme = scheme_for(setup, offers_per_turn)
        self._kind = _kind_of(setup)
        self.choices = Choices(scheme, setup.rulebook, table)
        self.arrays = Arrays(scheme, setup.rulebook, range(len(setup.seats)))

    def goes_on_at(self, setup: Setup, table: Table) -> bool:
        """A host may show each position at a new table, so a game is known by going forwards."""
        return _kind_of(setup) == self._kind and table.decision_id >= self.choices.table.decision_id


class PolicyBot(Bot):
    """It asks `policy(observation, mask)` for numbered actions until they make a move.

    The policy is shown what the environment would show, under the same limits on side actions. An
    action that the mask forbids is replaced by the plainest one or, if `strict`, raises.
    """

    def __init__(self, policy: Policy, *, offers_per_turn: int = 2, strict: bool = False) -> None:
        if not callable(policy):
            raise InvalidSetup.of("not_a_function", key="policy", value=shown(policy))
        self._policy = policy
        self._offers_per_turn = checked_offers(offers_per_turn)
        self._strict = strict
        self._sitting: Sitting | None = None

    def choose(self, view: View) -> Action:
        view._check_awaited()
        return to_action(self._move(view, ()))

    def answer(self, view: View, offer: OpenOffer) -> bool:
        if view.is_over:
            return False
        return self._move(view, (load_offer(offer.to_dict()),)).verb is moves.ACCEPT

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_sitting": None}

    def _move(self, view: View, offers: tuple[Offer, ...]) -> Move:
        # In the environment the only open offer is one that is being answered.
        setup, table, seat = view._setup, view._table.copy(), view.player
        table.offers = offers
        if self._sitting is None or not self._sitting.goes_on_at(setup, table):
            self._sitting = Sitting(setup, table, self._offers_per_turn)
        choices, arrays = self._sitting.choices, self._sitting.arrays
        choices.follow(table)
        move = None
        # A turn has only so many drafts, and a draft so many things to pick.
        while move is None:
            arrays.observers[seat].show(choices)
            action = self._policy(arrays.vectors[seat].copy(), arrays.masks[seat].copy())
            move = choices.take(self._allowed(action, choices))
        choices.count(move)
        return move

    def _allowed(self, action: object, choices: Choices) -> int:
        names = choices.scheme.menu.names
        number = action_number(action, names)
        if choices.options().allows(number):
            return number
        if self._strict:
            raise masked(number, names)
        return choices.plainest()


def _kind_of(setup: Setup) -> tuple[object, ...]:
    return setup.edition.data, setup.rules, len(setup.seats)
