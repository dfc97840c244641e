"""What users have saved keeps opening. Never rewrite a file in stored/: add one for a new format.

Between them the snapshots hold every kind of frame that can wait, and every optional part.
"""

import json
import pickle
from pathlib import Path

import pytest

import passgo
from passgo.rules.classic import stages as classic
from passgo.rules.junior import stages as junior
from tests.engine.later_rules import with_later_rules

STORED = Path(__file__).with_name("stored")
LINES = (STORED / "snapshots-1.jsonl").read_text(encoding="utf-8").splitlines()
SAVES = [json.loads(line) for line in LINES]
READ_ON_INPUT = ["edition", "rules", "turn", "pot", "players", "deeds"]


def is_as_stored(snapshot, stored):
    """Opening has tested the stored checksum, and a house rule added since gives another."""
    return snapshot == with_later_rules(stored) | {"checksum": snapshot["checksum"]}


def can_begin(saved):
    """A position begins a turn, so none is taken from a debt, an auction or a finished game."""
    later = saved["later"]
    return len(saved["actions"]) == 30 and not (later["debt"] or later["auction"])


@pytest.mark.parametrize("saved", SAVES)
def test_a_snapshot_opens_whole_and_plays_on(saved):
    game = passgo.Game.restore(saved["snapshot"])
    assert is_as_stored(game.snapshot(), saved["snapshot"])
    assert game.position() == with_later_rules(saved["position"])
    assert (game.decision and game.decision.to_dict()) == saved["decision"]
    assert (game.result and game.result.to_dict()) == saved["result"]
    for action in saved["actions"]:
        game.apply(action)
    assert game.position() == with_later_rules(saved["later"])


@pytest.mark.parametrize(("family", "stages"), [("classic", classic), ("junior", junior)])
def test_the_snapshots_hold_every_kind_of_frame_that_can_wait(family, stages):
    snapshots = [s["snapshot"] for s in SAVES if s["snapshot"]["edition_data"]["family"] == family]
    held = {frame[0] for snapshot in snapshots for frame in snapshot["state"]["table"]["stack"]}
    assert {stage.name for stage in stages.ALL} - held == {"land", "scoring"}


@pytest.mark.parametrize("position", [saved["later"] for saved in SAVES if can_begin(saved)])
def test_a_position_opens_whole(position):
    opened = passgo.Game.from_position(position).position()
    stored = with_later_rules(position)
    assert [opened[key] for key in READ_ON_INPUT] == [stored[key] for key in READ_ON_INPUT]


def test_a_pickle_opens_whole():
    game = pickle.loads((STORED / "game-1.pickle").read_bytes())
    assert is_as_stored(game.snapshot(), SAVES[0]["snapshot"])


def test_a_report_pickles_on_either_engine():
    report = passgo.simulate("junior-party", ["random"] * 2, 1, seed=1, jobs=1)
    raw = pickle.dumps(report)
    assert b"passgo.core" not in raw
    assert pickle.loads(raw).to_dict() == report.to_dict()
