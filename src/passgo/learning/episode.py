"""One game, played by numbered steps."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from passgo.bots.strategy import Strategy
from passgo.core import frames, moves
from passgo.core.moves import Move
from passgo.core.referee import Referee
from passgo.core.refusal import Refusal
from passgo.learning.choices import Choices
from passgo.learning.rewards import Rewards, Shaping
from passgo.learning.scheme import Scheme
from passgo.learning.teacher import Teacher


@final
class Episode:
    """It makes the engine's own moves, with events off. `refuse` raises a refusal in words."""

    def __init__(
        self, scheme: Scheme, shaping: Shaping, referee: Referee, refuse: Callable[[Refusal], None]
    ) -> None:
        self.referee = referee
        self.table: Final = referee.table
        self.choices: Final = Choices(scheme, referee.rulebook, referee.table)
        self.rewards: Final = Rewards(self.choices, shaping)
        self._scheme: Final = scheme
        self._refuse: Final = refuse
        self._teachers: Final[dict[tuple[str, int], Teacher]] = {}

    def take(self, number: i64) -> bool:
        """False, with nothing changed, if the action is not allowed."""
        if not self.choices.options().allows(number):
            return False
        move = self.choices.take(number)
        if move is not None:
            self.apply(move)
        return True

    def apply(self, move: Move) -> None:
        """Make a move, and then any that need nobody's choice."""
        table, rulebook, scheme = self.table, self.referee.rulebook, self._scheme
        refusal = self.referee.apply(move)
        if refusal is not None:
            self._refuse(refusal)
        self.choices.count(move)
        self.choices.follow(table)
        # The engine has no clock, so a round stands for a minute.
        if scheme.timed and table.outcome is None and table.rounds >= scheme.last_round:
            self.referee.apply(Move(moves.TIME_UP, frames.NOBODY))
        if table.offers:
            offer = table.offers[0]
            if rulebook.trade_refusal(table, offer, True) is not None:
                self.apply(Move(moves.REJECT, offer.to, offer.number))
        elif rulebook.asks_for_rent:
            claim = rulebook.rent_claim(table)
            if claim is not None:
                self.apply(claim)

    def advice(self, name: str, make: Callable[[bytes], Strategy]) -> i64:
        """What a bot would do in the actor's place. Each seat has its own for the whole game."""
        seat: int = self.choices.actor()
        teacher = self._teachers.get((name, seat))
        if teacher is None:
            seed = self.referee.secrets.seed + bytes([seat])
            teacher = self._teachers[name, seat] = Teacher(make(seed), self.choices)
        return teacher.action()
