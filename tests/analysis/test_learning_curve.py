"""The parts of the learning benchmark that need no PyTorch."""

from functools import partial
from xml.etree import ElementTree

import pytest

from benchmarks.learning import FIRST_SEED, by_bot, outcomes
from benchmarks.learning_curve import BOTTOM, LEFT, RIGHT, TOP, Point, drawing
from passgo.env import passgo_v0


def winners_at(table, games):
    env = passgo_v0.solo_env(opponents=["easy"])
    for game in range(games):
        env.reset(seed=None if game else FIRST_SEED + table)
        while not env.game.is_over:
            *_, info = env.step(env.bot_action("steady"))
        yield info["result"]["winners"]


@pytest.mark.slow
def test_the_first_games_of_every_table_are_counted():
    won = sum(winners == [0] for table in range(4) for winners in winners_at(table, 2))

    assert 0 < won < 8
    assert outcomes(partial(by_bot, "steady"), ["easy"], 4, 2) == (won, 0)


def test_the_curve_runs_from_no_wins_at_the_bottom_left_to_all_at_the_top_right():
    curves = {"easy": [Point(0, 0, 0, 0.1), Point(2_000_000, 1, 0.9, 1)]}

    picture = ElementTree.fromstring(drawing(curves, {"easy": 0.5}, 1_000_000))

    assert picture.find(".//{*}polyline").get("points") == f"{LEFT},{BOTTOM} {RIGHT},{TOP}"
    assert "against easy" in picture.itertext()
