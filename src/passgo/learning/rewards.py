"""What each seat has earned. A finished game's rewards sum to 0, and a sole winner's is 1."""

from typing import Final, final

from mypy_extensions import i64

from passgo.bots.expert import judge
from passgo.bots.expert.network import Model
from passgo.learning.choices import Choices


@final
class Shaping:
    """It weighs an extra reward: each change in a seat's share of something.

    That is the chance of winning as `coach` judges it or, without one, all the wealth.
    """

    def __init__(self, weight: float, coach: Model | None) -> None:
        self.weight = weight
        self.coach: Final = coach

    def shares(self, choices: Choices) -> list[float]:
        table, rulebook = choices.table, choices.rulebook
        if self.coach is not None:
            return judge.chances(self.coach, table)
        worth: list[int] = [
            0 if player.out else rulebook.score(table, player.seat).total()
            for player in table.players
        ]
        total = sum(worth) or 1
        return [part / total for part in worth]


@final
class Rewards:
    def __init__(self, choices: Choices, shaping: Shaping) -> None:
        self._choices: Final = choices
        self._shaping: Final = shaping
        self.playing: list[int] = [p.seat for p in choices.table.players if not p.out]
        # If not, a seat earns nothing until its game ends.
        self.is_shaped = shaping.weight != 0
        self._starters = len(self.playing)
        self._shares = shaping.shares(choices) if shaping.weight else []
        self._settled_at = choices.position

    def was_truncated(self, seat: i64) -> bool:
        """Whether the round limit stopped the game while this seat was still in it."""
        table = self._choices.table
        stopped = table.outcome is not None and table.outcome.reason == "round_limit"
        return stopped and not table.players[seat].out

    def settle(self) -> dict[int, float]:
        """The rewards since the last call, by seat. Whoever is finished leaves `playing`."""
        choices, weight = self._choices, self._shaping.weight
        earned: dict[int, float] = {}
        if choices.position == self._settled_at:
            return earned
        self._settled_at = choices.position
        if weight:
            before, self._shares = self._shares, self._shaping.shares(choices)
            earned = {seat: weight * (self._shares[seat] - before[seat]) for seat in self.playing}
        for seat in self.playing:
            if choices.table.outcome is not None or choices.table.players[seat].out:
                earned[seat] = earned.get(seat, 0.0) + self._last_reward(seat)
                self.playing = [other for other in self.playing if other != seat]
        return earned

    def _last_reward(self, seat: int) -> float:
        outcome = self._choices.table.outcome
        if self.was_truncated(seat):
            return 0.0
        winners = [] if outcome is None else outcome.winners
        prize = self._starters / len(winners) if seat in winners else 0.0
        return (prize - 1) / (self._starters - 1)
