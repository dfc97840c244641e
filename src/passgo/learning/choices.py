"""Who acts next at a table, and what each number would do. It knows no secret."""

from typing import Final, final

from mypy_extensions import i64

from passgo.bots.loop import MOST_SIDE_ACTIONS
from passgo.core import frames, legality, moves
from passgo.core.moves import Move, Verb
from passgo.core.offers import Offer
from passgo.core.rulebook import Rulebook
from passgo.core.table import Table
from passgo.learning import bidding, drafting
from passgo.learning.menu import NO_NUMBER, Pick
from passgo.learning.options import Options, Terms
from passgo.learning.scheme import Scheme
from passgo.rules.classic.table import ClassicTable


@final
class Choices:
    """It holds what the table does not: the draft, and what each seat has done this turn."""

    def __init__(self, scheme: Scheme, rulebook: Rulebook, table: Table) -> None:
        self.scheme: Final = scheme
        self.rulebook: Final = rulebook
        self.table = table
        self.draft: Offer | None = None
        # These count the positions that it has followed, and the actions taken.
        self.position: i64 = 0
        self.steps_taken: i64 = 0
        self._options: Final = Options(scheme.menu)
        self._is_listed = False
        self._turns = table.turns
        self._drafts: Final[list[i64]] = [0] * scheme.seats
        self._repeats: Final[list[i64]] = [0] * scheme.seats

    def actor(self) -> i64:
        """An offer is put to its addressee at once."""
        table = self.table
        return table.offers[0].to if table.offers else table.decision.player

    def offers_left(self, seat: i64) -> i64:
        return self.scheme.offers_per_turn - self._drafts[seat]

    def is_stalling(self, seat: i64) -> bool:
        return self._repeats[seat] >= MOST_SIDE_ACTIONS

    def options(self) -> Options:
        """What the actor may do. It holds until the next step, and is empty only at the end."""
        if not self._is_listed:
            self._list_options(self._options)
            self._is_listed = True
        return self._options

    def plainest(self) -> i64:
        """The allowed action that commits the actor to least."""
        menu = self.scheme.menu
        if self.table.offers:
            return menu.reject
        if self.draft is not None:
            return menu.cancel
        number = menu.number_of(self.rulebook.fallback(self.table))
        return number if self.options().allows(number) else self.options().lowest()

    def take(self, number: i64) -> Move | None:
        """An allowed action. It gives the move to make, unless it only changed the draft."""
        effect, draft = self.options().effect(number, self.actor()), self.draft
        self.steps_taken += 1
        self._is_listed = False
        self.draft = None
        if isinstance(effect, Move):
            return effect
        if isinstance(effect, Offer):
            self.draft = effect
            self._drafts[effect.player] += 1
        elif draft is not None and isinstance(effect, Pick):
            self.draft = drafting.extended(self.table, draft, effect)
        elif draft is not None and isinstance(effect, Terms):
            return moves.proposal(drafting.with_cash(draft, effect.cash))
        return None

    def count(self, move: Move) -> None:
        if _is_repeatable(move.verb):
            self._repeats[move.player] += 1

    def follow(self, table: Table) -> None:
        """Catch up with a game that has moved on, at this table or at a copy of it."""
        self.table = table
        self.position += 1
        self.draft = None
        self._is_listed = False
        if table.turns != self._turns:
            self._turns = table.turns
            for seat in range(self.scheme.seats):
                self._drafts[seat] = self._repeats[seat] = 0

    def _list_options(self, options: Options) -> None:
        table, menu = self.table, self.scheme.menu
        options.clear()
        if table.outcome is not None:
            return
        if table.offers:
            offer = table.offers[0]
            options.add(menu.accept, Move(moves.ACCEPT, offer.to, offer.number))
            options.add(menu.reject, Move(moves.REJECT, offer.to, offer.number))
        elif self.draft is not None:
            drafting.add_steps(options, menu, self.rulebook, table, self.draft)
        else:
            self._add_moves(options)

    def _add_moves(self, options: Options) -> None:
        table, menu = self.table, self.scheme.menu
        seat, stage = table.decision.player, table.decision.stage
        stalling = stage.calm and self.is_stalling(seat)
        for move in self.rulebook.candidates(table, seat):
            number = menu.number_of(move)
            offered = number != NO_NUMBER and not (stalling and _is_repeatable(move.verb))
            if offered and legality.refusal(self.rulebook, table, move) is None:
                if move.keep:
                    options.add(number, move)
                else:
                    options.allow(number)
        if isinstance(table, ClassicTable) and table.auction is not None:
            bidding.add_bids(options, menu, table, table.auction)
        elif (stage is self.scheme.trading_stage or stage is frames.DEBT) and self.offers_left(
            seat
        ):
            drafting.add_openings(options, menu, table, seat)


def _is_repeatable(verb: Verb) -> bool:
    """Without one of these, no run of moves within a turn can go on for ever."""
    return verb is moves.BUILD or verb is moves.UNMORTGAGE or verb is moves.OFFER
