"""What a view tells a page, so that the page needs no rules."""

import random

import pytest

from passgo.live.view_parts import ViewParts
from tests.live.harness.requests import ANN, BEN, CAL, accepted


def test_choices_carry_quotes_and_the_reasons_that_block_them(client):
    deeds = {"1": {"owner": 0}, "3": {"owner": 0}}
    view = client.found(position={"players": [{"cash": 40}, {}], "deeds": deeds}).view()

    choices = {tuple(choice["action"].values()): choice for choice in view["choices"]}

    assert choices["mortgage", 0, 1]["quote"] == {"gain": 30}
    assert choices["mortgage", 0, 1]["blocked"] is None
    assert choices["build", 0, 1]["quote"]["cost"] == 50
    assert choices["build", 0, 1]["blocked"]["code"] == "not_enough_cash"
    assert view["facts"]["1"] == {"rent": 4, "tradable": True, "interest": 0}
    assert view["worth"] == [160, 1500]


def test_a_debtor_alone_is_given_a_plan_that_pays(client):
    position = {"players": [{"cash": 0}, {}], "deeds": {"39": {"owner": 0}, "5": {"owner": 1}}}
    match = client.found(dice="manual", position=position)
    match.do("roll", 0, dice=[2, 3])

    plan = match.view()["plan"]

    assert match.holding(None).view()["plan"] == []
    assert plan == [{"type": "mortgage", "player": 0, "space": 39}, {"type": "pay", "player": 0}]
    for action in plan:
        accepted(match.send(action))
    assert match.view()["position"]["players"][0]["cash"] == 175


@pytest.mark.parametrize(
    ("edition", "rules"),
    [
        ("abba", {"variant": "short", "rent": "ask", "starting_cash": 400, "max_rounds": 3}),
        ("junior-party", {"variant": "older", "max_rounds": 12}),
    ],
)
def test_people_play_to_the_end_from_the_legal_actions_alone(client, fixed_seed, edition, rules):
    match = client.found(ANN, BEN, CAL, edition=edition, rules=rules)
    chance = random.Random(1)

    while (view := match.view())["result"] is None:
        unblocked = [choice["action"] for choice in view["choices"] if not choice["blocked"]]
        assert [action for action in unblocked if action["type"] != "resign"] == view["legal"]
        step = accepted(
            match.send(chance.choice(view["legal"]), decision_id=view["decision"]["id"])
        )
        assert step["seq"] == view["seq"] + 1

    assert view["worth"] == view["result"]["scores"]


def test_the_view_counts_the_rounds_from_whoever_starts(client):
    match, rounds = client.found(dice="manual", first=1, rules={"max_rounds": 2}), []
    for seat in (1, 0, 1, 0):
        rounds.append(match.view()["round"])
        match.do("roll", seat, dice=[4, 6])
        match.do("end_turn", seat)

    assert (rounds, match.view()["round"]) == ([1, 1, 2, 2], None)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edition", "rules"),
    [
        ("abba", {"rent_in_jail": False, "starting_cash": 600}),
        ("abba", {"variant": "short", "auctions": False, "starting_cash": 600}),
        ("junior-party", {"variant": "older"}),
    ],
)
def test_what_is_kept_of_a_view_is_what_would_be_made_afresh(host, client, edition, rules):
    groups = {"1": 0, "3": 0, "6": 1, "8": 1, "9": 1}
    deeds = {space: {"owner": owner} for space, owner in groups.items()}
    position = {"players": [{}, {"at": 10, "jail": 0}], "deeds": deeds}
    wishes = {"position": position} if edition == "abba" else {}
    matches = client.pair(edition=edition, rules=rules, **wishes)
    live, chance, quiet_steps = host.loaded(matches[0]), random.Random(1), 0

    with matches[0].page() as first, matches[1].page() as second:
        while first.view["result"] is None and first.view["seq"] < 200:
            mover = first.view["decision"]["player"]
            accepted(matches[mover].send(chance.choice((first, second)[mover].view["legal"])))
            quiet_steps += live.is_quiet
            live.view_parts = ViewParts()
            assert [first.view, second.view] == [match.view() for match in matches]

    assert quiet_steps > 10
