"""Opening a record from elsewhere."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2
import pytest

import passgo
from passgo.errors import PassgoError
from passgo.records.reading import read_record
from passgo.records.verifying import checks
from tests.engine.later_rules import with_later_rules, without_rule
from tests.server.client import ANN, OPEN, RANDOM, STEADY, Match, accepted, eventually, refused

STORED = Path(__file__).with_name("stored")
FINISHED = STORED / "record-1-classic.json"
RENT_FOR_NOWHERE = {"type": "paid", "from": 0, "to": 1, "amount": 1, "reason": "rent"}
SHARED = ("seq", "position", "decision", "result", "turns", "seed")


def opened(client, content):
    return Match(client, **accepted(client.post("/api/records", content=content)))


def changed(record, path, value):
    """A copy, sharing all that is not on the path."""
    if not path:
        return value
    copy = record.copy()
    copy[path[0]] = changed(record[path[0]], path[1:], value) if path[1:] else value
    return copy


def paths_in(data, path=()):
    parts = data.items() if isinstance(data, dict) else enumerate(data)
    for key, part in parts:
        yield (*path, key)
        if isinstance(part, dict | list):
            yield from paths_in(part, (*path, key))


@pytest.mark.parametrize(
    ("edition", "rules", "dice"),
    [
        ("abba", {"starting_cash": 500, "rent": "ask", "free_parking_pot": True}, "auto"),
        ("classic", {"variant": "short", "starting_cash": 400}, "manual"),
        ("junior-party", {"variant": "older"}, "auto"),
    ],
)
def test_a_finished_game_opens_as_it_ended_and_verifies(client, edition, rules, dice):
    wishes = {"edition": edition, "rules": rules | {"max_rounds": 25}, "dice": dice, "first": None}
    match = client.found(STEADY, RANDOM, STEADY, **wishes)
    match.result()
    file = match.get("/record").content

    copy = opened(client, file)

    view, original = copy.view(), match.view()
    assert set(view) == set(original)
    assert [view[part] for part in (*SHARED, "worth")] == [original[p] for p in (*SHARED, "worth")]
    assert copy.record() == match.record() | {"id": copy.id}
    assert all(check.holds for check in checks(read_record(file)))


def test_an_unfinished_game_opens_for_watching_only(own_server):
    server = own_server()
    match = server.client.found(
        ANN, ANN, dice="manual", rules={"variant": "timed"}, position={"players": [{}, {}]}
    )
    match.do("roll", 0, dice=[1, 2])
    match.do("decline", 0)
    copy = opened(server.client, match.get("/record").content)
    original = match.view()
    server.restart()

    with copy.page() as feed:
        view = feed.heard[-1]["view"]
        assert feed.steps_until(2) == match.record()["steps"]

    assert [view[part] for part in SHARED] == [original[part] for part in SHARED]
    assert (view["read_only"], view["host"], view["yours"], view["legal"]) == (True, False, [], [])
    answers = [copy.send({"type": "pass", "player": 0}), copy.send({"type": "time_up"})]
    answers += [copy.post(path) for path in ("/start", "/controls", "/rematch", "/check")]
    answers += [copy.post(f"/seats/0/{what}") for what in ("leave", "transfer")]
    answers += [copy.post("/seats/0", open=True), copy.post("/seats/0", stand_in=True)]
    answers += [copy.post("/join", name="Cal"), copy.post("/claim", code="any")]
    assert {refused(answer) for answer in answers} == {(409, "read_only")}
    summary = accepted(copy.get("/summary"))
    assert (summary["read_only"], summary["started"], summary["result"]) == (True, True, None)
    assert accepted(copy.delete(Via="1.1 proxy")) == {}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_record_opens_however_an_editor_saved_it(client, encoding):
    record = json.loads(FINISHED.read_bytes())
    text = json.dumps(record, indent=1, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")

    copy = opened(client, f"{text}\r\n".encode(encoding))

    assert copy.record() == with_later_rules(record) | {"id": copy.id}


def test_retyped_names_are_read_in_a_taking_back_and_a_note_too(client):
    text = FINISHED.read_text(encoding="utf-8")
    retyped = text.replace('"edition":"abba"', '"edition":"ABBA"').replace("add_cash", "Add cash")

    copy = opened(client, retyped)

    assert copy.record() == with_later_rules(json.loads(text)) | {"id": copy.id}


def taken_back(client, **rules):
    """A record with its rules in all three places: the heading, the start and an event."""
    match = client.found(ANN, ANN, dice="manual", rules=rules, position={"players": [{}, {}]})
    match.do("roll", 0, dice=[1, 2])
    accepted(match.send({"type": "take_back"}))
    return match.record()


@pytest.mark.parametrize("parts", ["rules", "rules start", "rules start steps"])
def test_a_record_from_before_a_house_rule_opens_with_its_default(client, parts):
    """The game may have been a lobby, in play or over when the rule was added."""
    record = taken_back(client)
    older = record | {part: without_rule(record[part], "auctions") for part in parts.split()}

    copy = opened(client, json.dumps(older))

    assert older != record
    assert copy.record() == record | {"id": copy.id}


@pytest.mark.parametrize("part", ["rules", "start", "steps"])
@pytest.mark.parametrize("rule", [{"auctions": False}, {"starting_cash": 1500}], ids=str)
def test_a_record_may_leave_out_only_a_rule_that_has_its_own_default(client, part, rule):
    record, [name] = taken_back(client, **rule), rule
    record[part] = without_rule(record[part], name)

    assert refused(client.post("/api/records", json=record)) == (400, "bad_record")


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "not_a_record"),
        (b"[]", "not_a_record"),
        (b"[" * 100_000, "not_a_record"),
        (b"\x89PNG\r\n", "not_a_record"),
        (json.dumps(passgo.Game("abba", 2).snapshot()), "not_a_record"),
        (b'{"format": 2}', "unknown_format"),
        (b'{"format": 1, "steps": []}', "bad_record"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_what_is_no_record_is_refused(client, content, code):
    assert refused(client.post("/api/records", content=content)) == (400, code)


def test_a_lobbys_record_has_nothing_to_open(client):
    record = client.found(ANN, OPEN).record()

    assert record["commitment"] is None
    assert refused(client.post("/api/records", json=record)) == (400, "not_started")


@pytest.mark.parametrize(
    ("path", "value", "code"),
    [
        (("data", "look", "ink"), "url(//site.example)", "bad_edition"),
        (("seats", 0, "name"), "\x1b[2J", "control_characters"),
        (("seats", 0, "name"), "Someone else", "bad_record"),
        (("start", "players", 0, "at"), 40, "bad_record"),
        (("start", "deeds", "__proto__"), {}, "bad_record"),
        (("steps", 0, "seq"), 2, "bad_record"),
        (("steps", 0, "action", "player"), 7, "bad_record"),
        (("steps", 0, "events", 0), {"type": "passed", "player": 0}, "bad_record"),
        (("steps", 0, "events", 0), {"type": "mortgaged", "player": 0, "space": 0}, "bad_record"),
        (("steps", 0, "events", 0), RENT_FOR_NOWHERE, "bad_record"),
        (("steps", 0, "events", 0, "html"), "<b>", "bad_record"),
        (("result", "reason"), "last_standing", "bad_record"),
    ],
)
def test_a_record_that_could_mislead_the_page_is_refused(client, path, value, code):
    record = changed(json.loads(FINISHED.read_bytes()), path, value)

    assert refused(client.post("/api/records", json=record)) == (400, code)


@pytest.mark.slow
def test_no_field_takes_a_value_of_another_kind():
    record = json.loads((STORED / "record-1-junior.json").read_bytes())
    unfinished = {name: record[name] for name in record if name not in {"seed", "decks"}}
    unfinished |= {"steps": record["steps"][:4], "result": None}
    read_record(json.dumps(unfinished).encode())

    for path in paths_in(unfinished | {"data": None}):
        for value in (0.5, [[None]], {"": {}}):
            with pytest.raises(PassgoError):
                read_record(json.dumps(changed(unfinished, path, value)).encode())


@pytest.mark.parametrize("key", ["\ud800", "[key]"], ids=ascii)
def test_an_odd_key_in_any_part_of_a_records_edition_or_rules_is_refused(key):
    record = json.loads((STORED / "record-1-junior.json").read_bytes())
    parts = {("data", name): part for name, part in record["data"].items()}
    parts |= {(name,): record[name] for name in ("data", "rules")}

    for path, part in parts.items():
        if isinstance(part, dict):
            with pytest.raises(PassgoError):
                read_record(json.dumps(changed(record, path, part | {key: 1})).encode())


@pytest.mark.slow
def test_a_check_that_never_ends_holds_up_no_game_and_no_stop(own_server):
    server = own_server()
    opened(server.client, FINISHED.read_bytes())
    worker = server.host.thinkers.records.process
    worker.send_signal(signal.SIGSTOP)

    with ThreadPoolExecutor(1) as sender:
        sending = sender.submit(server.client.post, "/api/records", content=b"{}")
        eventually(server.host.thinkers.records._queue.locked)
        assert server.client.found().do("roll", 0)["seq"] == 1
        server.restart()

    # Had uvicorn given up on it, `no_tracebacks` would find that in the log.
    assert isinstance(sending.exception(), httpx2.TransportError)
    assert worker.returncode == -signal.SIGKILL
