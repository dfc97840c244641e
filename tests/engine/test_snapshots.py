"""Copying, saving and restoring. The random-play harness does all three at every decision."""

import copy
import json
import pickle

import pytest

import passgo


class Annotated(passgo.Game):
    note = ""


def finish(game):
    return passgo.play(game, [passgo.bot("steady"), passgo.bot("steady")]), game.snapshot()


@pytest.mark.parametrize("edition", ["abba", "junior-party"])
@pytest.mark.parametrize(
    "twin_of",
    [
        passgo.Game.copy,
        copy.copy,
        copy.deepcopy,
        lambda game: pickle.loads(pickle.dumps(game)),
        lambda game: passgo.Game.restore(json.loads(json.dumps(game.snapshot(), sort_keys=True))),
    ],
)
def test_a_twin_is_independent_and_plays_the_same_game(edition, twin_of):
    game = passgo.Game(edition, 2, rules={"max_rounds": 30})
    game.apply(game.legal_actions()[0])
    before, ending = game.snapshot(), finish(twin_of(game))
    assert game.snapshot() == before
    assert finish(game) == ending
    assert twin_of(game).result == game.result


def test_a_subclass_keeps_its_attributes():
    game = Annotated("abba", 2)
    game.note = "mine"
    assert [twin.note for twin in (game.copy(), pickle.loads(pickle.dumps(game)))] == ["mine"] * 2


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda saved: None, "not_a_snapshot"),
        (lambda saved: passgo.Game.restore(saved).position(), "not_a_snapshot"),
        (lambda saved: saved | {"format": True}, "not_a_snapshot"),
        (lambda saved: saved | {"format": 2}, "unknown_format"),
        (lambda saved: {"format": 1}, "snapshot_damaged"),
        (lambda saved: saved | {"state": object()}, "snapshot_damaged"),
        (lambda saved: json.loads(json.dumps(saved).replace("1500", "1501")), "snapshot_damaged"),
    ],
)
def test_a_bad_snapshot_is_refused(damage, code):
    saved = passgo.Game("abba", 2).snapshot()
    assert saved["format"] == 1
    with pytest.raises(passgo.InvalidSetup) as refusal:
        passgo.Game.restore(damage(saved))
    assert refusal.value.code == code
