"""What a thinker can be asked. It is never given the secrets of a game in play."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from passgo import editions
from passgo.api import coaching, scenes
from passgo.api.bots import Bot, bot, leave_alone
from passgo.api.game import View
from passgo.api.scenes import Scene
from passgo.protocol.answers import Reviewed, TradeChances
from passgo.protocol.positions import Position
from passgo.protocol.views import Standing
from passgo.records import reading, turn_starts
from passgo.records.encoded_steps import EncodedSteps
from passgo.records.reviewing import Review

MOST_BOTS = 4096

Data = dict[str, Any]


def consult(player: Bot, view: View, offer: Data | None) -> Any:
    """A bot's reply to the offer or, with none, its move."""
    if offer is not None:
        return coaching.reply(player, view, offer)
    chosen = player.choose(view)
    return dict(chosen) if isinstance(chosen, Mapping) else chosen.to_dict()


def consult_cached(
    who: tuple[str, int, str], scene: Scene, offer: Data | None, left_alone: Iterable[int] = ()
) -> Any:
    player = _cached_bot(*who)
    leave_alone(player, left_alone)
    return consult(player, scenes.view_of(scene), offer)


@lru_cache(maxsize=MOST_BOTS)
def _cached_bot(name: str, seed: int, _instance: str) -> Bot:
    """A bot stays here between its moves, because it learns how its rivals answer offers."""
    return bot(name, seed)


def chances(scene: Scene) -> list[float]:
    return coaching.chances(scenes.view_of(scene))


def hint(scene: Scene, refused: list[Data], this_turn: list[Data]) -> Data:
    return coaching.hint(scenes.view_of(scene), refused, this_turn)


def landing_odds(ref: str, data: Data, variant: str) -> list[float]:
    # Here, so that a browser need not load the analysis before its first throw.
    from passgo.analysis.odds.solving import solve

    found = solve(editions.from_data(ref, data), "short", variant)
    return [space.probability for space in found.spaces]


def trade_effect(scene: Scene, terms: Data) -> TradeChances:
    return coaching.trade_effect(scenes.view_of(scene), terms)


def begin_review(start: Position, steps: list[str], people: list[int]) -> Review:
    return Review(start, EncodedSteps(steps), people)


def continue_review(review: Review, edition: tuple[str, str], steps: list[str]) -> Review:
    review.read(_cached_edition(*edition), EncodedSteps(steps))
    return review


def finish_review(review: Review, edition: tuple[str, str], winners: list[int]) -> Reviewed:
    return review.finish(_cached_edition(*edition), winners)


@lru_cache(maxsize=1)
def _cached_edition(ref: str, text: str) -> editions.Edition:
    """Reviews are made one at a time, and each of its parts needs the same board."""
    return editions.from_data(ref, json.loads(text))


def turn_start(start: Position, steps: list[str]) -> Data:
    return turn_starts.last_turn_start(start, EncodedSteps(steps))


def read_record(raw: bytes, is_owners: bool) -> tuple[Data, Standing]:
    """Its fields, and how the game stands. The engine's own objects could not be sent back."""
    record = reading.read_record(raw, is_a_visitors=not is_owners)
    return record.fields, record.now
