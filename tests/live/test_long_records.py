"""Every game that can be played has a record that can be opened."""

import json

import pytest

from passgo.errors import InvalidSetup
from passgo.live.refusals import Conflict
from passgo.records import parsing, sizes
from passgo.records.reading import read_record
from passgo.records.verifying import checks
from tests.live.harness.backups import line_of, outcomes, restore
from tests.live.harness.client import Match, refused
from tests.live.harness.requests import ANN, BEN, RANDOM, accepted

OWNING = {"players": [{}, {}], "deeds": {"1": {"owner": 0}}}
OFFER = {"type": "offer", "player": 0, "to": 1, "give": {"deeds": [1]}, "take": {"cash": 5}}


@pytest.fixture
def longest_play(monkeypatch):
    monkeypatch.setattr("passgo.live.saved.game.LONGEST_PLAY", 3000)


def haggled(client, offers):
    match = client.found(position=OWNING)
    for _ in range(offers):
        accepted(match.send(OFFER))
    match.call_time()
    return match


def size_of_steps(match):
    text = match.get("/record").text
    return len(text[text.index('"steps":[') :].encode()) - len('"steps":[}')


def refusal(text):
    with pytest.raises(InvalidSetup) as caught:
        read_record(text.encode(), is_a_visitors=True)
    return caught.value


def test_a_game_knows_the_size_of_its_steps(host, client, either_store):
    match = client.found({"name": "Åsa 🎲"}, BEN, dice="manual")
    match.do("roll", 0, dice=[1, 2])
    host.restart()
    accepted(match.send({"type": "take_back"}))

    assert host.stored(match).spending.size == size_of_steps(match)


def test_a_full_game_is_ended_even_in_mid_auction(client, longest_play):
    match = client.found(ANN, BEN, dice="manual")
    match.do("roll", 0, dice=[1, 2])
    match.do("decline", 0)

    for amount in range(1, 100):
        if not match.send({"type": "bid", "player": amount % 2, "amount": amount}).is_success:
            break

    assert match.result()["reason"] == "time"
    assert 3000 < size_of_steps(match) < 5000
    assert client.open(match.record()).result() == match.result()


def test_bots_stop_at_a_full_game_too(client, longest_play):
    match = client.found(RANDOM, RANDOM, rules={"starting_cash": 10**9})

    assert (match.result()["reason"], size_of_steps(match) < 6000) == ("time", True)


def test_nobody_can_slip_a_step_into_a_full_game(host, client, monkeypatch):
    match = client.found(position=OWNING)
    accepted(match.send(OFFER))
    monkeypatch.setattr("passgo.live.saved.game.LONGEST_PLAY", 1)

    assert refused(match.send(OFFER)) == (Conflict, "game_too_long")


def test_the_most_offers_that_the_step_limit_allows_do_not_fill_a_game(host, client):
    last = haggled(client, 2).record()["steps"][1]
    # Its number, and the ids of its two offers, grow to six digits.
    size = len(json.dumps(last, separators=(",", ":"))) + 3 * 5 + 1

    assert host.live.limits.steps * size < sizes.LONGEST_PLAY


@pytest.mark.parametrize("layout", [{}, {"indent": 1, "sort_keys": True}], ids=str)
def test_a_record_is_parsed_a_step_at_a_time(client, monkeypatch, layout):
    record = haggled(client, 300).record()
    record["steps"], text = [], json.dumps(record, **layout)
    heading, lengths, parse = len(json.dumps(record, **layout)), [], parsing.parse_json_text
    monkeypatch.setattr(parsing, "MOST_VALUES", 3000)
    monkeypatch.setattr(
        parsing,
        "parse_json_text",
        lambda part, name: lengths.append(len(part)) or parse(part, name),
    )

    read = read_record(text.encode())

    assert (text.count(",") > 3 * 3000, len(read.fields["steps"])) == (True, 301)
    assert (lengths[0] <= heading, max(lengths[1:]) < 1500) == (True, True)
    assert all(check.holds for check in checks(read))


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize("slip", ['"seq" 2', '"seq: 2', '"seq": [2', '"seq": 2}, ]', '"seq": 2}'])
def test_a_slip_in_a_step_is_told_by_its_place_in_the_file(client, indent, slip):
    text = json.dumps(haggled(client, 3).record(), indent=indent).replace('"seq": 2', slip)
    with pytest.raises(json.JSONDecodeError) as whole:
        json.loads(text)

    assert refusal(text).params["cause"].startswith(str(whole.value))


def test_each_refusal_names_the_limit_that_was_passed(client, monkeypatch):
    record = haggled(client, 1).record()
    crowd = [[]] * sizes.MOST_VALUES
    languages = {f"l{number}": "x" * 600 for number in range(3400)}
    refusals = [
        refusal(json.dumps(record | change))
        for change in (
            {"seats": crowd},
            {"steps": [{"events": crowd}]},
            {"data": record["data"] | {"blurb": languages}},
            {"data": record["data"] | {"die": [1] * 60_000}},
        )
    ]
    monkeypatch.setattr(parsing, "LARGEST_RECORD", 999)
    refusals.append(refusal(json.dumps(record)))

    assert [(error.code, error.params["count"]) for error in refusals] == [
        ("record_too_large", 800_000),
        ("record_too_large", 800_000),
        ("edition_too_large", 2_000_000),
        ("edition_too_crowded", 60_000),
        ("file_too_large", 999),
    ]


@pytest.mark.slow
def test_the_owner_hosts_reopens_and_restores_an_edition_too_large_for_a_visitor(client):
    blurb = {f"l{number}": "[{,☃" * 150 for number in range(2300)}
    body = {"file": "long.toml", "data": client.found().record()["data"] | {"blurb": blurb}}
    offered = accepted(client.ask("POST", "/api/editions", body, is_owner=True))
    match = client.found(edition=offered["id"])
    record = json.dumps(match.record()).encode()

    opened = accepted(client.ask("POST", "/api/records", record, is_owner=True))

    assert Match(client, **opened).record()["data"]["blurb"] == blurb
    assert outcomes(restore(client, line_of(match))) == ["present"]
    assert refused(client.ask("POST", "/api/records", record))[1] == "edition_too_large"
