"""Names that the program looks up, whatever their letter case, spaces or Unicode form."""

import re
import unicodedata
from collections.abc import Container, Iterable
from functools import lru_cache
from typing import Any

from passgo.errors import InvalidSetup, shown

LONGEST_NAME = 200
DEEPEST = 16

_GAPS = re.compile(r"[\s\u200b\ufeff_-]+")


def plain(name: str) -> str:
    """`Light Blue`, `light-blue` and `light_blue` are one name, and so are `07` and `7`."""
    return _plain(name) if len(name) <= LONGEST_NAME else name


@lru_cache(maxsize=4096)
def _plain(name: str) -> str:
    folded = unicodedata.normalize("NFC", unicodedata.normalize("NFKC", name).lower()).strip()
    if re.fullmatch("-?[0-9]+", folded):
        return str(int(folded))
    return "_".join(_GAPS.sub(" ", folded).split()) or name


def look_up(name: object, known: Iterable[str]) -> str | None:
    """The known name that is meant, in its own spelling."""
    if not isinstance(name, str):
        return None
    alike = sorted(other for other in known if plain(other) == plain(name))
    if name in alike:
        return name
    if len(alike) > 1:
        raise InvalidSetup.of("ambiguous_name", name=shown(name), choices=shown(", ".join(alike)))
    return alike[0] if alike else None


class Tidier:
    """Makes plain every key, and the text under the keys in `naming`. Other text is left alone.

    `clashes` gathers the keys that were given twice, in different spellings.
    """

    def __init__(self, naming: Container[str]) -> None:
        self._naming = naming
        self.clashes: list[InvalidSetup] = []

    def tidy(self, value: Any, path: tuple[Any, ...] = (), is_name: bool = False) -> Any:
        if isinstance(value, str):
            return plain(value) if is_name else value
        if len(path) > DEEPEST:
            return value
        if isinstance(value, list | tuple):
            return [self.tidy(part, (*path, n), is_name) for n, part in enumerate(value)]
        if not isinstance(value, dict):
            return value
        table: dict[Any, Any] = {}
        for spelling, part in value.items():
            key = plain(spelling) if isinstance(spelling, str) else spelling
            # A list in a table of names, such as a deck's cards, holds names too.
            names = key in self._naming or (is_name and isinstance(part, list | tuple))
            self._put(table, key, self.tidy(part, (*path, key), names), path)
        return table

    def _put(self, table: dict[Any, Any], key: Any, value: Any, path: tuple[Any, ...]) -> None:
        """`[Spaces.1]` and `[spaces.3]` fill one table, but no value may be given twice."""
        if key not in table:
            table[key] = value
        elif isinstance(table[key], dict) and isinstance(value, dict) and len(path) <= DEEPEST:
            for inner, part in value.items():
                self._put(table[key], inner, part, (*path, key))
        else:
            where = shown(".".join(map(shown, (*path, key))))
            self.clashes.append(InvalidSetup.of("key_twice", key=where))


def tidied(value: Any, naming: Container[str], *path: str) -> Any:
    """For a reader that stops at the first fault. `path` names the whole in a message."""
    tidier = Tidier(naming)
    tidy = tidier.tidy(value, path)
    if tidier.clashes:
        raise tidier.clashes[0]
    return tidy
