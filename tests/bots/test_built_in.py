"""What holds for every built-in bot."""

import pickle
from collections import Counter

import pytest

import passgo
from tests.table import Table


class Wrapped(passgo.Bot):
    """Goes through the public methods, which `play` otherwise skips."""

    def __init__(self, bot):
        self.choose, self.answer = bot.choose, bot.answer


def ending(name, seed, dress=lambda bot: bot):
    game = passgo.Game("abba", 3, seed=1, rules={"max_rounds": 60})
    passgo.play(game, [dress(passgo.bot(name, seed + seat)) for seat in range(3)])
    return game.snapshot()


@pytest.mark.parametrize("name", ["random", "easy", "steady", "expert"])
@pytest.mark.parametrize("dress", [Wrapped, lambda bot: pickle.loads(pickle.dumps(bot))])
def test_the_same_seeds_give_the_same_game(name, dress):
    assert ending(name, 5, dress) == ending(name, 5)


def test_another_seed_gives_random_another_game():
    assert ending("random", 5) != ending("random", 50)


def test_random_picks_evenly_among_legal_actions_and_leaves_the_games_dice_alone():
    game, bot = Table(own={0: "5 15"}).game, passgo.bot("random", 1)
    before = game.snapshot()
    picks = Counter(bot.choose(game.view(0)) for _ in range(600))
    assert set(picks) == set(game.legal_actions())
    assert min(picks.values()) > 160
    assert game.snapshot() == before


def test_an_unknown_name_lists_the_bots():
    with pytest.raises(passgo.InvalidSetup, match=r'no bot "clever"\. The bots are random, easy'):
        passgo.bot("clever")


def test_a_bot_asked_out_of_turn_says_so():
    with pytest.raises(passgo.IllegalAction, match="waiting for P0"):
        passgo.bot("steady").choose(Table().game.view(1))
