"""Bots as callers write them, and the built-in ones in the same clothes."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from passgo.api.actions import Action
from passgo.api.conversion import to_action
from passgo.api.game import View
from passgo.api.model import model
from passgo.api.setup import read_seed
from passgo.api.values import Event, OpenOffer
from passgo.bots.easy.player import Easy
from passgo.bots.expert.player import Expert
from passgo.bots.random_play import RandomPlay
from passgo.bots.sparring.exploiters import Exploiter
from passgo.bots.sparring.fixed import FixedPolicy
from passgo.bots.sparring.haggler import HABITS, Haggler
from passgo.bots.steady.player import Steady
from passgo.bots.strategy import Strategy
from passgo.core.offers import load_offer
from passgo.errors import InvalidSetup, shown

STRATEGIES: dict[str, Callable[[bytes], Strategy]] = {
    "random": RandomPlay,
    "easy": lambda _seed: Easy(),
    "steady": lambda _seed: Steady(),
    "expert": lambda seed: Expert(model(), seed),
}
# The bots that can sit at a live table. The sparring bots are for measuring.
BOT_NAMES = tuple(STRATEGIES)
STRATEGIES |= {
    "haggler": lambda seed: Haggler(model(), Expert(model(), b"copy" + seed), HABITS),
    "fixed": lambda _seed: FixedPolicy(),
    "never_trades": lambda _seed: Exploiter("never_trades"),
    "pays_double": lambda _seed: Exploiter("pays_double"),
    "swaps_utility": lambda _seed: Exploiter("swaps_utility"),
    "bids_up": lambda _seed: Exploiter("bids_up"),
}


class Bot:
    """Subclass this and write `choose`."""

    def choose(self, view: View) -> Action | Mapping[str, Any]:
        """An action, when the decision is this bot's. After a side action it is asked again."""
        raise NotImplementedError

    def answer(self, view: View, offer: OpenOffer) -> bool:  # noqa: ARG002
        """Whether to accept an offer. Unless overridden, never."""
        return False


class Observer(Bot):
    """A bot that is also told what happens. A plain `Bot` is not, whatever methods it has."""

    def observe(self, view: View, events: list[Event]) -> None:
        """Called after every step of the game, whoever took it."""


class BuiltIn(Bot):
    """A compiled strategy. `play` runs it directly, without these methods."""

    def __init__(self, name: str, seed: bytes) -> None:
        self.name = name
        self._seed = seed
        self._strategy = STRATEGIES[name](seed)

    def choose(self, view: View) -> Action:
        view._check_awaited()
        return to_action(self._strategy.choose(view._setup.rulebook, view._table))

    def answer(self, view: View, offer: OpenOffer) -> bool:
        return self._strategy.answer(view._table, load_offer(offer.to_dict()))

    def __reduce__(self) -> tuple[Any, ...]:
        """It pickles as it was made, without what it has seen since."""
        return BuiltIn, (self.name, self._seed)

    def __repr__(self) -> str:
        return f"passgo.bot({self.name!r})"


def bot(name: str, seed: int | None = None) -> Bot:
    """A built-in bot, by name. With the same seed it plays the same game.

    Without one, `random` plays differently each time, and the others as with seed 0.
    """
    tidy = built_in_name(name)
    return BuiltIn(tidy, read_seed(0 if seed is None and tidy != "random" else seed))


def leave_alone(player: Bot, seats: Iterable[int]) -> None:
    """Until told otherwise, `expert` offers these seats nothing, except to pay a Junior debt.

    Its search finds ever new offers, where the other built-in bots soon run out.
    """
    if isinstance(player, BuiltIn) and isinstance(player._strategy, Expert):
        player._strategy.memory.left_alone = sum(1 << seat for seat in set(seats))


def built_in_name(name: object) -> str:
    tidy = shown(name).strip().lower()
    if tidy not in STRATEGIES:
        raise InvalidSetup.of("unknown_bot", name=shown(name), choices=", ".join(STRATEGIES))
    return tidy
