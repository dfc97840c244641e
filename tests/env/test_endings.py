"""Rewards, termination and truncation."""

from collections import Counter

import pytest

from passgo import IllegalAction
from passgo.env import passgo_v0
from tests.env.driving import SETUPS, do, throwing, wander

ANN, BEN, CY = ({"name": name} for name in ("Ann", "Ben", "Cy"))


def play_out(env, seed=5):
    """Each agent's total reward, and how it ended."""
    env.reset(seed=seed)
    totals, endings = Counter(), {}
    for agent, _, reward, terminated, truncated, info in wander(env, seed, 100_000):
        totals[agent] += reward
        if terminated or truncated:
            endings[agent] = (terminated, truncated, info)
    assert env.agents == []
    return totals, endings


@pytest.mark.parametrize(("edition", "seats", "rules"), SETUPS, ids=str)
def test_a_finished_games_rewards_sum_to_nothing_and_go_to_the_winners(edition, seats, rules):
    poor = {} if edition == "junior-party" or "minutes" in rules else {"starting_cash": 50}
    env = passgo_v0.env(edition, seats, rules | poor)
    totals, endings = play_out(env)
    winners = {f"player_{seat}" for seat in env.game.result.winners}
    assert {ending[:2] for ending in endings.values()} == {(True, False)}
    assert sum(totals.values()) == pytest.approx(0)
    assert {agent for agent, total in totals.items() if total > 0} == winners
    with pytest.raises(IllegalAction, match="over"):
        env.step(0)


def test_a_bankrupt_leaves_at_once_and_the_others_play_on():
    env = throwing(7, [ANN | {"at": 32, "cash": 0}, BEN, CY], {39: {"owner": 1}})
    do(env, "go_bankrupt")
    assert (env.agent_selection, *env.last()[1:4]) == ("player_0", -0.5, True, False)
    env.step(None)
    assert (env.agents, env.agent_selection) == (["player_1", "player_2"], "player_1")


def test_a_reset_before_the_bankrupt_has_stepped_starts_afresh():
    env = throwing(7, [ANN | {"at": 32, "cash": 0}, BEN, CY], {39: {"owner": 1}})
    do(env, "go_bankrupt")
    env.reset(seed=1)
    assert (len(env.agents), *env.last()[1:4]) == (3, 0, False, False)


def test_a_sole_winner_gets_one():
    env = throwing(7, [ANN | {"at": 32, "cash": 0}, BEN], {39: {"owner": 1}})
    do(env, "go_bankrupt")
    assert env.rewards == {"player_0": -1, "player_1": 1}


def test_a_tie_shares_the_win():
    players = [ANN | {"cash": 0}, BEN, CY]
    env = throwing(1, players, edition="junior-party")
    assert env.rewards == {"player_0": -0.5, "player_1": 0.25, "player_2": 0.25}


def test_the_round_limit_truncates_and_nobody_wins():
    env = passgo_v0.env(rules={"max_rounds": 3})
    totals, endings = play_out(env)
    assert set(totals.values()) == {0}
    assert list(endings.values()) == [(False, True, {"result": env.game.result.to_dict()})] * 4


def test_without_a_round_limit_it_is_a_thousand():
    env = passgo_v0.env()
    env.reset()
    assert env.game.position()["rules"]["max_rounds"] == 1000


def test_a_timed_game_is_scored_after_a_round_for_each_minute():
    env = passgo_v0.env(players=2, rules={"variant": "timed", "minutes": 3})
    totals, _ = play_out(env)
    assert (env.game.turns, env.game.result.reason) == (6, "time")
    assert sorted(totals.values()) == [-1, 1]


def test_shaping_adds_up_to_the_change_in_the_share_of_wealth():
    env = passgo_v0.env(rules={"max_rounds": 5, "starting_cash": 10_000}, shaping=2)
    totals, _ = play_out(env)
    scores = env.game.result.scores
    expected = {f"player_{n}": 2 * (score / sum(scores) - 0.25) for n, score in enumerate(scores)}
    assert totals == pytest.approx(expected)
    assert max(totals.values()) > 0
