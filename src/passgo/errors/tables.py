"""Tables of keys and values, as callers pass them."""

from collections.abc import Mapping
from typing import Any

from passgo.errors.kinds import InvalidSetup
from passgo.errors.text import shown


def as_table(value: object, key: str) -> dict[Any, Any]:
    """A dict of its own, from any mapping. `key` names the argument in the error."""
    if not isinstance(value, Mapping):
        raise InvalidSetup.of("not_a_table", key=key, value=shown(value))
    return dict(value)
