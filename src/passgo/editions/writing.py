"""An edition as TOML: the whole of it, or a commented file that extends it."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

from passgo.editions.edition import Edition
from passgo.locales import Wording

WIDTH = 98


def whole(edition: Edition, words: Wording) -> str:
    """It stands alone, and reads back as the same edition."""
    data = edition.data
    first: tuple[str, ...] = ("family", "name", "blurb", "size", "die")
    plain = {key: data[key] for key in first if key in data}
    lines = [*_comment(words.say("edition.whole", {})), "", *_pairs(plain)]
    for key in ("sources", "money", "stock", "look"):
        lines += ["", f"[{key}]", *_pairs(data[key])]
    for token in data["tokens"]:
        lines += ["", "[[tokens]]", *_pairs(token)]
    for key in ("words", "groups", "spaces", "decks"):
        lines += _tables(key, data[key])
    return "\n".join(lines) + "\n"


def starter(base: Edition, name: str, words: Wording) -> str:
    """Every example gives the value that it has already, so that any may be uncommented."""
    data = base.data
    lines = [*_comment(words.say("edition.new.intro", {"name": base.ref})), ""]
    lines += _pairs({"extends": base.ref, "name": name})

    def section(topic: str, examples: Mapping[str, Any]) -> None:
        lines.extend(["", *_comment(words.say(f"edition.new.{topic}", {"name": base.ref}))])
        lines.extend(f"# {key} = {_value(value)}" for key, value in examples.items())

    def under(path: str, part: Mapping[str, Any], *keys: str) -> dict[str, Any]:
        return {f"{path}.{key}": part[key] for key in keys or part if key in part}

    section("names", {f"spaces.{n}.name": space["name"] for n, space in data["spaces"].items()})
    section("prices", under("spaces.1", data["spaces"]["1"], "price", "rents"))
    section("money", under("money", data["money"], "prefix", "suffix", "starting_cash", "salary"))
    section("stock", under("stock", data["stock"]))
    colours = under("groups.brown", data["groups"]["brown"], "name", "colour")
    section("colours", under("look", data["look"]) | colours)
    card = data["decks"]["chance"]["cards"]["advance_go"]
    section("cards", under("decks.chance.cards.advance_go", card))
    section("tokens", {"tokens": data["tokens"][:2]})
    section("size", {"size": data["size"]})
    section("sources", {"blurb": data["blurb"]} | under("sources", data["sources"]))
    return "\n".join(lines) + "\n"


def _comment(text: str) -> list[str]:
    return [f"## {line}" for line in textwrap.wrap(text, WIDTH, break_on_hyphens=False)]


def _tables(path: str, parts: Mapping[str, Any]) -> Iterator[str]:
    if not parts:
        yield from ["", f"[{path}]"]
    for name, part in parts.items():
        own = {key: value for key, value in part.items() if key != "cards"}
        yield from ["", f"[{path}.{_key(name)}]", *_pairs(own)]
        if "cards" in part:
            yield from _tables(f"{path}.{_key(name)}.cards", part["cards"])


def _pairs(table: Mapping[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        line = f"{_key(key)} = {_value(value)}"
        if isinstance(value, dict) and len(value) > 1 and len(line) > WIDTH:
            yield from (f"{_key(key)}.{inner}" for inner in _pairs(value))
        else:
            yield line


def _key(key: str) -> str:
    return key if re.fullmatch("[a-z0-9_]+", key) else _value(key)


def _value(value: Any) -> str:
    """An edition's text has no control characters, so JSON's strings are TOML's too."""
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    if not isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    if list(value) == ["en"]:
        return _value(value["en"])
    return f"{{ {', '.join(f'{_key(key)} = {_value(part)}' for key, part in value.items())} }}"
