"""The bots that a single learner plays against, and dealing a game with them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from passgo.api.bots import STRATEGIES, Bot, built_in_name
from passgo.api.game import Game
from passgo.api.play import strategy_for
from passgo.api.setup import SEED_BYTES
from passgo.env.shared import SharedEnv
from passgo.errors import InvalidSetup, shown
from passgo.learning.observation import Observer
from passgo.learning.solo import Solo

MOST_DEALS = 100

Opponent = str | Bot | type[Bot]


class Dealt(NamedTuple):
    game: Game
    solo: Solo


def checked_opponents(opponents: object) -> list[Opponent]:
    if not isinstance(opponents, Sequence) or isinstance(opponents, str):
        raise InvalidSetup.of("not_a_list", key="opponents", value=shown(opponents))
    for opponent in opponents:
        is_bot_class = isinstance(opponent, type) and issubclass(opponent, Bot)
        if not (is_bot_class or isinstance(opponent, str | Bot)):
            raise InvalidSetup.of("not_a_bot", value=shown(opponent))
    return [built_in_name(each) if isinstance(each, str) else each for each in opponents]


def deal_against(
    opponents: list[Opponent],
    shared: SharedEnv,
    observer: Observer,
    chance: np.random.Generator,
    options: Mapping[str, Any] | None,
) -> Dealt:
    """A game that ends before the learner has acted is dealt again."""
    length = SEED_BYTES * (1 + sum(isinstance(opponent, str) for opponent in opponents))
    for _ in range(MOST_DEALS):
        # One draw seeds the game and each named bot, since a draw is slow whatever its length.
        drawn = chance.bytes(length)
        seeds = (drawn[start : start + SEED_BYTES] for start in range(0, length, SEED_BYTES))
        game, episode = shared.deal(int.from_bytes(next(seeds)), options)
        bots = [
            STRATEGIES[opponent](next(seeds))
            if isinstance(opponent, str)
            else strategy_for(game, seat, opponent() if isinstance(opponent, type) else opponent)
            for seat, opponent in enumerate(opponents, start=1)
        ]
        solo = Solo(episode, bots, observer)
        solo.begin()
        if not solo.is_over:
            return Dealt(game, solo)
    raise InvalidSetup.of("learner_never_acts", count=MOST_DEALS)
