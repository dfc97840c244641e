"""What `examples/ppo.py` has learnt at each of its checkpoints, and the manual's curve of it."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from benchmarks.learning_curve import Point, drawing
from build_support import ROOT
from passgo.analysis.simulation.report import interval
from passgo.env import passgo_v0
from passgo.env.vector import SoloVectorEnv

FIRST_SEED = 10**12
RIVALS = ("easy", "steady")
TABLES = 100
# The games at each table: for the two ends of a stage, and for a checkpoint within it.
MANY, FEW = 20, 5

Player = Callable[[SoloVectorEnv, Any], Any]


def outcomes(player: Player, opponents: list[str], tables: int, each: int) -> tuple[int, int]:
    """The games won, and those stopped at the round limit.

    Every table counts its first games, since the first to end at any table would be the short ones.
    """
    envs = passgo_v0.vector_env(tables, opponents=opponents, autoreset_mode="SameStep")
    observations, _ = envs.reset(seed=FIRST_SEED)
    left, won, stopped = np.full(tables, each), 0, 0
    while left.any():
        observations, rewards, terminated, truncated, _ = envs.step(player(envs, observations))
        ended = (terminated | truncated) & (left > 0)
        won += int((rewards[ended] == 1).sum())
        stopped += int(truncated[ended].sum())
        left -= ended
    return won, stopped


def by_bot(name: str, envs: SoloVectorEnv, _observations: Any) -> Any:
    return envs.bot_actions(name)


def by_model(model: Any, envs: SoloVectorEnv, observations: Any) -> Any:
    return model.predict(observations, action_masks=envs.action_masks(), deterministic=True)[0]


def main() -> None:
    from sb3_contrib import MaskablePPO

    from examples import ppo

    def measure(name: str, player: Player, rival: str, each: int) -> tuple[float, float, float]:
        games = TABLES * each
        won, stopped = outcomes(player, [rival] * len(ppo.OPPONENTS), TABLES, each)
        low, high = interval(won, games)
        rate = f"{won / games:.1%} ({low:.1%} to {high:.1%})"
        print(f"{name} against {rival}: {rate} of {games}, with {stopped} unfinished", flush=True)
        return won / games, low, high

    teacher = partial(by_bot, ppo.TEACHER)
    taught = {rival: measure(ppo.TEACHER, teacher, rival, MANY)[0] for rival in RIVALS}
    curves: dict[str, list[Point]] = {rival: [] for rival in RIVALS}
    for steps in range(0, 2 * ppo.STEPS + 1, ppo.SAVE_EVERY):
        stage = ("imitation", steps) if steps <= ppo.STEPS else ("ppo", steps - ppo.STEPS)
        path, each = ppo.checkpoint(*stage), FEW if steps % ppo.STEPS else MANY
        player = partial(by_model, MaskablePPO.load(path, device="cpu"))
        for rival, points in curves.items():
            points.append(Point(steps, *measure(path.stem, player, rival, each)))
    picture = ROOT / "docs/pictures/learning.svg"
    picture.write_text(drawing(curves, taught, ppo.STEPS), encoding="utf-8")


if __name__ == "__main__":
    main()
