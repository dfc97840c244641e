"""How `expert` guards its limit and reads its rivals, and the sparring bots that try it."""

from itertools import pairwise

import pytest

import passgo
from passgo.api import coaching
from passgo.api.bots import BOT_NAMES, STRATEGIES
from passgo.api.model import model
from passgo.bots.expert.ideas import Idea
from passgo.bots.expert.pricing import Quote
from passgo.bots.expert.reading import BY_COLOURS, LENIENT, REFUSER, TOUGH, Reading, signs_of_answer
from passgo.bots.sparring.haggler import HABITS
from tests.bots.deciding import actions_taken, kinds_taken
from tests.rigged import RiggedGame

SPARRING = [name for name in STRATEGIES if name not in BOT_NAMES]


def a_sale():
    return RiggedGame(seats=4, cash=[3000, 200], own={1: "5 39"})


def limit(t, bot):
    """The least, in tens, for which seat 1 would sell, found without making an offer."""
    view = t.game.view(1)
    terms = {"player": 0, "to": 1, "give": {"cash": 10, "deeds": [], "jail_cards": 0}}
    take = {"cash": 0, "deeds": [5, 39], "jail_cards": 0}
    return 10 + coaching.reply(bot, view, terms | {"take": take})["reason"]["params"]["amount"]


def answers(t, bot, cash):
    t.offer(0, 1, {"cash": cash}, {"deeds": [5, 39]})
    view = t.game.view(1)
    return bot.answer(view, view.offers[0])


def test_its_limit_is_a_secret_of_its_seed():
    limits = [limit(a_sale(), passgo.bot("expert", seed)) for seed in (1, 1, 2, 3, 4, 5)]
    assert limits[0] == limits[1]
    assert len(set(limits)) > 1


def test_a_price_that_it_would_have_taken_is_refused_after_low_offers():
    price = limit(a_sale(), passgo.bot("expert", 1))
    assert answers(a_sale(), passgo.bot("expert", 1), price)
    t, bot = a_sale(), passgo.bot("expert", 1)
    assert not any(answers(t, bot, cash) for cash in (100, 200, 300, price))


def test_it_forgets_low_offers_after_some_rounds():
    t, bot = a_sale(), passgo.bot("expert", 1)
    answers(t, bot, 100)
    assert limit(t, bot) > limit(t, passgo.bot("expert", 1))
    t.game._table.rounds += 4
    assert limit(t, bot) == limit(t, passgo.bot("expert", 1))


def test_answers_show_what_kind_of_rival_it_faces():
    by_colours, refuser = Reading(), Reading()
    for _ in range(3):
        by_colours.weigh(signs_of_answer([0.0, 1.0, 0.1, 0.0], True))
        refuser.weigh(signs_of_answer([1.0, 1.0, 0.9, 0.8], False))
    assert min(by_colours.beliefs[BY_COLOURS], refuser.beliefs[REFUSER]) > 0.9


def refused_once():
    bot = passgo.bot("expert")
    for seat in (1, 2, 3):
        bot._strategy.memory.reading(seat).refusals = 1
    return bot


@pytest.mark.parametrize(("own", "kind"), [({1: "16"}, "buy"), ({1: "16", 2: "18"}, "decline")])
def test_where_nobody_trades_it_buys_only_into_a_colour_that_can_still_be_whole(own, kind):
    t = RiggedGame(seats=4, at=[14], own=own)
    t.roll(2, 3)
    assert refused_once().choose(t.game.view(0)).type == kind


def test_it_mortgages_nothing_to_pay_those_who_have_only_refused():
    class Watching(passgo.Bot):
        def __init__(self):
            self.expert, self.kinds = refused_once(), []

        def choose(self, view):
            action = self.expert.choose(view)
            self.kinds.append(action.type)
            return action

    bot = Watching()
    game = passgo.Game("abba", 4, seed=1, rules={"max_rounds": 25})
    passgo.play(game, [bot, *[passgo.bot("never_trades") for _ in range(3)]])
    assert "offer" in bot.kinds
    assert ("mortgage", "offer") not in pairwise(bot.kinds)


def test_it_mortgages_a_bare_colour_to_build_on_a_better_one():
    t = RiggedGame(cash=[0], own={0: "16 18 19 31 32 34"})
    t.roll(4, 6)
    assert "mortgage" in kinds_taken(t, "expert")
    assert sum(t.built(16, 18, 19)) == 4


def test_the_haggler_opens_near_an_experts_limit_and_then_goes_up(monkeypatch):
    monkeypatch.setitem(HABITS, "greed", -5.0)
    t = RiggedGame(seats=4, cash=[1500, 300, 300, 300], own={0: "6 8", 1: "9"})
    t.roll(4, 6)
    offers = [action for action in actions_taken(t, "haggler") if action.type == "offer"]
    prices = [offer.give.cash for offer in offers if offer.take.deeds == (9,)]
    assert prices[1] > prices[0] > 120


@pytest.mark.parametrize("name", SPARRING)
@pytest.mark.parametrize(("edition", "variant"), [("abba", "short"), ("junior-party", "older")])
def test_a_sparring_bot_plays_either_family_by_name(name, edition, variant):
    game = passgo.Game(edition, 3, seed=1, rules={"variant": variant, "max_rounds": 12})
    assert passgo.play(game, [passgo.bot(each) for each in (name, "steady", name)]).winners


def test_a_live_table_seats_no_sparring_bot():
    assert (BOT_NAMES, "haggler" in SPARRING) == (("random", "easy", "steady", "expert"), True)


def test_a_lenient_rival_is_expected_to_prefer_a_dear_street_to_a_cheap_one():
    table = RiggedGame(seats=3, own={0: "1 39", 1: "12"}).game._table
    me, rival = table.players[:2]

    def welcomes(street):
        quote = Quote(model(), table, me, Idea(rival, 1 << street, 0, 0.0), Reading())
        return quote.welcomes(0, 0.02, 0.0)

    cheap, dear = welcomes(1), welcomes(39)
    assert dear[LENIENT] > cheap[LENIENT] + 0.3
    assert dear[TOUGH] == cheap[TOUGH]
