"""The vector environment's arguments, most of which hold one value for each game."""

from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from passgo.errors import IllegalAction, InvalidSetup, PassgoError, shown
from passgo.errors.choices import not_a_choice
from passgo.errors.numbers import as_int, as_list, whole_number


def autoreset_mode(given: object) -> "gymnasium.vector.AutoresetMode":
    """The other environments also run on Gymnasium 1.0, which has no such modes."""
    if not hasattr(gymnasium.vector, "AutoresetMode"):
        raise PassgoError.of("old_gymnasium", value=gymnasium.__version__)
    try:
        return gymnasium.vector.AutoresetMode(given)
    except ValueError:
        names = [mode.value for mode in gymnasium.vector.AutoresetMode]
        raise not_a_choice("autoreset_mode", given, names) from None


def actions(given: object, count: int) -> list[Any]:
    # An array's own list has plain numbers already, and this is the path that must be quick.
    if isinstance(given, np.ndarray) and given.shape == (count,):
        listed: list[Any] = given.tolist()
        return listed
    return [as_int(action) for action in _one_each(given, "actions", count, IllegalAction)]


def seeds(given: object, count: int) -> list[int | None]:
    if given is None:
        return [None] * count
    if isinstance(given, str) or not isinstance(as_list(given), Sequence):
        first = whole_number(given, "seed")
        return [first + index for index in range(count)]
    listed = _one_each(given, "seed", count, InvalidSetup)
    return [None if seed is None else whole_number(seed, "seed") for seed in listed]


def chosen(options: object, count: int) -> NDArray[np.bool_]:
    """The games to reset."""
    if not isinstance(options, Mapping) or "reset_mask" not in options:
        return np.ones(count, np.bool_)
    listed = _one_each(options["reset_mask"], "reset_mask", count, InvalidSetup)
    for flag in listed:
        if not isinstance(flag, bool | np.bool_):
            raise InvalidSetup.of("not_true_or_false", key="reset_mask", value=shown(flag))
    return np.array(listed)


def _one_each(given: object, key: str, count: int, error: type[PassgoError]) -> list[Any]:
    listed = as_list(given)
    if not isinstance(listed, Sequence) or isinstance(listed, str):
        raise error.of("not_a_list", key=key, value=shown(given))
    if len(listed) != count:
        raise error.of("not_one_for_each_game", key=key, count=count, value=len(listed))
    return list(listed)
