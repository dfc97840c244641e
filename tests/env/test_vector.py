"""The vector environment plays what Gymnasium's own vector of single environments does."""

import pickle
import subprocess
import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode, SyncVectorEnv

import passgo
from passgo.env import passgo_v0
from tests.env.driving import BUILT_UP, SETUPS
from tests.serving import environment

GAMES = 3


def pair(mode=AutoresetMode.NEXT_STEP, **settings):
    return (
        gymnasium.make_vec("passgo/SoloVector-v0", GAMES, autoreset_mode=mode, **settings),
        gymnasium.make_vec(
            "passgo/Solo-v0", GAMES, vector_kwargs={"autoreset_mode": mode}, **settings
        ),
    )


def plain(value):
    """As lists, with each array's type. Gymnasium leaves out a key that no game has."""
    if isinstance(value, dict):
        return {
            key: plain(inner)
            for key, inner in value.items()
            if value.get("_" + key.lstrip("_"), np.True_).any()
        }
    if isinstance(value, tuple) or (isinstance(value, np.ndarray) and value.dtype == object):
        return [plain(inner) for inner in value]
    return (value.dtype, value.shape, value.tobytes()) if isinstance(value, np.ndarray) else value


def both(envs, call):
    ours, theirs = (call(env) for env in envs)
    assert plain(ours) == plain(theirs)
    return ours


def play_alike(envs, steps, seed=1, options=None):
    """Random play, with one action in ten outside the mask. Counts each kind of ending."""
    chance, endings = np.random.default_rng(1), np.zeros(2, int)
    both(envs, lambda env: env.reset(seed=seed, options=options))
    for step in range(steps):
        masks = envs[0].action_masks()
        assert np.array_equal(masks, envs[1].call("action_masks"))
        actions = (chance.random(masks.shape) + (masks if step % 10 else 0)).argmax(axis=1)
        _, _, terminated, truncated, _ = both(envs, lambda env, taken=actions: env.step(taken))
        endings += terminated.sum(), truncated.sum()
        over = terminated | truncated
        if over.any() and envs[0].metadata["autoreset_mode"] is AutoresetMode.DISABLED:
            ours, theirs = (env.reset(options={"reset_mask": over}) for env in envs)
            # Gymnasium leaves the other games' masks as zeros.
            ours[1]["action_mask"][~over] = 0
            assert plain(ours) == plain(theirs)
    return endings


@pytest.mark.parametrize(("edition", "seats", "rules"), SETUPS, ids=str)
def test_it_agrees_step_for_step_through_several_episodes(edition, seats, rules):
    opponents, rules = ["random"] * (seats - 1), rules | {"max_rounds": 2}
    envs = pair(edition=edition, opponents=opponents, rules=rules, shaping=0.5)
    assert isinstance(envs[0], passgo_v0.vector_env)
    assert envs[0].observation_space == envs[1].observation_space
    assert envs[0].action_space == envs[1].action_space
    assert play_alike(envs, 90).sum() >= 2


@pytest.mark.parametrize("mode", AutoresetMode)
def test_it_agrees_in_each_way_of_resetting(mode):
    rules = {"max_rounds": 14}
    envs = pair(mode, edition="junior-party", opponents=["random"] * 3, rules=rules)
    assert play_alike(envs, 100, seed=[7, 0, 2**70]).all()


def test_it_agrees_from_a_position_with_the_coachs_reward_and_after_another_reset():
    envs = pair(edition="classic", opponents=["random"] * 2, shaping=1, shape_by="chances")
    play_alike(envs, 20, options={"position": BUILT_UP})
    play_alike(envs, 10, seed=None)
    play_alike(envs, 10, seed=[None, 5, None])


def test_a_bots_actions_are_those_of_the_single_environments():
    envs = pair(opponents=["random"], rules={"max_rounds": 5}, mode=AutoresetMode.SAME_STEP)
    both(envs, lambda env: env.reset(seed=1))
    for _ in range(60):
        actions = envs[0].bot_actions("random")
        assert tuple(actions) == envs[1].call("bot_action", "random")
        both(envs, lambda env, taken=actions: env.step(taken))


def test_without_copy_each_step_fills_the_same_read_only_arrays():
    env = passgo_v0.vector_env(2, opponents=["random"], copy=False)
    observations, infos = env.reset(seed=1)
    before = observations.copy()
    after, *_, later = env.step(infos["action_mask"].argmax(axis=1))
    assert after is observations
    assert later["action_mask"] is infos["action_mask"]
    assert not np.array_equal(after, before)
    with pytest.raises(ValueError, match="read-only"):
        after[0, 0] = 1


def test_writing_to_what_a_step_returned_harms_no_later_step():
    envs = pair(opponents=["random"])
    observations, infos = both(envs, lambda env: env.reset(seed=1))
    observations[:], infos["action_mask"][:] = 9, 1
    both(envs, lambda env: env.step([np.int64(0)] * GAMES))


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([0, 5], "go_bankrupt"),
        ([0, -1], "not -1"),
        ([0, 2**80], "whole number"),
        (np.zeros(2), "not 0.0"),
        (np.zeros((2, 1), int), "whole number"),
        ([0, True], "not True"),
        ([0], "each of the 2 games, not 1"),
        (0, "must be a list"),
    ],
    ids=str,
)
def test_a_refused_action_steps_no_game(actions, cause):
    env = passgo_v0.vector_env(2, opponents=["random"], strict=True)
    env.reset(seed=1, options={"position": {"players": [{}, {}]}})
    before = [game.snapshot() for game in env.games]
    with pytest.raises(passgo.IllegalAction, match=cause):
        env.step(actions)
    assert [game.snapshot() for game in env.games] == before


class Locked(passgo.Bot):
    def __init__(self):
        self.lock = threading.Lock()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda make: make(0), "num_envs"),
        (lambda make: make(10**9), "num_envs"),
        (lambda make: make(autoreset_mode="later"), "autoreset_mode"),
        (lambda make: make(shape_by="luck"), "shape_by"),
        (lambda make: make(opponents=[Locked()]), "Locked cannot be copied"),
        (lambda make: make(2).reset(seed=[1]), "each of the 2 games"),
        (lambda make: make(2).reset(seed=-1), "seed"),
        (lambda make: make(2).reset(options={"reset_mask": [1, 0]}), "true or false"),
        (lambda make: make(2).reset(options={"reset_mask": [False, True]}), "reset"),
        (lambda make: make(2).step([0, 0]), "reset"),
        (lambda make: make(2).bot_actions(), "reset"),
    ],
)
def test_misuse_is_refused_by_name(call, cause):
    with pytest.raises(passgo.PassgoError, match=cause):
        call(passgo_v0.vector_env)


def test_with_autoreset_off_a_finished_game_must_be_reset():
    rules = {"max_rounds": 1}
    env = passgo_v0.vector_env(1, "junior-party", ["random"], rules, autoreset_mode="Disabled")
    env.reset(seed=1)
    while not any(env.step([0])[2:4]):
        pass
    with pytest.raises(passgo.IllegalAction, match="reset"):
        env.step([0])


def test_it_pickles_renders_and_takes_gymnasiums_vector_wrappers():
    made = passgo_v0.vector_env(2, "junior-party", ["random"], {"max_rounds": 3}, "ansi")
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(pickle.loads(pickle.dumps(made)))
    env.reset(seed=1)
    assert ["player_0 has" in text for text in env.render()] == [True, True]
    assert any("episode" in env.step(np.zeros(2, int))[4] for _ in range(20))


def test_the_first_id_still_takes_wrappers_and_vector_arguments():
    envs = gymnasium.make_vec(
        "passgo/Solo-v0",
        2,
        wrappers=[gymnasium.wrappers.RecordEpisodeStatistics],
        vector_kwargs={"copy": False},
    )
    assert isinstance(envs, SyncVectorEnv)
    assert envs.reset(seed=1)[0].shape == envs.observation_space.shape


@pytest.mark.slow
def test_only_the_vector_needs_more_than_the_oldest_gymnasium():
    program = """
import gymnasium.vector
del gymnasium.vector.AutoresetMode
from passgo.env import passgo_v0
print(len(passgo_v0.solo_env("junior-party", ["random"]).reset(seed=1)))
passgo_v0.vector_env()
"""
    ran = subprocess.run(
        [sys.executable, "-c", program],
        env=environment(),
        capture_output=True,
        text=True,
        check=False,
    )

    assert ran.stdout == "2\n"
    assert "The vector environment needs Gymnasium 1.1 or later" in ran.stderr
