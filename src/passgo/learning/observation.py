"""What one seat sees, as a flat vector and a mask. The table that it reads holds no secret."""

from typing import Final, final

from mypy_extensions import i64

from passgo.core import frames
from passgo.core.board import NOWHERE
from passgo.core.frames import NOBODY, Frame
from passgo.core.offers import Offer
from passgo.core.player import Player
from passgo.core.rulebook import Rulebook
from passgo.learning.cells import Cells, Mask
from passgo.learning.choices import Choices
from passgo.learning.classic_parts import ClassicParts
from passgo.learning.drafting import NOTHING
from passgo.learning.scheme import PHASES
from passgo.rules.classic.rulebook import ClassicRulebook
from passgo.rules.classic.table import ClassicTable

_PHASE_NUMBERS: Final = {name: number for number, name in enumerate(PHASES)}
_NO_DEBT: Final = Frame(frames.DEBT, NOBODY, to=NOBODY)
_NO_TRADE: Final = Offer(NOBODY, NOBODY, NOTHING, NOTHING)


@final
class PlayerParts:
    """One player's entries, who sits `place` seats clockwise from the one that is looking."""

    def __init__(self, cells: Cells, place: int) -> None:
        self._at = cells.row("at", place * cells.scheme.board.size)
        self._deeds = cells.deeds("owner", cells.scheme.seats, place)
        self._cash = cells.money("cash", place)
        self._jail = cells.amount("jail", 3, place)
        self._jail_cards = cells.amount("jail_cards", 1, place)
        self._out = cells.amount("out", 1, place)

    def show(self, player: Player) -> None:
        self._deeds.show(player.deeds)
        if player.out:
            self._show(NOWHERE, 0, 0, 0, 1)
        else:
            self._show(player.at, player.cash, player.jail + 1, len(player.jail_cards), 0)

    def _show(self, at: i64, cash: i64, jail: i64, jail_cards: i64, out: i64) -> None:
        self._at.show_one(at)
        self._cash.show(cash)
        self._jail.show(jail)
        self._jail_cards.show(jail_cards)
        self._out.show(out)


@final
class Observer:
    """It keeps `cells` and `mask` up to date, game after game. Nothing else may write to them."""

    def __init__(self, rulebook: Rulebook, seat: i64, cells: Cells, mask: Mask) -> None:
        scheme = cells.scheme
        self._seat = seat
        self._mask = mask
        self._choices: Choices | None = None
        self._position: i64 = 0
        self._players = [PlayerParts(cells, place) for place in cells.places]
        self._phase = cells.row("phase")
        self._phase_name = ""
        self._subject = cells.row("subject")
        self._actor = cells.seats("actor")
        self._turn = cells.seats("turn")
        self._progress = cells.amount("progress", scheme.last_round)
        self._pot = cells.money("pot")
        self._offers_left = cells.amount("offers_left")
        self._debt = cells.money("debt")
        self._creditor = cells.seats("creditor")
        self._trade = _NO_TRADE
        self._partner = cells.seats("partner")
        self._give = cells.deeds("give")
        self._take = cells.deeds("take")
        self._cash_given = cells.money("trade_cash")
        self._cash_taken = cells.money("trade_cash", 1)
        self._bank = None if scheme.menu.classic else cells.money("bank_cash")
        self._classic = (
            ClassicParts(cells, rulebook.settings)
            if isinstance(rulebook, ClassicRulebook)
            else None
        )

    def show(self, choices: Choices) -> None:
        table, seat = choices.table, self._seat
        # A step of a draft leaves the table as it was.
        if choices is not self._choices or choices.position != self._position:
            self._choices, self._position = choices, choices.position
            self._show_table(choices)
        phase, trade = table.decision.stage.name, _NO_TRADE
        if table.offers:
            phase, trade = "answering", table.offers[0]
        elif choices.draft is not None and choices.draft.player == seat:
            phase, trade = "drafting", choices.draft
        if trade is not self._trade:
            self._trade = trade
            self._show_trade(trade if trade.involves(seat) else _NO_TRADE)
        if phase != self._phase_name:
            self._phase_name = phase
            self._phase.show_one(_PHASE_NUMBERS[phase])
        self._offers_left.show(choices.offers_left(seat))
        if choices.actor() == seat:
            self._mask.show(choices.options())
        else:
            self._mask.clear()

    def _show_table(self, choices: Choices) -> None:
        table, decision = choices.table, choices.table.decision
        for player in table.players:
            self._players[player.seat].show(player)
        self._subject.show_one(decision.space)
        self._actor.show_one(choices.actor())
        self._turn.show_one(table.turn)
        # A timed game outside the environment can outlast its minutes.
        self._progress.show(min(table.rounds, choices.scheme.last_round))
        self._pot.show(table.pot)
        debt = decision if decision.stage is frames.DEBT else _NO_DEBT
        self._debt.show(debt.amount)
        self._creditor.show_one(debt.to)
        if self._bank is not None:
            self._bank.show(table.bank)
        if self._classic is not None and isinstance(table, ClassicTable):
            self._classic.show(table)

    def _show_trade(self, offer: Offer) -> None:
        given, taken = offer.given_by(self._seat), offer.received_by(self._seat)
        self._partner.show_one(offer.to if offer.player == self._seat else offer.player)
        self._give.show(given.deeds)
        self._take.show(taken.deeds)
        self._cash_given.show(given.cash)
        self._cash_taken.show(taken.cash)
        if self._classic is not None:
            self._classic.cards_given.show(given.jail_cards)
            self._classic.cards_taken.show(taken.jail_cards)
