"""Small tests of a JSON value's form, which combine into larger ones."""

import re
from collections.abc import Callable
from typing import Any

from passgo.api.conversion import LARGEST_NUMBER

Form = Callable[[Any], bool]
Parts = dict[str, Form]

MOST_ITEMS = 1000


def whole(most: int = LARGEST_NUMBER, least: int = 0) -> Form:
    return lambda value: type(value) is int and least <= value <= most


def among(numbers: set[int]) -> Form:
    return lambda value: type(value) is int and value in numbers


def word(words: str) -> Form:
    known = frozenset(words.split())
    return lambda value: type(value) is str and value in known


def either(first: Form, second: Form) -> Form:
    return lambda value: first(value) or second(value)


def maybe(form: Form) -> Form:
    return lambda value: value is None or form(value)


def each(form: Form, fewest: int = 0, most: int = MOST_ITEMS) -> Form:
    return lambda value: (
        type(value) is list and fewest <= len(value) <= most and all(map(form, value))
    )


def keyed(keys: Form, values: Form) -> Form:
    return lambda value: (
        type(value) is dict and all(keys(key) and values(value[key]) for key in value)
    )


def flag(value: object) -> bool:
    return type(value) is bool


def anything(_value: object) -> bool:
    return True


def digest(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch("[0-9a-f]{64}", value) is not None


class Fields:
    """The form of an object. A name that ends in `?` may be left out, and no other is allowed."""

    def __init__(self, forms: Parts) -> None:
        self._forms = {name.removesuffix("?"): form for name, form in forms.items()}
        self._needed = [name for name in forms if not name.endswith("?")]

    def __call__(self, value: object) -> bool:
        return isinstance(value, dict) and self.fault(value) is None

    def fault(self, value: dict[str, Any]) -> str | None:
        """The first field that is wrong, unknown or missing."""
        for name, part in value.items():
            if name not in self._forms or not self._forms[name](part):
                return name
        return next((name for name in self._needed if name not in value), None)
