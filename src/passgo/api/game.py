"""A game, and the view of it that a bot is given."""

from collections.abc import Mapping
from copy import copy
from os import PathLike
from typing import Any, Literal, Self

from passgo import editions
from passgo.api import positions, snapshots
from passgo.api.actions import Action
from passgo.api.conversion import LISTED, to_move
from passgo.api.holdings import Holdings
from passgo.api.seats import Players
from passgo.api.setup import Setup, read_seed
from passgo.api.values import Event
from passgo.api.visible import Visible
from passgo.core import checks, legality, moves
from passgo.core.frames import NOBODY
from passgo.core.moves import Move
from passgo.core.opening import open_game
from passgo.core.referee import Referee
from passgo.core.refusal import Refusal
from passgo.core.secrets import shuffle
from passgo.core.table import Table
from passgo.errors import IllegalAction, InvalidSetup

Dice = Literal["auto", "manual"]


class Game(Visible):
    """One game, from the deal to the result.

    `edition` is a built-in name or the path of a TOML file. `players` is a count, or a list of
    names or of `{"name", "token", "cash"}`, where `cash` is what that player starts with. Without
    a `seed` the game takes a secret random one, and without `first` it throws for who starts.
    With `dice="manual"` every roll carries its dice.
    """

    def __init__(
        self,
        edition: str | PathLike[str] | editions.Edition,
        players: Players,
        *,
        seed: int | None = None,
        rules: Mapping[str, Any] | None = None,
        dice: Dice = "auto",
        first: int | None = None,
    ) -> None:
        setup = Setup(editions.load(edition), players, rules, dice)
        starter = NOBODY if first is None else setup.seat(first, InvalidSetup)
        setup.check_deal()
        self._take(setup, open_game(setup.rulebook, setup.lay_table(), read_seed(seed), starter))

    @classmethod
    def from_position(
        cls, position: Mapping[str, Any], *, seed: int | None = None, dice: Dice = "auto"
    ) -> Self:
        """Start from a position, at the start of seat `turn`'s turn. Nothing is dealt."""
        arranged = positions.arrange(position, dice)
        return cls._of(arranged.setup, arranged.begin(read_seed(seed)))

    @classmethod
    def restore(cls, snapshot: Mapping[str, Any]) -> Self:
        """Continue exactly where `snapshot()` left off."""
        return cls._of(*snapshots.restore(snapshot))

    def legal_actions(self, player: int | None = None) -> list[Action]:
        """What a seat may do now; by default the seat that the game waits for.

        Bids are sampled, and `offer`, `resign` and `time_up` are left out.
        """
        seat = self._table.decision.player if player is None else self._seat(player)
        return LISTED.legal_actions(self._setup.rulebook, self._table, seat)

    def apply(self, action: Action | Mapping[str, Any]) -> list[Event]:
        """Carry out an action and return what happened, or raise `IllegalAction`."""
        return [Event(fields) for fields in self._carry_out(self._checked(action))]

    def view(self, player: int) -> "View":
        """What a bot in this seat sees."""
        return View(self._setup, self._table, self._seat(player))

    def copy(self) -> Self:
        """An independent game that would play on in just the same way."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin._referee = referee = self._referee.copy()
        twin._table = referee.table
        return twin

    def snapshot(self) -> dict[str, Any]:
        """Everything, as JSON-ready data. It holds the seed, so keep it from the players."""
        return snapshots.take(self._setup, self._referee)

    def __getstate__(self) -> dict[str, Any]:
        own = {k: v for k, v in vars(self).items() if k not in {"_setup", "_referee", "_table"}}
        return {"snapshot": self.snapshot(), "attributes": own}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._take(*snapshots.restore(state["snapshot"]))
        vars(self).update(state["attributes"])

    def __repr__(self) -> str:
        names = [seat.name for seat in self._setup.seats]
        return f"<Game {self._setup.edition.ref!r} {names!r}: {self.result or self.decision}>"

    @classmethod
    def _of(cls, setup: Setup, referee: Referee) -> Self:
        game = cls.__new__(cls)
        game._take(setup, referee)
        return game

    def _take(self, setup: Setup, referee: Referee) -> None:
        self._setup = setup
        self._referee = referee
        self._table = referee.table

    def _checked(self, action: object) -> Move:
        """The move for an action whose form, and dice if it has any, are in order."""
        move = LISTED.move_for(action) or to_move(action, self._table.board)
        if move.verb is moves.ROLL:
            refusal = self._dice_refusal(move)
            if refusal is not None:
                untimely = legality.refusal(self._setup.rulebook, self._table, move)
                self._setup.check(untimely or refusal, IllegalAction)
        return move

    def _carry_out(self, move: Move) -> list[dict[str, Any]]:
        told: list[dict[str, Any]] = []
        self._table.events = told
        try:
            refusal = self._referee.apply(move)
        finally:
            self._table.events = None
        self._setup.check(refusal, IllegalAction)
        return told

    def _dice_refusal(self, move: Move) -> Refusal | None:
        if self._setup.dice == "auto":
            return None if move.dice is None else Refusal("dice_not_manual")
        if move.dice is None:
            return Refusal("dice_needed")
        return self._setup.rulebook.dice_refusal(move.dice)


class View(Holdings):
    """What one seat sees: read-only, always current, and with no way to the secrets."""

    def __init__(self, setup: Setup, table: Table, player: int) -> None:
        self._setup = setup
        self._table = table
        self._player = player

    @property
    def player(self) -> int:
        """The seat that is looking."""
        return self._player

    def legal_actions(self) -> list[Action]:
        """What this seat may do now."""
        return LISTED.legal_actions(self._setup.rulebook, self._table, self._player)

    def worth(self, player: int | None = None) -> int:
        """A seat's wealth (classic) or score (Junior); by default this seat's."""
        return super().worth(self._player if player is None else player)

    def imagine(self, seed: int | None = None) -> Game:
        """A playable copy that throws its own dice, with the decks shuffled anew."""
        setup = copy(self._setup)
        setup.dice = "auto"
        table = self._table.copy()
        return Game._of(setup, Referee(setup.rulebook, table, shuffle(table, read_seed(seed))))

    def _check_awaited(self) -> None:
        if self._table.decision.player != self._player:
            refusal = Refusal("game_over") if self.is_over else checks.not_now(self._table)
            self._setup.check(refusal, IllegalAction)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy shows the game as it stands now, and carries none of its secrets."""
        return Game.view, (self.imagine(0), self._player)

    def __repr__(self) -> str:
        return f"<View of seat {self._player}: {self.result or self.decision}>"
