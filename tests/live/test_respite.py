"""The expert leaves alone a person who takes none of its offers."""

import pytest

from passgo.api import hosting
from passgo.api.bots import BuiltIn
from tests.live.harness.requests import ANN

POSITION = {"players": [{"cash": 9000}] * 3, "deeds": {"39": {"owner": 0}}}


@pytest.fixture(autouse=True)
def pestering(monkeypatch, fixed_seed):
    """Every bot has a fresh offer for Ann in each turn that it may ask, and else moves plainly."""

    def pester(bot, view):
        may_ask = bot.name != "expert" or bot._strategy.memory.may_ask(0)
        if view.turns in asked or view.turns % 3 != view.player or not may_ask:
            return hosting.fallback(view.imagine(0))
        asked.add(view.turns)
        terms = {"give": {"cash": view.turns + 1}, "take": {"deeds": [39]}}
        return {"type": "offer", "player": view.player, "to": 0, **terms}

    asked = set()
    monkeypatch.setattr(BuiltIn, "choose", pester)


def offers_by_round(host, match, rounds, answer="reject"):
    """Ann moves as plainly. Gives the number of offers that she gets in each round."""
    counts = []
    for _ in range(rounds):
        before, turns = len(match.actions()), match.view()["turns"]
        while match.view()["turns"] < turns + 3:
            match.send(hosting.fallback(host.loaded(match).game))
        counts.append(sum(action["type"] == "offer" for action in match.actions()[before:]))
        for offer in match.view()["position"]["offers"] if answer else []:
            match.do(answer, 0, offer=offer["id"])
    return counts


def table_of(client, name):
    return client.found(ANN, {"bot": name}, {"bot": name}, position=POSITION)


@pytest.mark.parametrize("answer", ["reject", None])
def test_the_experts_wait_a_round_longer_after_each_offer(host, client, answer):
    assert offers_by_round(host, table_of(client, "expert"), 7, answer) == [1, 1, 0, 1, 0, 0, 1]


def test_the_wait_has_a_limit(host, client, monkeypatch):
    monkeypatch.setattr("passgo.live.respite.LONGEST_RESPITE", 2)
    assert offers_by_round(host, table_of(client, "expert"), 6) == [1, 1, 0, 1, 0, 1]


@pytest.mark.slow
def test_a_restart_neither_ends_the_wait_nor_lengthens_it(host, client, either_store):
    match = table_of(client, "expert")
    offers_by_round(host, match, 5)
    host.restart()
    assert offers_by_round(host, match, 2) == [0, 1]


def test_taking_an_offer_ends_the_wait(host, client):
    match = table_of(client, "expert")
    offers_by_round(host, match, 1)
    offers_by_round(host, match, 1, "accept")
    assert 0 not in host.loaded(match).offers.respites


def test_making_an_offer_ends_the_wait(host, client):
    match = table_of(client, "expert")
    offers_by_round(host, match, 2)
    match.do("offer", 0, to=1, give={"deeds": [39]}, take={"cash": 8000})
    assert offers_by_round(host, match, 1) == [1]


def test_other_bots_are_not_held_back(host, client):
    assert offers_by_round(host, table_of(client, "steady"), 3) == [2, 2, 2]
