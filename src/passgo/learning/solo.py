"""One learner's game against bots, and many such games stepped in one call."""

from collections.abc import Callable
from typing import Any, Final, final

from mypy_extensions import i64

from passgo.bots.loop import answer_offer
from passgo.bots.strategy import Strategy
from passgo.learning.episode import Episode
from passgo.learning.observation import Observer

LEARNER: Final = 0


@final
class Solo:
    """`bots` sit in the seats after the learner's. They play until the learner is to act."""

    def __init__(self, episode: Episode, bots: list[Strategy], observer: Observer) -> None:
        self.episode: Final = episode
        self._bots: Final = bots
        self._observer: Final = observer
        self.is_over = False
        # Whether the last action was masked, so that the plainest one was taken instead.
        self.replaced = False

    def begin(self) -> None:
        self._let_bots_play()
        self.episode.rewards.settle()
        if not self.is_over:
            self._observer.show(self.episode.choices)

    def allows(self, number: i64) -> bool:
        return self.episode.choices.options().allows(number)

    def step(self, number: i64) -> float:
        """Returns the learner's reward."""
        episode = self.episode
        self.replaced = not episode.take(number)
        if self.replaced:
            episode.take(episode.choices.plainest())
        self._let_bots_play()
        self._observer.show(episode.choices)
        if not (self.is_over or episode.rewards.is_shaped):
            return 0.0
        return episode.rewards.settle().get(LEARNER, 0.0)

    def was_truncated(self) -> bool:
        return self.episode.rewards.was_truncated(LEARNER)

    def _let_bots_play(self) -> None:
        episode = self.episode
        table, choices = episode.table, episode.choices
        learner = table.players[LEARNER]
        while table.outcome is None and not learner.out:
            seat = choices.actor()
            if seat == LEARNER:
                return
            if table.offers:
                episode.apply(answer_offer(episode.referee, self._bots[seat - 1], table.offers[0]))
            elif choices.is_stalling(seat):
                episode.apply(choices.rulebook.fallback(table))
            else:
                episode.apply(self._bots[seat - 1].choose(choices.rulebook, table))
        self.is_over = True


def first_refused(games: list[Solo], actions: list[Any], strict: bool) -> int | None:
    """The first game under way whose action is no action's number or, if `strict`, is masked."""
    count = len(games[0].episode.choices.scheme.menu.names)
    for index, game in enumerate(games):
        action = actions[index]
        if not game.is_over:
            if type(action) is not int:
                return index
            number: int = action
            if not 0 <= number < count or (strict and not game.allows(number)):
                return index
    return None


def step_all(games: list[Solo], actions: list[Any], rewards: Any, replaced: bytearray) -> list[int]:
    """Step each game that is under way, and list those that end. Both buffers start as zeros."""
    ended: list[int] = []
    for index, game in enumerate(games):
        if not game.is_over:
            reward = game.step(actions[index])
            if reward:
                rewards[index] = reward
            if game.replaced:
                replaced[index] = 1
            if game.is_over:
                ended.append(index)
    return ended


def finished(games: list[Solo]) -> list[int]:
    return [index for index, game in enumerate(games) if game.is_over]


def advise_all(games: list[Solo], name: str, make: Callable[[bytes], Strategy]) -> list[int]:
    """0 for a game that is over."""
    return [0 if game.is_over else game.episode.advice(name, make) for game in games]
