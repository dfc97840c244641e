"""The engine's own throws and rents, from fixed seeds, against the solved odds.

The chain draws from whole decks, so a card that would be kept is replaced by one that goes back.
"""

import copy
import random
from collections import Counter
from functools import cache

import pytest

import passgo
from passgo import editions

pytestmark = pytest.mark.slow

GAMES = 20
THROWS = 1200
# Pearson's statistic goes above these once in a thousand times, by degrees of freedom.
CRITICAL = {22: 48.3, 39: 72.1}


@cache
def endless(name):
    """The edition, with money enough that nobody ever runs out."""
    data = copy.deepcopy(editions.load(name).data)
    for deck in data["decks"].values():
        deck["cards"]["jail_free"] |= {"effect": "collect", "amount": 1}
    data["money"]["starting_cash"] = 200_000
    if data["family"] == "junior":
        data["money"]["starting_cash_for_two"] = 200_000
        data["stock"] = {"notes": 1_000_000, "presents": 16}
    return editions.from_data(name, data)


def answer(game, jail, chooser):
    decision = game.decision
    action = {"type": decision.kind, "player": decision.player}
    if decision.kind == "choose_space":
        return chooser.choice(game.legal_actions())
    if decision.kind == "tax":
        return action | {"type": "pay_tax", "method": "flat"}
    if decision.kind == "roll" and jail == "short" and game.view(decision.player).in_jail():
        return action | {"type": "pay_fine"}
    return action | {"type": "roll"} if decision.kind == "utility_roll" else action


@cache
def observed(name, jail):
    """Where throws ended, and the rent by space that seat 0 paid a turn to the owner of all."""
    edition, chooser = endless(name), random.Random(0)
    deeds = {deed.index: {"owner": 1} for deed in edition.board.deeds}
    endings, rents, turns = Counter(), Counter(), 0
    for seed in range(GAMES):
        start = {"edition": edition, "players": ["Ann", "Ben"], "deeds": deeds}
        game = passgo.Game.from_position(start, seed=seed)
        view, thrower, throws = game.view(0), None, 0
        while throws < THROWS:
            for event in game.apply(answer(game, jail, chooser)):
                if event.type == "rolled":
                    thrower = event["player"]
                elif event.type == "paid" and event["reason"] in {"rent", "gift"}:
                    rents[event["space"]] += event["amount"]
            if thrower is not None and game.decision.kind in {"roll", "end_turn"}:
                prisoner = view.in_jail(thrower) and name == "abba"
                endings["in_jail" if prisoner else view.at(thrower)] += 1
                thrower, throws = None, throws + 1
        turns += game.turns / 2
    return endings, {space: rent / turns for space, rent in rents.items()}


def misfit(endings, odds):
    """Pearson's statistic, as a share of its critical value."""
    expected = {n: space.probability for n, space in enumerate(odds.spaces) if space.probability}
    if "in_jail" in endings:
        expected[[space.kind for space in odds.spaces].index("jail")] -= odds.in_jail
        expected["in_jail"] = odds.in_jail
    assert endings.keys() == expected.keys()
    total = endings.total()
    statistic = sum((endings[key] - total * p) ** 2 / (total * p) for key, p in expected.items())
    return statistic / CRITICAL[len(expected) - 1]


CASES = [("abba", "short"), ("abba", "long"), ("junior-party", "short")]


@pytest.mark.parametrize(("name", "jail"), CASES)
def test_throws_end_where_the_odds_say(name, jail):
    assert misfit(observed(name, jail)[0], passgo.odds(name, jail=jail)) < 1


def test_the_wrong_odds_would_not_fit():
    assert misfit(observed("abba", "short")[0], passgo.odds("abba", jail="long")) > 5
    data = copy.deepcopy(endless("abba").data)
    data["decks"]["chance"]["cards"]["advance_39"]["space"] = 37
    assert misfit(observed("abba", "short")[0], passgo.odds(editions.from_data("wrong", data))) > 1


@pytest.mark.parametrize(("name", "jail"), CASES)
def test_each_whole_group_earns_the_expected_rent(name, jail):
    rents, groups = observed(name, jail)[1], passgo.odds(name, jail=jail).groups
    earned = [sum(rents[space] for space in group.spaces) for group in groups]
    expected = [group.levels[0].rent_per_turn for group in groups]
    # A group is visited 500 times or more, so a standard error is at most about 5%.
    assert earned == pytest.approx(expected, rel=0.15)
    assert sum(earned) == pytest.approx(sum(expected), rel=0.04)
