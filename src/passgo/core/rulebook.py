"""What a family of rules must supply."""

from typing import Any

from mypy_extensions import i64

from passgo.core.board import Board, Space
from passgo.core.frames import Frame
from passgo.core.moves import Move
from passgo.core.offers import Offer
from passgo.core.outcome import Score
from passgo.core.refusal import Refusal
from passgo.core.secrets import Secrets
from passgo.core.stream import Stream
from passgo.core.table import Table


class Rulebook:
    """One family's rules, with the variant and house rules chosen."""

    def __init__(self, asks_for_rent: bool = False) -> None:
        self.asks_for_rent = asks_for_rent

    def lay_table(self, board: Board, cash: list[int | None]) -> Table:
        """Tokens on GO, and each seat's starting cash handed out. `None` is the usual sum."""
        raise NotImplementedError

    def deal_refusal(self, table: Table) -> Refusal | None:
        """Why a new game cannot be dealt on this newly laid table."""
        raise NotImplementedError

    def deal(self, table: Table, stream: Stream) -> None:
        """Hand out any deeds that a new game starts with."""

    def opening_throw(self, stream: Stream) -> list[int]:
        """One player's throw for who starts. The highest sum wins."""
        raise NotImplementedError

    def arrange(self, table: Table, position: dict[str, Any]) -> Refusal | None:
        """Add the family's part of a position, or say why the rules could never reach it."""
        raise NotImplementedError

    def dice_refusal(self, dice: list[int]) -> Refusal | None:
        """Whether the game's dice can show this throw."""
        raise NotImplementedError

    def refusal(self, table: Table, move: Move) -> Refusal | None:
        """Why a seat that is still in cannot make this move. Offers are judged below."""
        raise NotImplementedError

    def perform(self, table: Table, secrets: Secrets, move: Move) -> None:
        """Carry out a move that has passed `refusal`."""
        raise NotImplementedError

    def resume(self, table: Table, secrets: Secrets, frame: Frame) -> None:
        """Carry out a frame that asks nobody. It has just left the stack."""
        raise NotImplementedError

    def trade_refusal(self, table: Table, offer: Offer, accepting: bool) -> Refusal | None:
        """Why this offer cannot be made, or accepted."""
        raise NotImplementedError

    def trade(self, table: Table, offer: Offer) -> None:
        """Carry out an accepted offer."""
        raise NotImplementedError

    def candidates(self, table: Table, seat: i64) -> list[Move]:
        """The moves worth showing a seat, allowed or not. Open-ended ones are sampled."""
        raise NotImplementedError

    def fallback(self, table: Table) -> Move:
        """A plain, legal step towards answering the decision."""
        raise NotImplementedError

    def rent_claim(self, table: Table) -> Move | None:
        """A claim for rent that some owner could make right now."""
        return None

    def score(self, table: Table, seat: i64) -> Score:
        raise NotImplementedError

    def final_scores(self, table: Table) -> list[Score]:
        return [self.score(table, player.seat) for player in table.players]

    def quote(self, table: Table, move: Move) -> dict[str, Any]:
        """What a move would cost or bring in, as far as the player may be told."""
        raise NotImplementedError

    def deed_facts(self, table: Table, deed: Space) -> dict[str, Any]:
        """What an owned deed charges now, and how it stands for a trade."""
        raise NotImplementedError

    def debt_plan(self, table: Table) -> list[Move]:
        """Moves that raise and pay the debt being decided, if the debtor can do that alone."""
        return []
