"""What holds for every built-in bot."""

import pickle
from collections import Counter

import pytest

import passgo
from passgo import actions
from tests.bots.deciding import actions_taken
from tests.rigged import HOARD, RiggedGame


class Wrapped(passgo.Bot):
    """Goes through the public methods, which `play` otherwise skips."""

    def __init__(self, bot):
        self.choose, self.answer = bot.choose, bot.answer


def ending(name, seed, wrap=lambda bot: bot):
    game = passgo.Game("abba", 3, seed=1, rules={"max_rounds": 20 if name == "expert" else 60})
    passgo.play(game, [wrap(passgo.bot(name, seed + seat)) for seat in range(3)])
    return game.snapshot()


@pytest.mark.parametrize("name", ["random", "easy", "steady", "expert"])
def test_the_same_seeds_give_the_same_game_though_the_bots_are_pickled_and_wrapped(name):
    assert ending(name, 5, lambda bot: Wrapped(pickle.loads(pickle.dumps(bot)))) == ending(name, 5)


def test_another_seed_gives_random_another_game():
    assert ending("random", 5) != ending("random", 50)


def test_random_picks_evenly_among_legal_actions_and_leaves_the_games_dice_alone():
    game, bot = RiggedGame(own={0: "5 15"}).game, passgo.bot("random", 1)
    before = game.snapshot()
    picks = Counter(bot.choose(game.view(0)) for _ in range(600))
    assert set(picks) == set(game.legal_actions())
    assert min(picks.values()) > 160
    assert game.snapshot() == before


@pytest.mark.parametrize("name", ["steady", "expert"])
def test_a_bot_bids_for_a_scarce_house_and_places_it(name):
    t = RiggedGame(seats=3, cash=[500, 1500, 0], own={0: "1 3", 1: "16 18 19", 2: HOARD})
    t.do("build", space=1)
    actions_taken(t, name)
    t.do("pass", 0)
    actions_taken(t, name)
    assert sum(t.built(16, 18, 19)) == 1


@pytest.mark.parametrize("name", ["easy", "steady", "expert"])
def test_in_junior_a_bot_takes_its_own_party_over_a_gift(name):
    t = RiggedGame("junior-party", own={0: "7", 1: "8"}, chance=["free_pink"])
    t.roll("chance")
    assert actions_taken(t, name) == [actions.ChooseSpace(0, 7)]


def test_an_unknown_name_lists_the_bots():
    with pytest.raises(passgo.InvalidSetup, match=r'no bot "clever"\. The bots are random, easy'):
        passgo.bot("clever")


def test_a_bot_asked_out_of_turn_says_so():
    with pytest.raises(passgo.IllegalAction, match="waiting for P0"):
        passgo.bot("steady").choose(RiggedGame().game.view(1))
