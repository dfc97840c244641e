"""Whatever is done to a file, its reader gives a clear error or a game that can be played."""

import json
import tempfile
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import passgo
from build_support import ROOT
from passgo import editions
from passgo.api.positions import read_position
from passgo.editions import writing
from passgo.locales import Wording
from passgo.records.reading import read_record
from passgo.records.verifying import checks
from tests.editions.odd import SCALE, as_toml

seeded = settings(max_examples=60 * SCALE, derandomize=True, deadline=None, database=None)

TOWN = Path(__file__).with_name("town.toml")
ODDITIES = [
    *(0, 1, 2, 7, 31, 60, -1, 10**6, 10**9, 2**64, 1.5, True, False),
    *("", " ", "x", "7", "chance", "jail", "card", "back", "brown", "{space}", "\x1b", "A" * 700),
    *([], [0], [[]], ["chance"], {}, {"en": "x"}, {"x": {}}),
]
POSITION = {
    "edition": "abba",
    "rules": {"variant": "standard", "free_parking_pot": True},
    "turn": 1,
    "pot": 20,
    "players": [
        {"name": "Ann", "token": "hat", "cash": 9, "at": 10, "jail": 1, "jail_cards": ["chance"]},
        {"name": "Ben", "cash": 900, "at": 3, "out": False},
    ],
    "deeds": {
        "1": {"owner": 1, "houses": 4},
        "3": {"owner": 1, "hotel": True},
        "5": {"owner": 0, "mortgaged": True},
    },
    "decks": {"chance": ["back_three"]},
}


def places(value):
    """Each (container, key) within."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def damaged(dice, data, oddities):
    data = deepcopy(data)
    spots = list(places(data))
    # Half are figures, which most often leave a file that passes and must then play.
    figures = [(holder, key) for holder, key in spots if type(holder[key]) is int]
    for holder, key in [
        dice.choice(dice.choice([spots, figures])) for _ in range(dice.randint(1, 2))
    ]:
        harm = dice.randrange(6)
        if harm == 0 and isinstance(holder, dict):
            holder.pop(key, None)
        elif harm == 1 and isinstance(holder, dict):
            holder[dice.choice([key.upper(), key + "x", "0", ""])] = holder.pop(key, 0)
        else:
            holder[key] = deepcopy(dice.choice(oddities[: 8 if harm == 2 else None]))
    return data


def corrupted(dice, raw):
    at = dice.randrange(len(raw))
    insert = dice.choice([b"", b"\0", b"\xff", b'"', b"[", b"{", b"\n", b"9", b".", b"\\"])
    return raw[:at] + insert + raw[at + dice.choice([0, 1, 1, 40, len(raw)]) :]


def as_json(dice, data):
    if dice.random() < 0.25:
        return corrupted(dice, json.dumps(data).encode())
    return json.dumps(damaged(dice, data, [*ODDITIES, None, "\ud800"])).encode()


def play(game):
    bots = [passgo.bot(name, seed=1) for name in ["steady", *["random"] * 7]]
    for _ in range(150):
        if game.is_over:
            return
        seat = game.decision.player
        assert game.legal_actions()
        game.apply(bots[seat].choose(game.view(seat)))


def clear_or_playable(make_game):
    try:
        game = make_game()
    except passgo.InvalidSetup as error:
        lines = error.message.split("\n")
        assert all(line.isprintable() and 10 < len(line) < 1000 for line in lines), lines
    else:
        play(game)


@pytest.fixture(scope="module")
def file():
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder, "damaged.toml")


@pytest.mark.slow
@seeded
@given(st.randoms(use_true_random=True), st.sampled_from([TOWN, "junior-party"]))
def test_an_edition(file, dice, name):
    data = editions.load(name).data
    if dice.random() < 0.2:
        file.write_bytes(corrupted(dice, TOWN.read_bytes()))
    else:
        base = {"extends": dice.choice(editions.BUILT_IN)} if dice.random() < 0.2 else {}
        file.write_bytes(as_toml(base | damaged(dice, data, ODDITIES)))

    def make_game():
        for warning in editions.examine(str(file)).warnings():
            assert Wording().say(f"warning.{warning['code']}", warning["params"]).isprintable()
        edition = editions.load(file)
        assert writing.whole(edition, Wording())
        return passgo.Game(edition, 2, seed=1)

    clear_or_playable(make_game)


@seeded
@given(st.randoms(use_true_random=True))
def test_a_position(file, dice):
    file.write_bytes(as_json(dice, POSITION))
    clear_or_playable(lambda: passgo.Game.from_position(read_position(file), seed=1))


@seeded
@given(st.randoms(use_true_random=True))
def test_a_snapshot(dice):
    snapshot = passgo.Game.from_position(POSITION, seed=1).snapshot()
    part = dice.choice(["state", "state", "edition_data", None])
    oddities = [*ODDITIES, None, b"", {1: 2, "a": 3}]
    changed = damaged(dice, snapshot[part] if part else snapshot, oddities)
    clear_or_playable(lambda: passgo.Game.restore(snapshot | {part: changed} if part else changed))


@seeded
@given(st.randoms(use_true_random=True))
def test_a_record(dice):
    """A record is not played on, but it must be possible to follow and to verify."""
    record = json.loads((ROOT / "tests/server/stored/record-1-junior.json").read_bytes())
    try:
        read = read_record(as_json(dice, record))
        verdicts = [check.holds for check in checks(read)]
    except passgo.PassgoError as error:
        assert all(line.isprintable() for line in error.message.split("\n"))  # noqa: PT017
    else:
        assert verdicts
        assert len(read.now["position"]["players"]) == len(record["seats"])
