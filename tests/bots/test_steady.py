"""The steady bot's judgement."""

import pytest

import passgo
from passgo import actions
from tests.bots.deciding import actions_taken, choice, kinds_taken
from tests.rigged import HOARD, RiggedGame


@pytest.mark.parametrize(
    ("edition", "rules", "seats"),
    [
        ("abba", {}, 2),
        ("abba", {"rent": "ask"}, 4),
        ("abba", {"variant": "short"}, 6),
        ("classic", {"variant": "timed"}, 8),
        ("junior-party", {}, 2),
        ("junior-party", {"variant": "older"}, 4),
    ],
)
def test_its_games_end(edition, rules, seats):
    games = [passgo.Game(edition, seats, seed=seed, rules=rules) for seed in range(20)]
    results = [passgo.play(game, [passgo.bot("steady") for _ in range(seats)]) for game in games]
    assert [result.reason for result in results].count("round_limit") <= 1


def test_it_beats_random_play():
    wins = 0
    for seed in range(20):
        bots = [passgo.bot("steady"), passgo.bot("random", seed)]
        wins += passgo.play(passgo.Game("abba", 2, seed=seed), bots).winners == [0]
    assert wins >= 18


@pytest.mark.parametrize(
    ("cash", "owned", "done"),
    [(60, "", ["buy"]), (59, "", ["decline"]), (0, "1 5", ["mortgage", "buy"])],
)
def test_it_buys_and_borrows_to_complete_a_colour(cash, owned, done):
    t = RiggedGame(cash=[cash], own={0: owned})
    t.roll(1, 2)
    assert kinds_taken(t, "steady") == done


@pytest.mark.parametrize(("bid", "kind"), [(100, "bid"), (200, "pass")])
def test_it_bids_up_to_what_a_deed_is_worth(bid, kind):
    t = RiggedGame()
    t.roll(2, 3)
    t.do("decline")
    t.do("bid", 0, amount=bid)
    assert choice(t, "steady").type == kind


def test_it_builds_and_keeps_some_cash_back():
    t = RiggedGame(cash=[1000], own={0: "16 18 19"})
    t.roll(4, 6)
    actions_taken(t, "steady")
    assert (t.built(16, 18, 19), t.cash[0]) == ([3, 3, 3], 100)


def test_it_mortgages_odd_deeds_before_it_sells_houses():
    t = RiggedGame(cash=[0], own={0: "16:1 18:1 19:1 1 39", 1: "5"})
    t.roll(2, 3)
    assert actions_taken(t, "steady") == [actions.Mortgage(0, 1), actions.Pay(0)]


def test_it_sells_hotels_in_a_shortage_rather_than_go_bankrupt():
    t = RiggedGame(seats=3, cash=[0], own={0: "16:H 18:H 19:H", 1: "1:2 3:2 5", 2: HOARD})
    t.roll(2, 3)
    assert kinds_taken(t, "steady") == ["sell_group", "pay"]


@pytest.mark.parametrize(("cash", "method"), [(1900, "percent"), (2100, "flat")])
def test_it_pays_the_cheaper_tax(cash, method):
    t = RiggedGame(cash=[cash])
    t.roll(1, 3)
    assert choice(t, "steady") == actions.PayTax(0, method)


@pytest.mark.parametrize(("rival", "kind"), [("", "pay_fine"), ("37:H 39:H", "roll")])
def test_it_leaves_jail_early_and_shelters_there_late(rival, kind):
    assert choice(RiggedGame(at=[10], jail=[0], own={1: rival}), "steady").type == kind


def test_it_offers_a_colour_for_a_colour_and_does_not_pester():
    t, bot = RiggedGame(own={0: "16 18 21", 1: "19 23 24"}), passgo.bot("steady")
    t.roll(4, 6)
    offer = bot.choose(t.game.view(0))
    assert (offer.give.deeds, offer.take.deeds) == ((21,), (19,))
    assert bot.choose(t.game.view(0)) == actions.EndTurn(0)


@pytest.mark.parametrize(
    ("deed", "cash", "accepted"), [(5, 400, True), (5, 200, False), (19, 400, False)]
)
def test_it_sells_at_a_premium_and_asks_more_for_a_rivals_last_street(deed, cash, accepted):
    t = RiggedGame(own={0: "16 18", 1: "5 19"})
    t.offer(0, 1, {"cash": cash}, {"deeds": [deed]})
    view = t.game.view(1)
    assert passgo.bot("steady").answer(view, view.offers[0]) == accepted


@pytest.mark.parametrize("me", range(4))
def test_it_asks_clockwise_so_that_no_seat_number_is_favoured(me):
    owners = {"16": me, "18": (me + 1) % 4, "19": (me + 3) % 4}
    deeds = {space: {"owner": owner} for space, owner in owners.items()}
    position = {"edition": "abba", "players": list("ABCD"), "turn": me, "deeds": deeds}
    game = passgo.Game.from_position(position, dice="manual")
    game.apply(passgo.actions.Roll(me, [4, 6]))
    assert passgo.bot("steady").choose(game.view(me)).to == (me + 1) % 4


def test_facing_built_reds_it_offers_no_more_than_half_its_cash():
    own = {0: "16 18", 1: "19", 2: "21:3 23:3 24:3"}
    offers = []
    for cash in range(500, 1500, 100):
        t = RiggedGame(seats=3, cash=[cash, 500, 500], own=own)
        t.roll(4, 6)
        offers += [(cash, each) for each in actions_taken(t, "steady") if each.type == "offer"]
    assert offers
    assert all(cash - offer.give.cash >= min(cash, 750) // 2 for cash, offer in offers)
