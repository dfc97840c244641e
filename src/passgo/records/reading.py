"""Reading a record that anyone may have written. The rules are not run, so old games still open."""

import json
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from passgo import editions
from passgo.api.conversion import to_action, to_move
from passgo.api.setup import Setup
from passgo.editions.reading import MOST_BYTES as LARGEST_EDITION
from passgo.errors import IllegalAction, InvalidSetup, shown
from passgo.files.decoding import parse_json
from passgo.files.names import look_up
from passgo.locales import Wording
from passgo.records.contents import Forms, lacking
from passgo.records.folding import Data, fold, pick
from passgo.records.forms import Fields, anything, digest, each, flag, maybe, whole
from passgo.records.spelling import respelt
from passgo.records.taking_back import is_retractable, is_taken_back

FORMAT = 1
LARGEST_RECORD = 32 * 1024 * 1024
# Above any real record of that size. Each takes far more memory than its two brackets.
MOST_OBJECTS = 800_000
LONGEST_LABEL = 200


@dataclass
class Record:
    """`fields` are as in the file, and `now` is how the game stands after its last step."""

    fields: Data
    setup: Setup
    now: Data


def read_record(raw: bytes) -> Record:
    fields = _parse(raw)
    try:
        return _checked(fields)
    except InvalidSetup:
        # Few records have been retyped, and going through a long one takes time.
        tidy = respelt(fields)
        if tidy == fields:
            raise
    return _checked(tidy)


def _checked(fields: Data) -> Record:
    _recognise(fields)
    _require(_HEADING, fields, "")
    setup = _setup(fields)
    forms = Forms(setup.edition, len(setup.seats))
    for name, form in (("result", forms.result), ("opening", forms.opening)):
        _expect(form(fields[name]), name)
    is_over = fields["result"] is not None
    _expect(("seed" in fields) == is_over, "seed")
    _expect(("decks" in fields) == is_over and forms.decks(fields.get("decks", {})), "decks")
    start = fields["start"]
    _require(forms.position, start, "start.")
    _expect(start["edition"] == fields["edition"], "start.edition")
    _expect(start["rules"] == setup.rules == fields["rules"], "start.rules")
    _expect(len(start["players"]) == len(setup.seats), "seats")
    for number, (who, seat) in enumerate(zip(start["players"], setup.players(), strict=True)):
        for key in seat:
            _expect(who[key] == seat[key], f"start.players.{number}.{key} / seats.{number}.{key}")
    return Record(fields, setup, _follow(fields, setup, forms))


def _label(value: object) -> bool:
    return isinstance(value, str) and 0 < len(value) <= LONGEST_LABEL and value.isprintable()


_SEAT = Fields({"name": anything, "token": _label, "bot": maybe(_label), "open": flag})
_HEADING = Fields(
    dict.fromkeys(["format", "data", "rules", "dice", "start", "opening", "result"], anything)
    | {
        "id": _label,
        "edition": _label,
        "commitment": digest,
        "seats": each(_SEAT),
        "dealt": flag,
        "steps": each(anything, most=MOST_OBJECTS),
        "seed?": digest,
        "decks?": anything,
    }
)
_STEP = Fields({"seq": whole(), "action": anything, "events": each(anything), "note?": anything})


def _parse(raw: bytes) -> Data:
    if len(raw) > LARGEST_RECORD or raw.count(b"{") + raw.count(b"[") > MOST_OBJECTS:
        raise InvalidSetup.of("record_too_large", count=LARGEST_RECORD)
    try:
        fields = parse_json(raw, Wording().say("word.the_record", {}))
    except InvalidSetup as error:
        # The line of a fault helps only in what was a record before someone edited it.
        if error.code != "key_twice" and b"commitment" not in raw.replace(b"\0", b""):
            raise InvalidSetup.of("not_a_record") from None
        raise
    if not isinstance(fields, dict):
        raise InvalidSetup.of("not_a_record")
    return fields


def _recognise(fields: Data) -> None:
    if type(fields.get("format")) is not int:
        raise _bad("format") if "steps" in fields else InvalidSetup.of("not_a_record")
    if fields["format"] != FORMAT:
        raise InvalidSetup.of("unknown_format", value=shown(fields["format"]), count=FORMAT)
    if "steps" not in fields:
        raise InvalidSetup.of("not_a_record")
    if fields.get("start", {}) is None:
        raise InvalidSetup.of("not_started")


def _setup(fields: Data) -> Setup:
    data = fields["data"]
    try:
        _expect(isinstance(data, dict) and len(json.dumps(data)) <= LARGEST_EDITION, "data")
        edition = editions.from_data(fields["edition"], data)
    except RecursionError:
        raise _bad("data") from None
    players = [pick(seat, "name token") for seat in fields["seats"]]
    _expect(all(isinstance(player["name"], str) for player in players), "seats")
    return Setup(edition, players, fields["rules"], fields["dice"])


def _follow(fields: Data, setup: Setup, forms: Forms) -> Data:
    position = deepcopy(fields["start"])
    debt = position["debt"]
    kind, player = ("debt", debt["player"]) if debt else ("roll", position["turn"])
    now = {
        "position": position,
        "decision": {"kind": kind, "player": player, "space": None, "id": 1},
        # A position can be lost before anyone acts.
        "result": None if fields["steps"] else fields["result"],
        "turns": 0,
        "worth": [who["cash"] for who in position["players"]],
    }
    steps, earlier = fields["steps"], None
    for number, step in enumerate(steps):
        where = f"steps.{number}."
        _require(_STEP, step, where)
        _expect(step["seq"] == number + 1 and now["result"] is None, where + "seq")
        if earlier is not None:
            _check_taking_back(step, steps[number - 1], earlier, forms, where)
            _expect(is_retractable(steps[number - 1], setup.dice), where + "action")
            earlier["decision"]["id"] = now["decision"]["id"] + 1
            now, earlier = earlier, None
            continue
        earlier = deepcopy(now) if is_taken_back(steps, number) else None
        step["action"] = _action(step["action"], setup, where + "action")
        if "note" in step:
            is_answer = step["action"]["type"] in {"accept", "reject"}
            _expect(is_answer and forms.note(step["note"]), where + "note")
        for index, event in enumerate(step["events"]):
            _take(now, event, setup, forms, f"{where}events.{index}.")
    _expect(now["result"] == fields["result"], "result")
    return now | ({"decision": None, "worth": now["result"]["scores"]} if now["result"] else {})


def _check_taking_back(step: Data, undone: Data, earlier: Data, forms: Forms, where: str) -> None:
    _expect("note" not in step, where + "note")
    _expect(len(step["events"]) == 1, where + "events")
    event, where = step["events"][0], where + "events.0."
    _require(forms.taken_back, event, where)
    _expect(event["action"] == undone["action"], where + "action")
    position, edition = event["position"], earlier["position"]["edition"]
    position["edition"] = look_up(position["edition"], [edition])
    _expect(position == earlier["position"], where + "position")
    # Equal is not yet the same: 1.0 and true would pass for 1.
    event["action"], position["rules"] = undone["action"], earlier["position"]["rules"]


def _action(given: object, setup: Setup, where: str) -> Data:
    try:
        action = to_action(to_move(given, setup.edition.board)).to_dict()
    except IllegalAction:
        raise _bad(where) from None
    seats, spaces = len(setup.seats), setup.edition.board.size
    _expect(max(action.get("player", 0), action.get("to", 0)) < seats, where)
    _expect(action.get("space", 0) < spaces, where)
    return action


def _take(now: Data, event: Any, setup: Setup, forms: Forms, where: str) -> None:
    kind = event.get("type") if isinstance(event, dict) else None
    if not isinstance(kind, str) or kind not in forms.events:
        raise _bad(where + "type")
    _require(forms.events[kind], event, where)
    if name := lacking(event):
        raise _bad(where + name)
    try:
        fold(now["position"], event)
    except (LookupError, TypeError, ValueError):
        raise _bad(where) from None
    if kind == "card_drawn":
        _expect(event["card"] in setup.edition.file.decks[event["deck"]].cards, where + "card")
    elif kind == "asked":
        now["decision"] = pick(event, "kind player space id")
    elif kind == "turn_ended":
        now.update(turns=now["turns"] + 1, worth=event["worth"])
    elif kind == "ended":
        now["result"] = pick(event, "winners scores reason")


def _require(form: Fields, value: object, where: str) -> None:
    fault = form.fault(value) if isinstance(value, dict) else ""
    if fault is not None:
        raise _bad(where + fault)


def _expect(holds: bool, where: str) -> None:
    if not holds:
        raise _bad(where)


def _bad(where: str) -> InvalidSetup:
    return InvalidSetup.of("bad_record", key=shown(where.removesuffix(".")))
