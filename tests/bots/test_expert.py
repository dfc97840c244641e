"""The judgement of `expert` and `easy`."""

import pytest

import passgo
from passgo import actions
from passgo.api.bots import leave_alone
from passgo.api.model import model
from passgo.bots.expert import features, judge, junior_features
from passgo.bots.expert.board_odds import odds_of
from tests.bots.deciding import actions_taken, choice, kinds_taken
from tests.rigged import RiggedGame


@pytest.mark.parametrize(
    ("edition", "variant"),
    [
        ("abba", "standard"),
        ("abba", "short"),
        ("junior-party", "standard"),
        ("junior-party", "older"),
    ],
)
def test_the_weights_fit_the_features(edition, variant):
    table = RiggedGame(edition, variant=variant).game._table
    signs = features.SIGNS if edition == "abba" else junior_features.SIGNS
    assert len(model().networks[judge.kind_of(table)].direct) == len(signs)
    assert len(judge.rows(table)[0]) == len(signs)


def test_its_odds_find_the_much_visited_streets():
    odds = odds_of(RiggedGame("classic").game._table)
    assert sum(odds.visits) == pytest.approx(1)
    assert (odds.visits[24], odds.visits[1]) == pytest.approx((0.032, 0.021), abs=0.001)
    assert odds.best_first[0].name == "orange"


def test_it_borrows_to_complete_a_colour():
    t = RiggedGame(cash=[150], at=[14], own={0: "16 18 12"})
    t.roll(2, 3)
    assert actions_taken(t, "expert") == [actions.Mortgage(0, 12), actions.Buy(0)]


def test_it_gets_a_deed_at_auction_when_nobody_can_bid_the_price():
    t = RiggedGame(cash=[1500, 40])
    t.roll(2, 3)
    assert kinds_taken(t, "expert") == ["decline"]
    assert actions_taken(t, "expert") == [actions.Bid(0, 40)]


@pytest.mark.parametrize(("name", "kind"), [("expert", "bid"), ("easy", "pass")])
def test_only_the_expert_bids_over_the_price_to_block_a_colour(name, kind):
    t = RiggedGame(at=[14], own={0: "16 18"})
    t.roll(2, 3)
    t.do("decline")
    t.do("bid", 0, amount=250)
    assert kinds_taken(t, name) == [kind]


@pytest.mark.parametrize(("name", "houses"), [("expert", 9), ("easy", 2)])
def test_the_expert_builds_all_at_once_and_easy_a_little_at_a_time(name, houses):
    t = RiggedGame(cash=[950], own={0: "16 18 19"})
    t.roll(4, 6)
    actions_taken(t, name)
    assert sum(t.built(16, 18, 19)) == houses


@pytest.mark.parametrize(("rival", "spends"), [("21:3 23:3 24:3", False), ("6:H 8:H 9:H", True)])
def test_it_keeps_cash_only_against_the_rents_just_ahead(rival, spends):
    t = RiggedGame(cash=[720], at=[11], own={0: "1:4 3:4 16m", 1: rival})
    t.roll(2, 3)
    assert ("build" in kinds_taken(t, "expert")) == spends


def test_in_a_shortage_it_keeps_its_houses_from_a_rival():
    t = RiggedGame(
        seats=3,
        cash=[2000, 0, 0],
        own={0: "1:4 3:4", 1: "16 18 19", 2: "21:4 23:4 24:4 26:4 27:4 29:4"},
    )
    t.roll(4, 6)
    actions_taken(t, "expert")
    assert t.built(1, 3) == [4, 4]


@pytest.mark.parametrize(
    ("rival", "kind"), [("", "pay_fine"), ("16:H 18:H 19:H 21:H 23:H 24:H", "roll")]
)
def test_it_leaves_jail_early_and_shelters_there_late(rival, kind):
    t = RiggedGame(at=[10], jail=[0], own={1: rival})
    assert choice(t, "expert").type == kind


def test_it_offers_for_the_street_that_completes_its_colour():
    t = RiggedGame(seats=4, own={0: "16 18", 1: "19"})
    t.roll(4, 6)
    assert actions_taken(t, "expert")[0].take.deeds == (19,)


@pytest.mark.parametrize(("seats", "kind"), [([2, 3], "offer"), ([1], "end_turn")])
def test_it_plans_no_trade_with_someone_whom_it_is_to_leave_alone(seats, kind):
    t = RiggedGame(seats=4, own={0: "16 18", 1: "19"})
    t.roll(4, 6)
    leave_alone(bot := passgo.bot("expert"), seats)
    assert bot.choose(t.game.view(0)).type == kind


@pytest.mark.parametrize(("name", "accepted"), [("expert", False), ("easy", True)])
def test_only_easy_sells_a_rivals_last_street_for_double_the_price(name, accepted):
    t = RiggedGame(seats=4, own={0: "16 18", 1: "19"})
    t.offer(0, 1, {"cash": 400}, {"deeds": [19]})
    view = t.game.view(1)
    assert passgo.bot(name).answer(view, view.offers[0]) == accepted


def test_in_junior_it_offers_a_swap_that_gives_both_a_pair():
    t = RiggedGame("junior-party", seats=4, variant="older", own={0: "7 10", 1: "8 11"})
    offer = choice(t, "expert")
    assert (offer.give.deeds, offer.take.deeds) in [((10,), (8,)), ((7,), (11,))]
    leave_alone(bot := passgo.bot("expert"), [1])
    assert bot.choose(t.game.view(0)).type == "roll"
