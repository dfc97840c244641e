"""Taking games to another host in a backup file."""

import json
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from passgo.errors import InvalidSetup
from passgo.live.backups import packing
from passgo.live.refusals import Forbidden
from tests.live.harness.backups import (
    closed,
    file_of,
    holding,
    line_of,
    opened,
    outcomes,
    restore,
    restoring,
)
from tests.live.harness.client import Client, refused
from tests.live.harness.host import InlineHost
from tests.live.harness.requests import ANN, BEN, CAL, OPEN, STEADY, accepted


@pytest.fixture
def away():
    """A client of another host."""
    with closing(InlineHost()) as host:
        yield Client(host)


def at(client, match, game=None):
    return replace(match, client=client, id=game or match.id)


def play(match, steps):
    for _ in range(steps):
        view = match.view()
        own = [one for one in view["legal"] if one["player"] == view["decision"]["player"]]
        accepted(match.send(own[0]))


def test_only_the_owner_may(client):
    ann = client.found()

    answers = [ann.get("/backup"), client.post("/api/backups", file_of(line_of(ann)))]

    assert {refused(answer) for answer in answers} == {(Forbidden, "owner_only")}


@pytest.mark.parametrize("edition", ["abba", "junior-party"])
def test_a_restored_game_throws_the_same_dice(either_store, client, away, edition):
    there = away.found(edition=edition)
    play(there, 6)

    [told] = restore(client, line_of(there))
    here = at(client, there)
    for match in (here, there):
        play(match, 10)

    assert told == {"line": 1, "outcome": "restored", "id": there.id, "error": None}
    assert (here.record(), here.view()) == (there.record(), there.view())


def test_it_keeps_its_seats_chat_clocks_and_secret_limits(either_store, client, away):
    ann, ben = away.pair(dice="manual", rules={"variant": "timed"}, turn_seconds=300, coach=True)
    ann.write("Lycka till, A\u030asa!")
    accepted(ben.post("/chat", reaction="love"))
    ann.do("roll", 0, dice=[1, 2])
    away.host.clock.advance(100)
    ann.do("decline", 0)
    ann.control(paused=True)

    restore(client, line_of(ann))

    assert [at(client, one).view() for one in (ann, ben)] == [ann.view(), ben.view()]
    assert at(client, ann).view()["clock"]["left"] == 3500
    assert at(client, ben).messages() == ben.messages() != []


def test_the_restoring_device_gets_a_key_and_can_take_a_throw_back(client, away):
    there = away.found(dice="manual")
    there.do("roll", 0, dice=[1, 2])

    restore(client, line_of(there))
    stranger = at(client, there).holding(None)
    here = stranger.holding(accepted(stranger.ask("POST", "/key", is_owner=True))["key"])
    accepted(here.send({"type": "take_back"}))

    assert (here.view()["yours"], here.view()["position"]["players"][0]["at"]) == ([0, 1], 0)


def test_a_lobby_and_a_record_come_too_under_their_own_dates(either_store, client, away):
    record = away.open(away.found(STEADY, STEADY, rules={"max_rounds": 2}).record())
    away.host.clock.advance(50)
    lobby = away.found(ANN, OPEN)
    client.host.clock.advance(1000)

    restore(client, line_of(lobby), line_of(record))

    assert client.games() == away.games()[:2]
    assert at(client, record).record() == record.record()
    assert at(client, lobby).join("Ben").view()["yours"] == [1]


def test_backing_up_and_restoring_wake_no_game(host, client, away):
    ann = client.found()
    host.restart()

    restore(away, line_of(ann))

    assert (host.loaded(ann), away.host.loaded(ann)) == (None, None)


def test_restoring_twice_or_at_once_doubles_nothing(either_store, host, client, away):
    line = line_of(away.found())

    with host.together():
        answers = [restoring(client, file_of(line, line)) for _ in range(2)]

    told = [outcome for answer in answers for outcome in outcomes(accepted(answer)["games"])]
    assert (sorted(told), len(client.games())) == (["present"] * 3 + ["restored"], 1)


def test_a_game_that_has_gone_further_here_is_left_alone(client):
    ann = client.found(ANN, OPEN)
    lines = [line_of(ann)]
    ann.join("Ben")
    accepted(ann.post("/start"))
    lines.append(line_of(ann))
    ann.do("roll", 0)

    assert outcomes(restore(client, *lines)) == ["present", "present"]
    assert ann.view()["seq"] == 1


def test_one_that_has_gone_further_elsewhere_is_brought_up_to_date(either_store, client, away):
    here = client.found(dice="manual")
    here.write("Before")
    restore(away, line_of(here))
    here = here.holding(accepted(here.ask("POST", "/key", is_owner=True))["key"])
    there = at(away, here).holding(None)
    there = there.holding(accepted(there.ask("POST", "/key", is_owner=True))["key"])
    there.pass_turn()
    there.write("In the car")

    with here.page():
        assert outcomes(restore(client, line_of(there))) == ["game_in_use"]
    assert outcomes(restore(client, line_of(there))) == ["updated"]

    assert (here.record(), here.messages()) == (there.record(), there.messages())
    assert here.do("roll", 1, dice=[1, 2])["seq"] == 3


def test_a_lobby_is_brought_up_to_date_unless_it_has_other_guests(either_store, client, away):
    here = client.found(ANN, OPEN, OPEN)
    restore(away, line_of(here))
    there = at(away, here)
    there.join("Ben")
    assert outcomes(restore(client, line_of(there))) == ["updated"]
    here.join("Cal")
    accepted(there.post("/start"))

    assert outcomes(restore(client, line_of(there))) == ["copied"]
    assert [seat["name"] for seat in here.view()["seats"]] == ["Ann", "Ben", "Cal"]


@pytest.mark.parametrize("differs", ["play", "chat"])
def test_one_that_went_another_way_is_kept_beside_it_once(either_store, client, away, differs):
    here = client.found(dice="manual")
    restore(away, line_of(here))
    there = at(away, here)
    there.pass_turn()
    _ = here.do("roll", 0, dice=[1, 2]) if differs == "play" else here.write("Only here")
    before = here.record(), here.messages()

    copy, again = restore(client, line_of(there), line_of(there))

    assert (outcomes([copy, again]), again["id"]) == (["copied", "present"], copy["id"])
    assert (here.record(), here.messages()) == before
    assert at(client, there, copy["id"]).actions() == there.actions()


def test_a_full_or_failing_store_is_told_for_each_game(limited, away):
    client, lines = limited(games=1), [line_of(away.found()) for _ in range(2)]

    with client.host.store.failing("commit", "cannot_store"):
        assert outcomes(restore(client, *lines)) == ["cannot_store"] * 2
    assert outcomes(restore(client, *lines)) == ["restored", "too_many_games"]


def test_a_damaged_line_stops_no_other(client, away):
    first, cut, changed, last = (line_of(away.found()) for _ in range(4))
    cut["game"] = cut["game"][:-8]
    changed["game"] = changed["game"][:500] + changed["game"][500:].swapcase()
    content = file_of(first, cut, changed, last | {"version": 2}) + b"\n\xff{\n" + file_of(last)

    games = accepted(restoring(client, content + file_of(last)[:-99]))["games"]

    assert dict(zip([game["line"] for game in games], outcomes(games), strict=True)) == {
        **dict.fromkeys([1, 7], "restored"),
        **dict.fromkeys([2, 3, 6, 8], "backup_damaged"),
        4: "unknown_format",
    }


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: f"# Ours\n```json\n{text}```\n".replace("}", "},").encode(),
        lambda text: text.replace('"version": 1', '"version": 1.0').encode(),
        lambda text: json.dumps([*map(json.loads, text.splitlines())], indent=2).encode(),
        lambda text: text.replace("\n", " \r\r").encode("utf-8-sig"),
        lambda text: b"".join(line.encode("utf-8-sig") for line in text.splitlines(keepends=True)),
        lambda text: (
            text.replace('{"', '{\n  "').replace(", ", ",\n  ").replace("}", "\n}").encode()
        ),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved_again(client, away, resave):
    text = file_of(line_of(away.found()), line_of(away.found())).decode()

    assert outcomes(accepted(restoring(client, resave(text)))["games"]) == ["restored"] * 2


def test_what_is_no_backup_or_is_past_a_limit_is_refused(client, monkeypatch):
    monkeypatch.setattr(packing, "LARGEST_GAME", 1000)
    too_long = b"passgo-backup\n" * (packing.MOST_GAMES + 1)

    for content in (b"", b"\xff\x00", json.dumps(client.found().record()).encode()):
        assert refused(restoring(client, content)) == (InvalidSetup, "not_a_backup")
    assert refused(restoring(client, too_long)) == (InvalidSetup, "backup_too_long")
    assert outcomes(restore(client, holding(b" " * 1001))) == ["backup_too_large"]


def put(data, path, value):
    *way, last = (int(part) if part.lstrip("-").isdigit() else part for part in path.split("."))
    for part in way:
        data = data[part]
    data[last] = value


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("0.id", "../elsewhere"),
        ("0.seq", 2),
        ("0.keys", {}),
        ("0.played", "today"),
        ("0.seats.0.bot", "file.py:Bot"),
        ("0.seats.0.name", "two\nlines"),
        ("0.seats.0.holder", 7),
        ("0.controls.paused_by", 2),
        ("0.controls.turn_seconds", 0),
        ("0.controls.imported", None),
        ("0.clocks.countdowns", {"people": [[0, "long"]]}),
        ("0.setup.first", 9),
        ("0.lines.0.text", "\x1b[2J"),
        ("0.lines.0.number", 2**63),
        ("0.state.table.players.0.0", 9999),
        ("0.state.table.players.0.0", 1500.0),
        ("0.state.table.first", -5),
        ("0.state.table.rounds", 2**64),
        ("0.state.table.stack.0.0", "bid"),
        ("0.state.table.stack.0.1", 2),
        ("0.state.table.auction", [3, -1, 0, -1, 0]),
        ("0.state.secrets.piles.0", []),
        ("0.state.secrets.dice", -1),
        ("0.state.undo.table.turn", 5),
        ("1.events.0.player", 5),
    ],
)
def test_a_forged_game_is_refused_though_its_checksum_holds(client, away, path, value):
    ann = away.found(dice="manual")
    ann.do("roll", 0, dice=[1, 2])
    ann.write("Hello")
    line = line_of(ann)
    put(parts := opened(line), path, value)

    games = restore(client, closed(parts), closed(opened(line)))

    assert outcomes(games) == ["backup_damaged", "restored"]


def paths_in(data, path):
    inner = data.items() if isinstance(data, dict) else enumerate(data)
    for key, part in inner:
        if not str(key).isdigit() or isinstance(data, list):
            yield f"{path}.{key}"
            if isinstance(part, dict | list) and key not in {"edition", "piles", "owner", "levels"}:
                yield from paths_in(part, f"{path}.{key}")


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["auction", "lobby"])
def test_whatever_is_changed_the_game_is_refused_or_works(either_store, client, away, kind):
    ann = away.found(ANN, OPEN, STEADY, dice="manual", turn_seconds=60, rules={"variant": "timed"})
    ann.write("Hello")
    if kind == "auction":
        ann.join("Ben")
        accepted(ann.post("/start"))
        ann.do("roll", 0, dice=[1, 2])
        ann.do("decline", 0)
    line, random, restored = line_of(ann), Random(0), 0

    for path in paths_in(opened(line)[0], "0"):
        value = random.choice([None, True, -1, 1, 3, 2**70, 0.5, "", "x", "\ud800", [], [1], {}])
        put(parts := opened(line), path, value)
        [told] = restore(client, closed(parts))
        if told["id"] is not None:
            here, restored = at(client, ann), restored + 1
            assert [game["id"] for game in client.games()] == [ann.id], path
            here.post("/start")
            here.messages()
            for action in here.view()["legal"][:1]:
                here.send(action)
            client.host.clock.advance(20)
            here.record()
            accepted(here.delete(is_owner=True))

    assert restored > 10


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edition", "rules"),
    [
        ("abba", {"starting_cash": 300, "rent": "ask", "free_parking_pot": True}),
        ("abba", {"variant": "short", "starting_cash": 200}),
        ("junior-party", {"variant": "older"}),
    ],
)
def test_no_moment_of_a_real_game_is_taken_for_damage(client, away, edition, rules):
    there, random = away.found(ANN, BEN, CAL, edition=edition, rules=rules), Random(0)
    told = outcomes(restore(client, line_of(there)))

    while len(told) < 70 and (legal := there.view()["legal"]):
        accepted(there.send(random.choice(legal)))
        told += outcomes(restore(client, line_of(there)))

    assert told == ["restored"] + ["updated"] * (len(told) - 1)
