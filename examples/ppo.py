"""Train a policy for two players of `abba`: it imitates `steady`, and then MaskablePPO goes on.

pip install ".[env]" "sb3-contrib>=2.9"
python examples/ppo.py
passgo play --bot examples/ppo.py:Learner
"""

from functools import cache
from pathlib import Path
from typing import Any

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import CheckpointCallback
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.utils import LinearSchedule

from passgo.env import passgo_v0

OPPONENTS = ["steady"]
TEACHER = "steady"
STEPS = 2**21  # Of imitation, and as many again of PPO.
SAVE_EVERY = STEPS // 4
FOLDER = Path(__file__).with_name("checkpoints")

# The network is too small to gain from more threads, and `simulate` has a process for each core.
torch.set_num_threads(1)


def checkpoint(stage: str, steps: int) -> Path:
    return FOLDER / f"{stage}_{steps}_steps.zip"


def imitate(model: MaskablePPO, games: int = 256) -> None:
    """A random policy almost never wins, so it first learns to predict the teacher's moves."""
    envs = passgo_v0.vector_env(games, opponents=OPPONENTS, autoreset_mode="SameStep")
    observations, _ = envs.reset(seed=1000)
    optimizer = torch.optim.Adam(model.policy.parameters(), lr=3e-3, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.05, STEPS // games)
    for steps in range(games, STEPS + 1, games):
        moves = envs.bot_actions(TEACHER)
        guesses = model.policy.get_distribution(torch.as_tensor(observations), envs.action_masks())
        loss = -guesses.log_prob(torch.as_tensor(moves)).mean()
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        observations, *_ = envs.step(moves)
        if steps % SAVE_EVERY == 0:
            print(f"Imitated {steps:,} moves. The loss is {loss.item():.2f}.", flush=True)
            model.save(checkpoint("imitation", steps))


class Thrift(gymnasium.Wrapper):
    """The interest is lost in the dice's noise, so PPO would mortgage and lift in circles."""

    def step(self, action: int) -> tuple[Any, ...]:
        observation, reward, *rest = self.env.step(action)
        lifted = self.unwrapped.action_names[action].startswith("unmortgage")
        return observation, reward - 0.1 * lifted, *rest


def train(games: int = 128) -> None:
    shaped = {"opponents": OPPONENTS, "shaping": 10, "shape_by": "chances"}
    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(passgo_v0.solo_env, games, env_kwargs=shaped, wrapper_class=Thrift),
        policy_kwargs={"net_arch": {"pi": [256, 128], "vf": [64]}, "activation_fn": torch.nn.ReLU},
        learning_rate=LinearSchedule(5e-4, 0, end_fraction=1),
        n_steps=128,
        batch_size=1024,
        n_epochs=2,
        gamma=1,  # With a discount, it pays to put off a bad throw with idle moves.
        gae_lambda=0.8,
        seed=1,
        device="cpu",
        verbose=1,
    )
    FOLDER.mkdir(exist_ok=True)
    model.save(checkpoint("imitation", 0))
    imitate(model)
    model.learn(STEPS, CheckpointCallback(SAVE_EVERY // games, str(FOLDER), "ppo"), log_interval=16)
    model.save(checkpoint("ppo", STEPS))


@cache
def trained() -> MaskablePPO:
    """Once for each process, since every game makes a new bot."""
    with checkpoint("ppo", STEPS).open("rb") as file:
        return MaskablePPO.load(file, device="cpu", seed=None)


class Learner(passgo_v0.PolicyBot):
    def __init__(self) -> None:
        model = trained()
        super().__init__(
            lambda seen, mask: model.predict(seen, action_masks=mask, deterministic=True)[0]
        )


if __name__ == "__main__":
    train()
