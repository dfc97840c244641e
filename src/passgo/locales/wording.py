"""Formatting messages. The page's formatter does the same, and one fixture tests both."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = ("en", "sv")

_PLACEHOLDER = re.compile(r"\{([\w.]+)\}(\.?)")
_SEATS = frozenset({"player", "to", "from"})
_MONEY = frozenset({"amount", "cash", "cost", "gain", "per_hotel", "rent"})


@cache
def catalogue(language: str) -> dict[str, Any]:
    """A language's messages, which its folder keeps in one file per topic."""
    messages: dict[str, Any] = {}
    for topic in sorted(Path(__file__).with_name(language).glob("*.json")):
        messages |= json.loads(topic.read_text(encoding="utf-8"))
    return messages


def fill(template: str, values: Mapping[str, str]) -> str:
    """Replace each `{name}` once, so that braces in a value stay as they are."""

    def replacement(found: re.Match[str]) -> str:
        value = values.get(found[1])
        if value is None:
            return found[0]
        # "Gimme! Gimme! Gimme!" ends a sentence by itself.
        return value if value.endswith("!") else value + found[2]

    return _PLACEHOLDER.sub(replacement, template)


class Wording:
    """Sentences in one language. A parameter's name says whether it is a seat, a space or money."""

    def __init__(
        self,
        language: str = "en",
        edition: Mapping[str, Any] | None = None,
        names: Sequence[str] = (),
    ) -> None:
        self.language = language
        self.edition = edition
        self.names = names

    def say(self, key: str, params: Mapping[str, Any] | None = None) -> str:
        message, params = catalogue(self.language)[key], params or {}
        if isinstance(message, dict):
            message = message["one" if params.get("count") == 1 else "other"]
        wanted = [name for name, _ in _PLACEHOLDER.findall(message)]
        values = {name: self._word(name) for name in wanted if "." in name and self.edition}
        values |= {name: self._value(name, params[name]) for name in wanted if name in params}
        return fill(message, values)

    def text(self, text: Mapping[str, str]) -> str:
        """An edition's text in this language, or else in English, or else in any it has."""
        return text.get(self.language) or text.get("en") or next(iter(text.values()))

    def number(self, number: int) -> str:
        return f"{number:,}".replace(",", catalogue(self.language)["number.thousands"])

    def _word(self, name: str) -> str:
        """`{house.a}` is the edition's house with its article, and `{House.a}` begins a line."""
        assert self.edition is not None
        noun, form = name.lower().split(".")
        word = self.text(self.edition["words"][noun][form])
        return word[:1].upper() + word[1:] if name[0].isupper() else word

    def _value(self, name: str, value: Any) -> str:
        if name in _SEATS:
            return self._seat(value)
        if self.edition is None:
            return self.number(value) if isinstance(value, int) else str(value)
        if name in _MONEY:
            money = self.edition["money"]
            sign = "−" if value < 0 else ""
            return f"{sign}{money['prefix']}{self.number(abs(value))}{money['suffix']}"
        if name == "lot" and isinstance(value, str):
            return self._word(f"{value}.a")
        if name in {"space", "lot", "group", "deck"}:
            part = "spaces" if name == "lot" else f"{name}s"
            return self.text(self.edition[part][str(value)]["name"])
        return self.number(value) if isinstance(value, int) else str(value)

    def _seat(self, seat: int | str | None) -> str:
        if isinstance(seat, int):
            return self.names[seat] if 0 <= seat < len(self.names) else str(seat)
        return self._word("pot.the") if seat == "pot" else self.say("word.bank")
