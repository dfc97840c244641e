"""The trade with which one side of a comparison begins."""

from collections.abc import Mapping
from typing import Any

from passgo.analysis.files import path_of
from passgo.api import actions
from passgo.api.conversion import to_move
from passgo.api.positions import MOST_BYTES
from passgo.api.setup import Setup
from passgo.api.values import OpenOffer
from passgo.core import moves
from passgo.core.moves import Move
from passgo.core.referee import Referee
from passgo.errors import IllegalAction, InvalidSetup
from passgo.errors.tables import as_table
from passgo.files.finding import read_json
from passgo.files.names import tidied


def read_trade(trade: object) -> dict[str, Any]:
    """An `offer` action, from one, from an open offer, or from the JSON file of either."""
    if isinstance(trade, actions.Action | OpenOffer):
        trade = trade.to_dict()
    elif not isinstance(trade, Mapping):
        trade = read_json(path_of(trade, "trade"), MOST_BYTES)
    terms: dict[str, Any] = tidied(as_table(trade, "trade"), (), "trade")
    terms.pop("id", None)
    return terms | {"type": "offer"}


def make_trade(setup: Setup, referee: Referee, terms: dict[str, Any]) -> None:
    """By the rules, so interest is paid, and the bots are then asked about any mortgages."""
    table = referee.table
    try:
        setup.check(referee.apply(to_move(terms, table.board)), IllegalAction)
        offer = table.offers[-1]
        setup.check(referee.apply(Move(moves.ACCEPT, offer.to, offer.number)), IllegalAction)
    except IllegalAction as error:
        raise InvalidSetup.of("bad_trade", cause=error.message) from error
