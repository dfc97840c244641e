"""Environments for reinforcement learning, in `passgo_v0`."""

from passgo.errors.extras import require

require("env", "pettingzoo")

from passgo.env import passgo_v0  # noqa: E402

__all__ = ["passgo_v0"]
