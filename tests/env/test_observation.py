"""An observation is the visible position, from the agent's own seat, and nothing more."""

import re

import numpy as np
import pytest

import passgo
from passgo.core.referee import Referee
from passgo.env import passgo_v0
from passgo.env.arrays import Arrays
from passgo.learning.scheme import PHASES
from tests.env.driving import SETUPS, do, seen, start, throwing, wander
from tests.manual.pages import text_of

ANN, BEN, CY = ({"name": name} for name in ("Ann", "Ben", "Cy"))


def everything(env):
    views = [env.observe(agent) for agent in env.possible_agents]
    parts = [part.tobytes() for view in views for part in view.values()]
    return parts, env.state().tobytes(), env.infos, env.render()


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_nothing_that_an_agent_gets_depends_on_the_seed_or_the_decks(setup):
    env = passgo_v0.env(*setup, render_mode="ansi")
    env.reset(seed=3)
    for step, _ in enumerate(wander(env, 3, 300)):
        if step % 10 == 0:
            episode, before = env._episode, everything(env)
            own = env.game.snapshot()
            other = env.game.view(0).imagine(step + 4)._referee.secrets
            setup, choices = env.game._setup, episode.choices
            episode.referee = Referee(setup.rulebook, episode.table, other)
            env.game._take(setup, episode.referee)
            # Nothing may be answered from memory.
            choices._is_listed = False
            arrays = Arrays(choices.scheme, setup.rulebook, range(len(setup.seats)))
            rows = zip(arrays.observers, arrays.vectors, arrays.masks, strict=True)
            env._rows = dict(zip(env.possible_agents, rows, strict=True))
            assert env.game.snapshot() != own
            assert everything(env) == before


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_it_follows_the_position_from_each_agents_own_seat(setup):
    edition, seats, _ = setup
    env = passgo_v0.env(*setup)
    env.reset(seed=4)
    view, unit = env.game.view(0), 14 if edition == "junior-party" else 1500
    size = env.layout["subject"].stop - env.layout["subject"].start
    deeds = [space for space in range(size) if view.price(space)]
    for agent, observation, *_ in wander(env, 4, 300):
        part = {name: observation["observation"][place] for name, place in env.layout.items()}
        order = [(int(agent[-1]) + offset) % seats for offset in range(seats)]
        assert (part["cash"] * unit).round().tolist() == [view.cash(seat) for seat in order]
        assert part["out"].tolist() == [view.is_out(seat) for seat in order]
        places = part["at"].reshape(seats, size).nonzero()[1].tolist()
        assert places == [view.at(seat) for seat in order if not view.is_out(seat)]
        owners = [order[row.index(1)] if 1 in row else None for row in rows(part["owner"], seats)]
        assert owners == [view.owner(space) for space in deeds]
        if "mortgaged" in part:
            assert part["mortgaged"].tolist() == [view.is_mortgaged(space) for space in deeds]


def rows(values, width):
    return values.reshape(-1, width).tolist()


def phase(env, agent):
    return PHASES[seen(env, agent, "phase").index(1)]


def test_buildings_jail_and_the_banks_stock_show():
    deeds = {1: {"owner": 0, "houses": 4}, 3: {"owner": 0, "houses": 4}}
    env = start([ANN, BEN | {"at": 10, "jail": 2, "jail_cards": ["chance"]}], deeds)
    assert seen(env, "player_1", "bank_stock") == [24 / 32, 1]
    do(env, "build_3")
    assert seen(env, "player_1", "buildings")[:3] == pytest.approx([0.8, 1, 0])
    assert seen(env, "player_1", "bank_stock") == pytest.approx([28 / 32, 11 / 12])
    assert seen(env, "player_1", "jail") == seen(env, "player_1", "jail_cards") == [1, 0]


def test_an_auction_shows():
    env = throwing(7, [ANN | {"at": 32}, BEN, CY])
    do(env, "decline", "bid_75", "pass")
    assert (phase(env, "player_2"), seen(env, "player_2", "subject").index(1)) == ("bid", 39)
    parts = [seen(env, "player_2", name) for name in ("actor", "turn", "bidder", "bidders")]
    assert parts == [[1, 0, 0], [0, 1, 0], [0, 1, 0], [1, 1, 0]]
    prices = seen(env, "player_2", "bid") + seen(env, "player_2", "lot_price")
    assert prices == pytest.approx([300 / 1500, 400 / 1500])


def test_a_debt_shows():
    env = throwing(7, [ANN | {"at": 32, "cash": 10}, BEN], {39: {"owner": 1}})
    assert seen(env, "player_0", "debt") == pytest.approx([50 / 1500])
    assert seen(env, "player_0", "creditor") == [0, 1]


def test_a_draft_is_private_and_an_offer_is_seen_from_the_answering_side():
    env = throwing(7, [ANN | {"at": 13}, BEN], {1: {"owner": 0}, 3: {"owner": 1}})
    before = env.observe("player_1")["observation"]
    do(env, "trade_with_1", "pick_3")
    assert np.array_equal(env.observe("player_1")["observation"], before)
    assert (phase(env, "player_0"), seen(env, "player_0", "take")[:2]) == ("drafting", [0, 1])
    do(env, "offer_theirs_at_200")
    assert (phase(env, "player_1"), seen(env, "player_1", "give")[:2]) == ("answering", [0, 1])
    assert seen(env, "player_1", "trade_cash") == pytest.approx([0, 120 / 1500])


def test_a_fortune_stays_within_the_space():
    env = start([ANN | {"cash": 10**9}, BEN])
    assert env.observation_space("player_0").contains(env.observe("player_0"))


def test_changing_an_observation_leaves_the_next_alone():
    env = start([ANN, BEN])
    env.observe("player_0")["observation"][:] = 7
    assert env.observe("player_0")["observation"].max() < 7


def test_a_reset_leaves_no_trace_of_the_last_game():
    deeds = {1: {"owner": 1, "houses": 1}, 3: {"owner": 1}, 5: {"owner": 0, "mortgaged": True}}
    used, new = start([ANN, BEN], deeds), passgo_v0.env(players=2)
    used.observe("player_0")
    used.reset(seed=1)
    new.reset(seed=1)
    assert np.array_equal(used.state(), new.state())


def test_a_seed_deals_the_same_game_as_elsewhere_and_fixes_those_that_follow():
    rules = {"variant": "short", "max_rounds": 50}
    envs = [passgo_v0.env(rules=rules) for _ in range(2)]
    dealt = passgo.Game("abba", 4, seed=9, rules=rules).snapshot()
    for env in envs:
        env.reset(seed=9)
        assert env.game.snapshot() == dealt
        env.reset()
    assert envs[0].game.snapshot() == envs[1].game.snapshot() != dealt


def test_the_text_tells_the_position():
    deeds = {1: {"owner": 0, "houses": 1}, 3: {"owner": 0}, 39: {"owner": 1, "mortgaged": True}}
    env = start([ANN, BEN | {"at": 10, "jail": 0}], deeds, render_mode="ansi")
    assert env.render().splitlines() == [
        "Round 1, waiting for player_0 (roll)",
        "player_0 has $1,500 and is on GO",
        "  Ring Ring, with 1 studio",
        "  Waterloo",
        "player_1 has $1,500 and is in Jail",
        "  One of Us, mortgaged",
    ]


def test_the_picture_marks_a_deed_with_its_owners_colour():
    picture = start([ANN, BEN], {1: {"owner": 1}}, render_mode="rgb_array").render()
    assert picture.shape == (528, 528, 3)
    assert picture[-3, -72].tobytes().hex() == "4cc9f0"


@pytest.mark.parametrize("edition", ["abba", "junior-party"])
def test_the_manual_lists_every_part_and_action(edition):
    env = passgo_v0.env(edition)
    page = text_of("environment.md")
    actions = {re.sub(r"\d+$", "N", name) for name in env.action_names}
    assert {*env.layout, *PHASES, *actions} - set(re.findall(r"`(\w+)`", page)) == set()
