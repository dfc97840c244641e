"""Answers to offers: their reasons, their counter-offers, and that none can be milked."""

import pickle
import random

import pytest

import passgo
from passgo.api import coaching
from passgo.locales import LANGUAGES, Wording
from tests.cases import slow_except
from tests.engine.starts import crowded, printed
from tests.rigged import RiggedGame

LEVELS = ["easy", "steady", "expert"]
ROUND_TRIPS = 40


def reply(name, t, give, take):
    t.offer(0, 1, give, take)
    view = t.game.view(1)
    asked = pickle.loads(pickle.dumps((passgo.bot(name, 1), view, view.offers[0])))
    answer = coaching.reply(*asked)
    assert answer["accept"] == passgo.bot(name, 1).answer(view, view.offers[0])
    for language in LANGUAGES:
        key, params = "reply." + answer["reason"]["code"], answer["reason"]["params"]
        assert "{" not in Wording(language, printed("abba"), "ABC").say(key, params)
    return answer


@pytest.mark.parametrize("name", LEVELS)
def test_a_low_offer_gets_a_counter_offer_that_the_bot_stands_by(name):
    t = RiggedGame(seats=3, own={1: "5"})
    answer = reply(name, t, {"cash": 50}, {"deeds": [5]})
    counter, extra = answer["counter"], answer["reason"]["params"]["amount"]
    assert (counter["give"]["deeds"], counter["take"]["cash"]) == ([5], 50 + extra)
    t.game.apply(counter)
    t.do("withdraw", 1, offer=t.now["offers"][1]["id"])
    # The low offer has hardened the expert that heard it, but not a fresh one.
    less = 40 + extra if name != "expert" else extra // 2
    assert not reply(name, t, {"cash": less}, {"deeds": [5]})["accept"]
    assert reply(name, t, {"cash": 50 + extra}, {"deeds": [5]})["accept"]


@pytest.mark.parametrize("name", LEVELS)
@pytest.mark.parametrize(
    ("own", "cash", "give", "take", "code"),
    [
        ({0: "16 18", 1: "19"}, [150, 1500], {"cash": 100}, {"deeds": [19]}, "completes_yours"),
        ({1: "16 18 19"}, [300, 1500], {"cash": 300}, {"deeds": [19]}, "breaks_mine"),
        ({0: "19", 1: "16 18"}, [300, 1500], {"deeds": [19]}, {"cash": 100}, "completes_mine"),
        ({0: "5"}, [300, 1500], {"deeds": [5]}, {}, "deal"),
        ({1: "5"}, [10, 1500], {"cash": 10}, {"deeds": [5]}, "too_little"),
    ],
)
def test_the_reason_fits_the_offer(name, own, cash, give, take, code):
    answer = reply(name, RiggedGame(seats=3, own=own, cash=cash), give, take)
    assert (answer["reason"]["code"], answer["counter"]) == (code, None)


def test_random_gives_no_reason_of_substance():
    t = RiggedGame(own={1: "5"})
    assert reply("random", t, {}, {"deeds": [5]})["reason"]["code"] in {"whim", "deal"}


def test_an_offer_that_can_no_longer_be_made_is_refused():
    t = RiggedGame(cash=[400], own={0: "1 3", 1: "5"})
    t.offer(0, 1, {"cash": 400}, {"deeds": [5]})
    t.do("build", space=1)
    view = t.game.view(1)
    assert coaching.reply("steady", view, view.offers[0])["reason"]["code"] == "cannot"


@pytest.mark.parametrize("name", LEVELS)
def test_in_junior_a_bot_swaps_for_a_pair_and_not_out_of_one(name):
    t = RiggedGame("junior-party", seats=3, variant="older", own={0: "8", 1: "7 1"})
    assert reply(name, t, {"deeds": [8]}, {"deeds": [1]})["accept"]
    t = RiggedGame("junior-party", seats=3, variant="older", own={0: "1", 1: "7 8"})
    assert not reply(name, t, {"deeds": [1]}, {"deeds": [8]})["accept"]


def hardest_bargain(game, bot, give, take):
    """Seat 0 makes the trade for the least cash that seat 1 takes, to the note, if there is any."""
    view = game.view(1)

    def offered(cash):
        trial = game.copy()
        sides = {"give": give | {"cash": max(cash, 0)}, "take": take | {"cash": max(-cash, 0)}}
        try:
            trial.apply({"type": "offer", "player": 0, "to": 1, **sides})
        except passgo.IllegalAction:
            return None
        return trial if bot.answer(trial.view(1), trial.view(1).offers[0]) else None

    refused, taken = -view.cash() - 1, view.cash(0) - 100
    if taken <= refused or offered(taken) is None:
        return None
    while taken - refused > 1:
        middle = (refused + taken) // 2
        refused, taken = (middle, taken) if offered(middle) is None else (refused, middle)
    game = offered(taken)
    game.apply({"type": "accept", "player": 1, "offer": game.view(1).offers[0].id})
    while game.decision.kind == "mortgage_choice":
        game.apply(
            {"type": "keep_mortgage", "player": game.decision.player, "space": game.decision.space}
        )
    return game


def round_trip(game, bot, chance):
    """Move a few things across one by one, and then back in another order."""
    view, position = game.view(0), game.position()
    bare = [
        (seat, {"deeds": [deed]})
        for seat in (0, 1)
        for deed in view.deeds(seat)
        if not any(view.houses(other) or view.has_hotel(other) for other in view.group(deed))
    ]
    cards = [
        (seat, {"jail_cards": 1}) for seat in (0, 1) if position["players"][seat]["jail_cards"]
    ]
    lots = chance.sample(bare + cards, min(chance.randint(1, 3), len(bare + cards)))
    back = [(1 - seat, lot) for seat, lot in chance.sample(lots, len(lots))]
    for holder, lot in lots + back:
        game = game and hardest_bargain(game, bot, *(({}, lot) if holder else (lot, {})))
    return game if lots else None


@pytest.mark.parametrize("name", slow_except(LEVELS, "easy", "steady"))
def test_no_round_of_trades_takes_money_from_a_bot(name):
    chance, bot, completed = random.Random(1), passgo.bot(name), 0
    for _ in range(ROUND_TRIPS):
        position = crowded(chance, "abba", {"variant": "standard"}, chance.randint(2, 5))
        position["players"][0]["cash"] = chance.choice([1000, 3000])
        position["players"][1]["cash"] = chance.choice([100, 700, 2000])
        for deed in position["deeds"].values():
            deed["owner"] = deed["owner"] if "mortgaged" not in deed else chance.randrange(2)
        game = passgo.Game.from_position(position, seed=1)
        after = round_trip(game, bot, chance)
        if after is not None:
            completed += 1
            assert after.view(1).deeds() == game.view(1).deeds()
            assert after.view(1).cash() >= game.view(1).cash()
    assert completed > ROUND_TRIPS // 3


@pytest.mark.parametrize("name", LEVELS)
def test_a_deed_cannot_be_bought_mortgaged_and_sold_back_at_a_profit(name):
    game, bot = RiggedGame(seats=3, own={1: "5 19", 2: "16"}).game, passgo.bot(name)
    for deed in (5, 19):
        bought = hardest_bargain(game, bot, {}, {"deeds": [deed]})
        bought.apply({"type": "mortgage", "player": 0, "space": deed})
        sold = hardest_bargain(bought, bot, {"deeds": [deed]}, {})
        assert sold.worth(0) < game.worth(0)


@pytest.mark.parametrize("name", LEVELS)
def test_a_street_bought_while_poor_cannot_be_sold_back_dearer_once_an_ally_has_paid_in(name):
    bot = passgo.bot(name)
    game = RiggedGame(seats=3, cash=[1600, 500, 3000], own={0: "31 32", 1: "34", 2: "12"}).game
    game = hardest_bargain(game, bot, {}, {"deeds": [34]})
    game.apply({"type": "offer", "player": 2, "to": 0, "give": {"cash": 3000, "deeds": [12]}})
    game.apply({"type": "accept", "player": 0, "offer": game.view(0).offers[0].id})
    assert hardest_bargain(game, bot, {"deeds": [34]}, {}).view(1).cash() > 500


@pytest.mark.parametrize("name", ["steady", "expert"])
@pytest.mark.parametrize(("price", "accepted"), [(500, False), (260, False), (150, True)])
def test_facing_built_reds_a_bot_keeps_cash_rather_than_pay_all_for_a_colour(name, price, accepted):
    t = RiggedGame(seats=3, cash=[500, 500, 500], own={0: "19", 1: "16 18", 2: "21:3 23:3 24:3"})
    assert reply(name, t, {"deeds": [19]}, {"cash": price})["accept"] == accepted
