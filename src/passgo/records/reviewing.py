"""A finished game's review, from its events alone, so that it knows only what the players saw."""

from collections.abc import Collection, Iterable, Sequence
from copy import deepcopy

from passgo.api import coaching
from passgo.api.mid_turn_table import sketch
from passgo.api.model import model
from passgo.bots.expert import judge
from passgo.core.table import Table
from passgo.editions import Edition
from passgo.protocol.answers import Reviewed, ReviewedMoment
from passgo.protocol.events import Step
from passgo.protocol.folding import fold
from passgo.protocol.positions import Position
from passgo.protocol.reviews import Cause
from passgo.records.causes import Stretch
from passgo.records.lessons.teacher import Teacher
from passgo.records.taking_back import standing

MOST_MOMENTS = 300


class Review:
    """It reads the steps in parts, and pickles between them, so that a host can do other work.

    The moments are the start, the ends of turns at even intervals, and the end.
    """

    def __init__(self, start: Position, steps: Sequence[Step], people: Collection[int]) -> None:
        self._teacher = Teacher(people)
        self._stands = bytearray(len(steps) + 1)
        turn_ends = []
        for step in standing(steps):
            self._stands[step["seq"]] = True
            self._teacher.expect(step)
            if _turns_ended(step) and step["seq"] < len(steps):
                turn_ends.append(step["seq"])
        self._chosen = _spread(turn_ends, MOST_MOMENTS - 2)
        self._last = len(steps)
        self._position = deepcopy(start)
        self._first = self._player = start["turn"]
        self._turns = self._rounds = 0
        self._is_to_throw = True
        self._moments: list[ReviewedMoment] = []
        self._causes: list[list[Cause]] = []
        self._stretch = Stretch()

    def read(self, edition: Edition, steps: Iterable[Step]) -> None:
        """The next steps, in order."""
        for step in steps:
            if not self._moments:
                self._note(edition, 0)
            if self._stands[step["seq"]]:
                self._teacher.watch(step, self._turns + 1, lambda: self._table(edition))
                self._follow(step)
                if step["seq"] in self._chosen:
                    self._note(edition, step["seq"])

    def finish(self, edition: Edition, winners: list[int]) -> Reviewed:
        seats = range(len(self._position["players"]))
        self._note(edition, self._last, [(seat in winners) / len(winners) for seat in seats])
        series = [moment["chances"] for moment in self._moments]
        points = coaching.turning_points(series)
        return {
            "moments": self._moments,
            "turning_points": points,
            "causes": [self._causes[point] for point in points],
            "people": self._teacher.account.people(series[0], series[-1]),
            "sampled": self._teacher.samples,
        }

    def _follow(self, step: Step) -> None:
        position = self._position
        self._player, self._turns = position["turn"], self._turns + _turns_ended(step)
        for event in step["events"]:
            if event["type"] == "turn_began":
                self._rounds += self._place(event["player"]) <= self._place(position["turn"])
            elif event["type"] == "asked":
                self._is_to_throw = event["kind"] == "roll"
            self._stretch.add(event, position)
            fold(position, event)

    def _place(self, seat: int) -> int:
        return (seat - self._first) % len(self._position["players"])

    def _table(self, edition: Edition) -> Table:
        table = sketch(edition, self._position, is_to_throw=self._is_to_throw)
        table.first, table.rounds = self._first, self._rounds
        return table

    def _note(self, edition: Edition, seq: int, result: list[float] | None = None) -> None:
        table = self._table(edition)
        chances = result or judge.chances(model(), table)
        self._moments.append(
            {"seq": seq, "turn": self._turns, "player": self._player, "chances": chances}
        )
        following = Stretch(table)
        self._causes.append(self._stretch.causes(table, following, self._player))
        self._stretch = following


def _turns_ended(step: Step) -> int:
    return sum(event["type"] == "turn_ended" for event in step["events"])


def _spread(numbers: list[int], most: int) -> set[int]:
    count = min(len(numbers), most)
    return {numbers[place * len(numbers) // count] for place in range(count)}
