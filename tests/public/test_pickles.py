"""What the first release pickled, beside its games. Never rewrite `stored/pickles-1.pickle`.

It maps each name to a pickle, and to what that release said of the thing as plain data. A pickle
names the module of each class in it, so a class that moves must still be found where it was.
"""

import pickle
from dataclasses import asdict
from pathlib import Path

import pytest

import passgo
from tests.engine.later_rules import with_later_rules

STORED = pickle.loads((Path(__file__).with_name("stored") / "pickles-1.pickle").read_bytes())


def opened(name):
    raw, then = STORED[name]
    return pickle.loads(raw), then


@pytest.mark.slow
@pytest.mark.parametrize("name", ["report", "odds"])
def test_a_finding_is_as_it_was_and_can_be_drawn_and_pickled_again(name):
    found, then = opened(name)

    assert {key: found.to_dict()[key] for key in then} == then
    assert found.plot().axes
    assert pickle.loads(pickle.dumps(found)) == found


def test_the_parts_of_findings_are_as_they_were():
    parts, then = opened("parts")

    assert [asdict(part) for part in parts] == then


def test_actions_events_decisions_and_results_are_as_they_were():
    values, then = opened("values")

    assert [value.to_dict() for value in values] == then


def test_a_view_shows_what_it_did():
    view, then = opened("view")

    assert view.position() == with_later_rules(then)


def test_errors_say_what_they_did():
    errors, then = opened("errors")

    assert [(type(error).__name__, error.code, error.params) for error in errors] == then


def test_bots_play():
    bots, then = opened("bots")

    assert [repr(bot) for bot in bots] == then
    assert passgo.play(passgo.Game("junior-party", 4, seed=1), bots).winners


def test_environments_deal_what_they_did():
    (aec, solo), then = opened("environments")
    aec.reset(seed=2)

    assert [aec.state().tolist(), solo.reset(seed=2)[0].tolist()] == then
