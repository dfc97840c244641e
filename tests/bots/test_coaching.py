"""The coach: chances, hints, what a trade does, and the turning points."""

import pickle
import random

import pytest

import passgo
from passgo import editions
from passgo.api import coaching
from passgo.core import frames
from passgo.locales import LANGUAGES, Wording
from passgo.protocol.folding import fold
from tests.bots.deciding import actions_taken
from tests.cases import slow_except
from tests.engine.starts import crowded
from tests.reviewed import chances_in
from tests.rigged import RiggedGame

GAMES = [
    ("abba", {"variant": "standard", "rent": "ask"}, 4),
    ("abba", {"variant": "short"}, 2),
    ("classic", {"variant": "timed", "auctions": False}, 8),
    ("junior-party", {"variant": "standard"}, 2),
    ("junior-party", {"variant": "older"}, 4),
]


def chances(t):
    return coaching.chances(t.game.view(0))


def hint(t):
    return coaching.hint(t.game.view(t.asks[1]))


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize(("edition", "rules", "seats"), slow_except(GAMES, GAMES[1], GAMES[4]))
def test_following_hints_plays_a_game_whose_events_give_the_same_chances(
    edition, rules, seats, late
):
    if late:
        game = passgo.Game.from_position(crowded(random.Random(3), edition, rules, seats), seed=1)
    else:
        game = passgo.Game(edition, seats, seed=1, rules=rules)
    position, printed = game.position(), editions.load(edition)
    words = [Wording(language, printed.data, ["Ann"] * seats) for language in LANGUAGES]
    for _ in range(150):
        view = game.view(game.decision.player)
        stated = coaching.chances(view)
        assert sum(stated) == pytest.approx(1)
        is_to_throw = view._table.stack[0].stage is frames.ROLL
        assert chances_in(printed, position, is_to_throw=is_to_throw) == pytest.approx(stated)
        advice = coaching.hint(view)
        key, params = "coach." + advice["reason"]["code"], advice["reason"]["params"]
        assert not any("{" in wording.say(key, params) for wording in words)
        for event in game.apply(advice["action"]):
            fold(position, event.to_dict())
            assert sum(chances_in(printed, position)) == pytest.approx(1)
        if game.is_over:
            break


def test_a_view_that_went_through_a_pickle_gets_the_same_advice():
    t = RiggedGame(seats=3, own={0: "16 18 21", 1: "19 23 24"})
    t.roll(4, 6)
    view = t.game.view(0)
    sent = pickle.loads(pickle.dumps(view))
    assert coaching.chances(sent) == coaching.chances(view)
    assert coaching.hint(sent) == coaching.hint(view)


def test_equal_players_have_about_equal_chances_and_one_who_is_out_has_none():
    first, out, last = chances(RiggedGame(seats=3, out=[1]))
    assert (first, out, last) == (pytest.approx(0.5, abs=0.03), 0, pytest.approx(1 - first))


def test_hotels_against_nothing_all_but_win():
    assert chances(RiggedGame(cash=[1000, 100], own={0: "16:H 18:H 19:H 21:H 23:H 24:H"}))[0] > 0.9


def test_a_finished_game_is_shared_by_its_winners():
    t = RiggedGame(seats=3, cash=[900, 100, 900])
    t.time_up()
    assert chances(t) == [0.5, 0, 0.5]
    with pytest.raises(passgo.IllegalAction, match="over"):
        coaching.hint(t.game.view(0))


def test_a_debt_that_cannot_be_paid_is_as_good_as_lost():
    t = RiggedGame(cash=[10], at=[34], own={1: "37:H 39:H"})
    t.roll(2, 3)
    assert chances(t) == [0, 1]


def test_in_the_last_round_wealth_counts_for_more_than_prospects():
    position = {"cash": [2500, 300], "own": {1: "16:3 18:3 19:3"}}
    assert (
        chances(RiggedGame(**position, max_rounds=1))[0] > 0.9 > chances(RiggedGame(**position))[0]
    )


@pytest.mark.parametrize(("cash", "method"), [(1900, "percent"), (2100, "flat")])
def test_the_tax_hint_names_no_sum(cash, method):
    t = RiggedGame(cash=[cash])
    t.roll(1, 3)
    assert hint(t) == {
        "action": {"type": "pay_tax", "player": 0, "method": method},
        "reason": {"code": f"tax_{method}", "params": {}},
    }


@pytest.mark.parametrize(
    ("own", "code"), [({}, "buy"), ({0: "16 18"}, "buy_completes"), ({1: "16 18"}, "buy_blocks")]
)
def test_a_hint_says_why_to_buy(own, code):
    t = RiggedGame(at=[14], own=own)
    t.roll(2, 3)
    assert hint(t)["reason"]["code"] == code


def test_giving_a_rival_a_colour_moves_the_chances_to_them():
    view = RiggedGame(seats=3, own={0: "19", 1: "16 18"}).game.view(0)
    effect = coaching.trade_effect(view, {"to": 1, "give": {"deeds": [19]}, "take": {"cash": 10}})
    assert effect["before"] == coaching.chances(view)
    assert effect["after"][1] > effect["before"][1] + 0.1
    assert effect["after"][0] < effect["before"][0]


@pytest.mark.parametrize(
    "terms",
    [
        {"to": 1, "give": {"deeds": [5]}},
        {"to": 9, "give": {"deeds": [19]}},
        {"player": 9, "to": 1, "give": {"deeds": [19]}},
        {"to": 1, "give": {"deeds": [19], "cash": 10**9}},
        {"to": 1, "give": "all"},
        [1],
    ],
)
def test_terms_that_make_no_trade_are_refused(terms):
    with pytest.raises(passgo.IllegalAction):
        coaching.trade_effect(RiggedGame(own={0: "19"}).game.view(0), terms)


@pytest.mark.parametrize(
    ("steps", "points"),
    [
        ({10: 0.2, 11: 0.15, 12: 0.1, 50: -0.05, 90: 0.04, 70: 0.01}, [10, 50, 90]),
        ({10: 0.2, 11: 0.15, 12: 0.1}, [10, 11, 12]),
        ({50: 0.2}, [1, 11, 50]),
        ({}, [1, 11, 21]),
    ],
)
def test_turning_points_are_the_largest_swings_apart_from_each_other(steps, points):
    firsts = [0.3 + sum(by for at, by in steps.items() if at <= index) for index in range(100)]
    assert coaching.turning_points([[first, 1 - first] for first in firsts]) == points


def test_the_chances_count_the_houses_that_a_debt_will_cost():
    t = RiggedGame(cash=[10], at=[19], own={0: "6:4 8:4 9:4", 1: "21:2 23:2 24:2"})
    t.roll(2, 3)
    owing = chances(t)[0]
    actions_taken(t, "expert")
    assert sum(t.built(6, 8, 9)) == 0
    assert owing == pytest.approx(chances(t)[0], abs=0.03)
