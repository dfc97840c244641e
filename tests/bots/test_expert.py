"""The judgement of `expert` and `easy`."""

import pytest

import passgo
from passgo import actions
from passgo.api.model import model
from passgo.bots.expert import features, judge, junior_features
from passgo.bots.expert.survey import survey_of
from tests.table import HOARD, Table


def through(t, name="expert"):
    """What the bot does until the decision is another. Its offers go unanswered."""
    bot, asks, done = passgo.bot(name), t.asks, []
    while not t.game.is_over and t.asks == asks:
        done.append(bot.choose(t.game.view(asks[1])))
        t.game.apply(done[-1])
    return done


def kinds(t, name="expert"):
    return [action.type for action in through(t, name)]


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
    table = Table(edition, variant=variant).game._table
    signs = features.SIGNS if edition == "abba" else junior_features.SIGNS
    assert len(model().networks[judge.kind_of(table)].direct) == len(signs)
    assert len(judge.rows(table)[0]) == len(signs)


def test_the_survey_finds_the_much_visited_streets():
    survey = survey_of(Table("classic").game._table)
    assert sum(survey.visits) == pytest.approx(1)
    assert (survey.visits[24], survey.visits[1]) == pytest.approx((0.032, 0.021), abs=0.001)
    assert survey.best_first[0].name == "orange"


def test_it_borrows_to_complete_a_colour():
    t = Table(cash=[150], at=[14], own={0: "16 18 12"})
    t.roll(2, 3)
    assert through(t) == [actions.Mortgage(0, 12), actions.Buy(0)]


def test_it_gets_a_deed_at_auction_when_nobody_can_bid_the_price():
    t = Table(cash=[1500, 40])
    t.roll(2, 3)
    assert kinds(t) == ["decline"]
    assert through(t) == [actions.Bid(0, 40)]


@pytest.mark.parametrize(("name", "kind"), [("expert", "bid"), ("easy", "pass")])
def test_only_the_expert_bids_over_the_price_to_block_a_colour(name, kind):
    t = Table(at=[14], own={0: "16 18"})
    t.roll(2, 3)
    t.do("decline")
    t.do("bid", 0, amount=250)
    assert kinds(t, name) == [kind]


@pytest.mark.parametrize(("name", "houses"), [("expert", 9), ("easy", 2)])
def test_the_expert_builds_all_at_once_and_easy_a_little_at_a_time(name, houses):
    t = Table(cash=[950], own={0: "16 18 19"})
    t.roll(4, 6)
    through(t, name)
    assert sum(t.built(16, 18, 19)) == houses


@pytest.mark.parametrize(("rival", "spends"), [("21:3 23:3 24:3", False), ("6:H 8:H 9:H", True)])
def test_it_keeps_cash_only_against_the_rents_just_ahead(rival, spends):
    t = Table(cash=[720], at=[11], own={0: "1:4 3:4 16m", 1: rival})
    t.roll(2, 3)
    assert ("build" in kinds(t)) == spends


def test_in_a_shortage_it_keeps_its_houses_from_a_rival():
    t = Table(
        seats=3,
        cash=[2000, 0, 0],
        own={0: "1:4 3:4", 1: "16 18 19", 2: "21:4 23:4 24:4 26:4 27:4 29:4"},
    )
    t.roll(4, 6)
    through(t)
    assert t.built(1, 3) == [4, 4]


def test_it_bids_for_a_scarce_house_and_places_it():
    t = Table(seats=3, cash=[500, 1500, 0], own={0: "1 3", 1: "16 18 19", 2: HOARD})
    t.do("build", space=1)
    through(t)
    t.do("pass", 0)
    through(t)
    assert sum(t.built(16, 18, 19)) == 1


@pytest.mark.parametrize(
    ("rival", "kind"), [("", "pay_fine"), ("16:H 18:H 19:H 21:H 23:H 24:H", "roll")]
)
def test_it_leaves_jail_early_and_shelters_there_late(rival, kind):
    t = Table(at=[10], jail=[0], own={1: rival})
    assert passgo.bot("expert").choose(t.game.view(0)).type == kind


def test_it_offers_for_the_street_that_completes_its_colour():
    t = Table(seats=4, own={0: "16 18", 1: "19"})
    t.roll(4, 6)
    assert through(t)[0].take.deeds == (19,)


@pytest.mark.parametrize(("name", "accepted"), [("expert", False), ("easy", True)])
def test_only_easy_sells_a_rivals_last_street_for_double_the_price(name, accepted):
    t = Table(seats=4, own={0: "16 18", 1: "19"})
    t.offer(0, 1, {"cash": 400}, {"deeds": [19]})
    view = t.game.view(1)
    assert passgo.bot(name).answer(view, view.offers[0]) == accepted


def test_in_junior_it_takes_its_own_party_over_a_gift():
    t = Table("junior-party", own={0: "7", 1: "8"}, chance=["free_pink"])
    t.roll("chance")
    assert through(t) == [actions.ChooseSpace(0, 7)]


def test_in_junior_it_offers_a_swap_that_gives_both_a_pair():
    t = Table("junior-party", seats=4, variant="older", own={0: "7 1", 1: "8 2"})
    offer = passgo.bot("expert").choose(t.game.view(0))
    assert (offer.give.deeds, offer.take.deeds) in [((1,), (8,)), ((7,), (2,))]
