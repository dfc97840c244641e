"""Reading a game from a backup that anyone may have written. It is a job for a thinker."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple, get_type_hints

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from passgo.api import hosting, status
from passgo.api.seats import check_name
from passgo.errors import InvalidSetup
from passgo.errors.text import as_one_line
from passgo.live import keys, views
from passgo.live.backups.packing import unpacked
from passgo.live.bot_names import can_be_seated
from passgo.live.encoding import decode, encode
from passgo.live.saved import plain
from passgo.live.saved.game import SavedGame, Undo
from passgo.live.saved.lines import Line
from passgo.live.saved.plain import Data
from passgo.live.saved.seats import Seat
from passgo.live.saved.spending import UNCHARGED
from passgo.protocol.chat import LONGEST_LINE
from passgo.protocol.checking import conforms
from passgo.protocol.records import Revealed
from passgo.protocol.requests import AuctionSeconds, TurnSeconds
from passgo.protocol.values import Count, Digest, Label, Many
from passgo.records.faults import expect
from passgo.records.reading import Record, checked_record
from passgo.records.sizes import MOST_VALUES, has_more_values, size_in_record
from passgo.records.states import checked_game, is_modest, leaves
from passgo.records.taking_back import is_retractable

_ID = re.compile("[0-9a-f]{24}")

_adapter = cache(TypeAdapter[Any])


class Checked(NamedTuple):
    """As plain data, since the engine's own objects could not be sent back."""

    game: Data
    steps: list[str]
    lines: list[Line]
    played: float


class _Countdowns(TypedDict, total=False):
    turn: tuple[int, int | None] | None
    people: Many[tuple[int, float]]
    bid: tuple[int, int] | None
    bidding: float


class _Clocks(TypedDict):
    left: float | None
    resumes: bool
    countdowns: _Countdowns | None


def read_backup(content: str) -> Checked:
    try:
        return _checked(map(_parsed, unpacked(content)))
    except Exception as error:
        # Any other refusal is about a field that no person has written, or could mend.
        if isinstance(error, InvalidSetup) and error.code == "backup_too_large":
            raise
        raise InvalidSetup.of("backup_damaged") from None


def _parsed(text: str) -> Any:
    expect(not has_more_values(text, MOST_VALUES), "values")
    return decode(text)


def _checked(parts: Iterator[Any]) -> Checked:
    data = next(parts)
    _check_forms(data)
    state, spending = data["state"], UNCHARGED._asdict()
    # The engine is given no state until that has been checked.
    saved = plain.from_plain(data | {"spending": spending, "state": _unless_in_play(data)})
    _check_table(saved)
    steps: list[str] = []
    if state is None:
        expect(next(parts, None) is None and saved.seq == 0, "steps")
        expect(saved.start is None and saved.opening is None, "start")
    elif saved.imported is not None:
        expect(conforms(Revealed, saved.imported.revealed), "revealed")
        record = _record(saved, parts)
        saved = replace(saved, imported=replace(saved.imported, now=record.now))
        steps = record.fields["steps"].texts
    else:
        saved, steps = _in_play(saved, state, parts)
    saved = replace(saved, spending=UNCHARGED._replace(size=sum(map(size_in_record, steps))))
    return Checked(plain.to_plain(saved), steps, _lines(data["lines"]), data["played"])


def _unless_in_play(data: Data) -> Any:
    return data["state"] if data["read_only"] else None


def _typed(kind: Any, value: object) -> Any:
    """By way of JSON, in which a list may stand for a tuple and a table for a class."""
    return _adapter(kind).validate_json(encode(value), strict=True)


def _check_forms(data: Data) -> None:
    loose = [data[name] for name in ("seats", "controls", "clocks", "seq", "played")]
    expect(all(map(is_modest, leaves(loose))) and conforms(Count, data["seq"]), "game")
    expect(_typed(float, data["played"]) >= 0, "played")
    expect(conforms(Label, data["setup"]["edition"]), "edition")
    _typed(Many[Seat], data["seats"])
    _typed(_Clocks, data["clocks"])
    declared = get_type_hints(SavedGame)
    for name, value in data["controls"].items():
        expect(name in plain.CONTROLS, "controls")
        _typed(declared[name], value)
    expect(bool(data["keys"]), "keys")
    for digest, holder in data["keys"].items():
        expect(conforms(Digest, digest) and conforms(Count, holder), "keys")


def _check_table(saved: SavedGame) -> None:
    """The seats and the controls."""
    links = [link for link in (saved.rematch, saved.previous) if link is not None]
    expect(all(map(_ID.fullmatch, [saved.id, *links])) and saved.id not in links, "id")
    expect(conforms(TurnSeconds | None, saved.turn_seconds), "turn_seconds")
    expect(conforms(AuctionSeconds, saved.auction_seconds), "auction_seconds")
    expect(saved.paused_by is None or saved.paused_by >= 0, "paused_by")
    holders = {keys.NOBODY} if saved.imported else set(saved.holders.values())
    for seat in saved.seats:
        if seat.bot is not None:
            expect(
                seat.holder is None and (can_be_seated(seat.bot) or bool(saved.imported)), "seats"
            )
        expect(seat.holder in holders or seat.holder is None, "seats")
        expect(seat.open == (seat.name is None), "seats")
        expect(seat.bid_limit is None or seat.bid_limit > 0, "seats")
    expect((saved.paused_by or 0) < len(saved.seats), "paused_by")
    if saved.imported is None:
        # As starting it, or a rematch, would.
        saved.setup.deal(saved.seats)


def _in_play(saved: SavedGame, state: Data, steps: Iterator[Any]) -> tuple[SavedGame, list[str]]:
    """The state must be where the steps lead. The rules are not run again, as for any record."""
    setup = status.setup_of(saved.setup.deal(saved.seats))
    game = checked_game(setup, state)
    saved = replace(saved, game=game)
    record = _record(saved, steps)
    told, now = record.fields["steps"], views.standing(saved)
    # Before the first step, a record can only guess at the decision.
    for name in ("position", "result", "turns", *(["decision"] if told else [])):
        expect(record.now.get(name) == now.get(name), name)
    if "undo" in state:
        last, before = told[-1], checked_game(setup, state["undo"])
        again = before.copy()
        hosting.apply(again, last["action"])
        # After a change to the rules it may lead elsewhere, and is then better left alone.
        is_same = hosting.dump_state(again) == hosting.dump_state(game)
        if is_same and is_retractable(last, setup.dice):
            saved = replace(saved, undo=Undo(last["action"], before))
    return saved, told.texts


def _record(saved: SavedGame, steps: Iterator[Any]) -> Record:
    record = checked_record({**views.record_heading(saved), "steps": []}, steps)
    expect(len(record.fields["steps"]) == saved.seq, "seq")
    return record


def _lines(given: list[Data]) -> list[Line]:
    lines = [_typed(Line, list(Line(**line)._replace(receipt=None))) for line in given]
    for line in lines:
        check_name(line.name)
        expect(conforms(Label, line.author) and is_modest(line.offer), "lines")
        expect(len(line.text) <= LONGEST_LINE and line.text == as_one_line(line.text), "lines")
    numbers = [0, *(line.number for line in lines)]
    expect(all(a < b for a, b in pairwise(numbers)) and is_modest(numbers[-1]), "lines")
    return lines
