"""Reading a record that anyone may have written. The rules are not run, so old games still open."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, starmap
from typing import Any

from passgo import editions
from passgo.api.setup import Setup
from passgo.errors import InvalidSetup, shown
from passgo.protocol.checking import conforms, fields_of
from passgo.protocol.positions import Position
from passgo.protocol.records import FORMAT, GameRecord
from passgo.protocol.rules import agrees_with
from passgo.protocol.views import Standing
from passgo.records.bounds import bounds_of
from passgo.records.faults import bad_record, expect, require
from passgo.records.parsing import RecordFile
from passgo.records.retyped_names import respelt, respelt_step
from passgo.records.sizes import check_edition_size
from passgo.records.steps import Data, follow_steps, pick

# These depend on the edition and the seats, or have readers with finer refusals.
_READ_LATER = {"format", "data", "rules", "dice", "start", "opening", "result", "decks", "steps"}


@dataclass
class Record:
    """`fields` are as in the file, but with any house rule that has been added since.

    Its `steps` are `EncodedSteps`. `now` is how the game stands after its last step.
    """

    fields: Data
    setup: Setup
    now: Standing


def read_record(raw: bytes, *, is_a_visitors: bool = False) -> Record:
    """Only a visitor's has a limit on its edition, which a server checks at every load."""
    file = RecordFile(raw)
    try:
        return checked_record(file.heading, file.steps(), is_a_visitors)
    except InvalidSetup:
        # Few records have been retyped, and tidying a long one takes time.
        tidy = respelt(file.heading)
    return checked_record(tidy, starmap(respelt_step, enumerate(file.steps())), is_a_visitors)


def checked_record(fields: Data, steps: Iterable[Any], is_a_visitors: bool = False) -> Record:
    """From a heading whose own `steps` may be empty, and the steps one at a time."""
    _recognise(fields)
    require(GameRecord, fields, "", unread=_READ_LATER)
    # Only a lobby lacks these.
    expect(fields["commitment"] is not None, "commitment")
    expect(all(seat["token"] for seat in fields["seats"]), "seats")
    expect(isinstance(fields["steps"], list), "steps")
    if is_a_visitors:
        check_edition_size(json.dumps(fields["data"], ensure_ascii=False, separators=(",", ":")))
    setup = _setup(fields)
    bounds, declared = bounds_of(setup), fields_of(GameRecord)
    for name in ("result", "opening"):
        expect(conforms(declared[name], fields[name], bounds), name)
    is_over, decks = fields["result"] is not None, fields.get("decks", {})
    expect(("seed" in fields) == is_over, "seed")
    expect(("decks" in fields) == is_over and conforms(declared["decks"], decks, bounds), "decks")
    start = fields["start"]
    require(Position, start, "start.", bounds)
    expect(start["edition"] == fields["edition"], "start.edition")
    expect(all(agrees_with(part["rules"], setup.rules) for part in (fields, start)), "start.rules")
    for number, (who, seat) in enumerate(zip(start["players"], setup.players(), strict=True)):
        for key in ("name", "token"):
            expect(who[key] == seat[key], f"start.players.{number}.{key} / seats.{number}.{key}")
    fields["rules"], start["rules"] = dict(setup.rules), dict(setup.rules)
    # They are still in the heading if their key was spelt too oddly to be found.
    now, followed = follow_steps(fields, chain(steps, fields["steps"]), setup, bounds)
    return Record(fields | {"steps": followed}, setup, now)


def _recognise(fields: Data) -> None:
    if type(fields.get("format")) is not int:
        raise bad_record("format") if "steps" in fields else InvalidSetup.of("not_a_record")
    if fields["format"] != FORMAT:
        raise InvalidSetup.of("unknown_format", value=shown(fields["format"]), count=FORMAT)
    if "steps" not in fields:
        raise InvalidSetup.of("not_a_record")
    if fields.get("start", {}) is None:
        raise InvalidSetup.of("not_started")


def _setup(fields: Data) -> Setup:
    data = fields["data"]
    expect(isinstance(data, dict), "data")
    edition = editions.from_data(fields["edition"], data)
    players = [pick(seat, "name token") | {"cash": seat.get("cash")} for seat in fields["seats"]]
    expect(all(isinstance(player["name"], str) for player in players), "seats")
    return Setup(edition, players, fields["rules"], fields["dice"])
