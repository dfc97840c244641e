"""The expert's judgement, for a host to show. Every argument and result pickles."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from passgo.api.conversion import to_move
from passgo.api.game import View
from passgo.api.hints import hint
from passgo.api.model import model
from passgo.api.replies import reply
from passgo.bots.expert import judge, what_if
from passgo.core import trades
from passgo.errors import IllegalAction, shown
from passgo.protocol.answers import TradeChances

__all__ = ["chances", "hint", "reply", "trade_effect", "turning_points"]

TURNING_POINTS = 3
# Turning points are kept this share of the game apart, where the game allows it.
SPREAD = 0.1


def chances(view: View) -> list[float]:
    """Each seat's chance of winning. In a finished game the winners share it."""
    return judge.chances(model(), view._table)


def turning_points(series: Sequence[Sequence[float]]) -> list[int]:
    """Where the chances had just swung most, in order. There are three if the series has room."""
    swings = {
        index: sum(abs(now - then) for now, then in zip(after, series[index - 1], strict=True))
        for index, after in enumerate(series[1:], 1)
    }
    largest = sorted(swings, key=lambda index: -swings[index])
    moved = [index for index in largest if swings[index]]
    points: list[int] = []
    for candidates, gap in product((moved, largest), (max(SPREAD * len(series), 1), 1)):
        for index in candidates:
            if len(points) < TURNING_POINTS and all(abs(index - at) >= gap for at in points):
                points.append(index)
    return sorted(points)


def trade_effect(view: View, terms: Mapping[str, Any]) -> TradeChances:
    """The chances before and after an offer, given as an action or as a position lists it.

    It is from the view's seat unless it names a `player`. Malformed terms, or ones that give
    what a side does not hold, raise `IllegalAction`.
    """
    table = view._table
    if not isinstance(terms, Mapping):
        raise IllegalAction.of("not_an_action", value=shown(terms))
    given = {key: value for key, value in terms.items() if key != "id"}
    offer = to_move({"player": view.player, **given, "type": "offer"}, table.board).offer
    assert offer is not None
    view._setup.seat(offer.player, IllegalAction)
    view._setup.check(trades.holdings_refusal(table, offer), IllegalAction)
    after = judge.chances(model(), what_if.traded(table, offer))
    return {"before": chances(view), "after": after}
