"""An edition as TOML: the whole of it, or a commented file that extends it."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import groupby
from operator import getitem
from typing import Any

from passgo.editions.changes import changes
from passgo.editions.checking import judge
from passgo.editions.coherence import FEWEST_SPACES
from passgo.editions.edition import Edition
from passgo.editions.loader import built_in
from passgo.editions.reading import BUILT_IN, FORMAT, layers_in
from passgo.errors import shown
from passgo.locales import Wording

WIDTH = 98


def whole(edition: Edition, words: Wording) -> str:
    """It stands alone, and reads back as the same edition."""
    data = edition.data
    first: tuple[str, ...] = ("family", "name", "blurb", "size", "die", "bot_names")
    plain = {"format": FORMAT} | {key: data[key] for key in first if key in data}
    lines = [*_comment(words.say("edition.whole")), "", *_pairs(plain)]
    for key in ("sources", "money", "stock", "look"):
        lines += ["", f"[{key}]", *_pairs(data[key])]
    for token in data["tokens"]:
        lines += ["", "[[tokens]]", *_pairs(token)]
    for key in ("words", "groups", "spaces", "decks"):
        lines += _tables(key, data[key])
    return "\n".join(lines)


def starter(base: Edition, extends: str, name: str, words: Wording) -> str:
    """Every example gives the value that it has already, so that any may be uncommented."""
    data = base.data
    lines = [*_comment(words.say("edition.new.intro", {"name": shown(base.ref)})), ""]
    lines += _pairs({"format": FORMAT, "extends": extends, "name": name})

    def section(topic: str, examples: Mapping[str, Any], **params: int) -> None:
        lines.extend(["", *_comment(words.say(f"edition.new.{topic}", params))])
        for key, value in examples.items():
            if key == "tokens":
                lines.extend(["# tokens = [", *(f"#   {_value(one)}," for one in value), "# ]"])
            else:
                lines.append(f"# {key} = {_value(value)}")

    def under(path: tuple[str, ...], *keys: str) -> dict[str, Any]:
        """These keys of a table, or else all of them."""
        part, prefix = reduce(getitem, path, data), ".".join(map(_key, path))
        return {f"{prefix}.{key}": part[key] for key in keys or part if key in part}

    spaces = [data["spaces"][str(number)] for number in range(data["size"])]
    section("names", {f"spaces.{n}.name": space["name"] for n, space in enumerate(spaces)})
    for number in [n for n, space in enumerate(spaces) if "caption" in space][:1]:
        section("captions", under(("spaces", str(number)), "picture", "caption"))
    colours = under(("look",))
    for deed in base.board.deeds[:1]:
        topic = "prices" if deed.rents else "party_prices"
        section(topic, under(("spaces", str(deed.index)), "price", "rents"))
        colours |= under(("groups", deed.group.name), "name", "colour")
    figures = ("prefix", "suffix", "starting_cash", "starting_cash_for_two", "salary", "fine")
    section("money", under(("money",), *figures))
    section("stock", under(("stock",)))
    if "die" in data:
        section("die", {"die": data["die"]})
    section("colours", colours)
    for deck in list(data["decks"])[:1]:
        first = next(iter(data["decks"][deck]["cards"]))
        section("cards", under(("decks", deck, "cards", first)))
    section("tokens", {"tokens": data["tokens"]})
    if "bot_names" in data:
        section("bots", {"bot_names": data["bot_names"]})
    section("size", {"size": data["size"]}, least=FEWEST_SPACES[data["family"]])
    section("sources", {"blurb": data["blurb"]} | under(("sources",)))
    return "\n".join(lines)


def extension(base: Edition, extends: str, data: dict[str, Any], comment: str) -> str:
    """A file that extends `base` into `data`, with a line for each change."""
    lines = [*_comment(comment), "", *_pairs({"format": FORMAT, "extends": extends})]
    for _, related in groupby(changes(base.data, data), lambda change: change[0][:1]):
        lines += ["", *(f"{'.'.join(map(_key, path))} = {_value(new)}" for path, new in related)]
    return "\n".join(lines)


def shortest(edition: Edition, words: Wording) -> str:
    """It extends the built-in edition that is most like it, or else it stands alone."""
    kin = [base for base in map(built_in, BUILT_IN) if base.file.family == edition.file.family]
    texts = (
        extension(base, base.ref, edition.data, words.say("edition.changes", {"name": base.ref}))
        for base in kin
    )
    for text in sorted(texts, key=len):
        # A few things cannot be said as a change, such as that a borrowed title has no caption.
        verdict = judge(layers_in(text.encode(), edition.ref))
        if not verdict.faults and verdict.file == edition.file:
            return text
    return whole(edition, words)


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
