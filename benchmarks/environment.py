"""Steps a second through the PettingZoo environment, each with its observation and mask."""

import random
import time

from passgo.env import passgo_v0

STEPS = 100_000


def steps_per_second() -> float:
    """Four agents play `abba` at random within their masks. CPU time, with choosing and resets."""
    env = passgo_v0.env("abba", players=4)
    chooser = random.Random(1)
    env.reset(seed=1)
    started = time.process_time()
    for _ in range(STEPS):
        if not env.agents:
            env.reset()
        observation, _, terminated, truncated, _ = env.last()
        allowed = observation["action_mask"].nonzero()[0].tolist()
        env.step(None if terminated or truncated else chooser.choice(allowed))
    return STEPS / (time.process_time() - started)


if __name__ == "__main__":
    print(f"{steps_per_second():,.0f} steps a second")
