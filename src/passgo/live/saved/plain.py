"""A saved game, to and from plain data. Every store and the backup file go through here."""

from collections.abc import Mapping
from dataclasses import asdict
from operator import attrgetter
from typing import Any

from passgo import editions
from passgo.api import hosting
from passgo.api.rules import read_rules
from passgo.api.setup import Setup
from passgo.live.saved.game import Imported, SavedClocks, SavedGame, Undo
from passgo.live.saved.seats import Seat, with_creator_marked
from passgo.live.saved.setup import GameSetup
from passgo.live.saved.spending import Spending
from passgo.protocol.answers import Summary

Data = dict[str, Any]

FORMAT = 1

CONTROLS = (
    *("paused", "turn_seconds", "auction_seconds", "coach", "chat", "last_round"),
    *("powers_with", "paused_by", "unseated", "rematch", "previous"),
)
ARRANGEMENT = ("setup", "seats", "controls", "start", "opening")
_arranged = attrgetter("setup", "seats", "start", "opening", *CONTROLS)


def to_plain(saved: SavedGame) -> Data:
    """All but its steps and its chat, ready for JSON. It shares parts with the game."""
    return {
        "id": saved.id,
        "read_only": saved.imported is not None,
        "edition": saved.setup.edition.data,
        **arrangement_of(saved),
        "keys": {digest.hex(): holder for digest, holder in saved.holders.items()},
        "seq": saved.seq,
        "state": state_of(saved),
        "clocks": asdict(saved.clocks),
        "spending": saved.spending._asdict(),
    }


def arrangement_of(saved: SavedGame) -> Data:
    """The parts in `ARRANGEMENT`, which an ordinary step leaves as they are."""
    setup = saved.setup
    return {
        "setup": vars(setup) | {"edition": setup.edition.ref, "name": setup.edition.data["name"]},
        "seats": [vars(seat).copy() for seat in saved.seats],
        "controls": {name: getattr(saved, name) for name in CONTROLS},
        "start": saved.start,
        "opening": saved.opening,
    }


def is_rearranged(before: SavedGame, after: SavedGame) -> bool:
    """Whether `arrangement_of` differs."""
    return _arranged(before) != _arranged(after)


def state_of(saved: SavedGame) -> Data | None:
    """What each step changes. A lobby has none, and an imported record has what that says."""
    if saved.game is None:
        return None if saved.imported is None else vars(saved.imported)
    state = hosting.dump_state(saved.game)
    if saved.undo is not None:
        state["undo"] = hosting.dump_state(saved.undo.game) | {"action": saved.undo.action}
    return state


def from_plain(data: Mapping[str, Any]) -> SavedGame:
    """It trusts the data, and may raise anything if that is damaged."""
    terms, seats, state = data["setup"], _read_seats(data["seats"]), data["state"]
    edition = editions.from_data(terms["edition"], data["edition"])
    # A house rule that is younger than the game has its default.
    rules = read_rules(terms["rules"], edition)
    setup = GameSetup(edition, rules, terms["dice"], terms["first"], terms["position"])
    game, imported, undo = None, None, None
    if data["read_only"]:
        imported = Imported(**state)
    elif state is not None:
        players = [seat.as_player() for seat in seats]
        engine = Setup(edition, players, setup.rules, setup.dice)
        game = hosting.load_state(engine, state)
        if "undo" in state:
            undo = Undo(state["undo"]["action"], hosting.load_state(engine, state["undo"]))
    return SavedGame(
        data["id"],
        setup,
        seats,
        {bytes.fromhex(digest): holder for digest, holder in data["keys"].items()},
        game,
        data["seq"],
        data["start"] and data["start"] | {"rules": rules},
        data["opening"],
        SavedClocks(**data["clocks"]),
        imported=imported,
        spending=Spending(**data["spending"]),
        undo=undo,
        **data["controls"],
    )


def summary_from(data: Mapping[str, Any]) -> Summary:
    """From `setup` and `seats` as `to_plain` has them, and the summary's other fields."""
    terms = data["setup"]
    return {
        "id": data["id"],
        "edition": terms["edition"],
        "name": terms["name"],
        "variant": terms["rules"]["variant"],
        "seats": [seat.describe() for seat in _read_seats(data["seats"])],
        "turns": data["turns"],
        "started": bool(data["started"]),
        "result": data["result"],
        "updated": data["updated"],
        "read_only": bool(data["read_only"]),
    }


def _read_seats(seats: list[Data]) -> list[Seat]:
    if "is_creators" in seats[0]:
        return [Seat(**seat) for seat in seats]
    # Schema 1 kept neither which seat is the creator's nor why a bot stands in.
    reasons: list[Data] = [{"stand_in": "away" if seat.get("stand_in") else None} for seat in seats]
    return with_creator_marked(
        [Seat(**seat | why) for seat, why in zip(seats, reasons, strict=True)]
    )
