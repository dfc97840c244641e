"""A 32-space board serves wherever a built-in one does."""

import json
from pathlib import Path

import pytest

import passgo

TOWN = Path(__file__).with_name("town.toml")


def test_it_has_nothing_to_warn_of(command):
    assert command("edition", "check", TOWN) == (
        0,
        f"{TOWN} is ready to play: Lakeside, 32 spaces.\n",
        "",
    )


def test_the_rules_follow_its_board():
    players = [{"at": 29}, {"at": 20}]
    game = passgo.Game.from_position({"edition": TOWN, "players": players}, dice="manual")
    game.apply({"type": "roll", "player": 0, "dice": [1, 2]})
    game.apply({"type": "end_turn", "player": 0})
    game.apply({"type": "roll", "player": 1, "dice": [1, 3]})
    seen = [(who["at"], who["cash"], who["jail"]) for who in game.position()["players"]]
    assert seen == [(0, 1350, None), (8, 1200, 0)]


@pytest.mark.parametrize("bot", ["random", "easy", "steady", "expert"])
def test_every_bot_plays_it(bot):
    game = passgo.Game(TOWN, 2, seed=3, rules={"max_rounds": 12})
    passgo.play(game, [passgo.bot(bot, seed=1), passgo.bot("steady", seed=2)])
    assert game.is_over
    assert len(game.position()["deeds"]) > 8


def test_simulate_takes_it(command):
    options = ["--bots", "steady,random", "--games", 20, "--seed", 1, "--jobs", 1, "--json"]
    status, output, _ = command("simulate", TOWN, *options)
    steady, random = json.loads(output)["bots"]
    assert status == 0
    assert steady["wins"] > 3 * random["wins"]


def test_odds_take_it(command):
    spaces = json.loads(command("odds", TOWN, "--json")[1])["spaces"]
    odds = [space["probability"] for space in spaces]
    assert (len(spaces), spaces[31]["name"]) == (32, "The Lighthouse")
    assert sum(odds) == pytest.approx(1)
    assert (odds.index(max(odds)), odds[24]) == (8, 0)


def test_its_text_stays_text_in_the_tables(command, write):
    name = "[/b][red]=A1 :cake:"
    file = write(f"extends = '{TOWN}'\nname = '{name}'\nspaces.1.name = '{name}'")
    assert name in command("odds", file)[1]
    assert name in command("simulate", file, "--games", 1, "--jobs", 1, "--rule", "max_rounds=1")[1]
