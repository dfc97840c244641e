"""Rewrite the files that come from `passgo.protocol`: `make generated`."""

import json
import re
import tempfile
from pathlib import Path
from typing import Any

from build_support import ROOT, deno
from passgo.api.seats import FEWEST_PLAYERS
from passgo.editions import coherence, pictures
from passgo.editions.schema import LONGEST_NAME, MOST_CARDS, MOST_DECKS, MOST_SPACES, MOST_TOKENS
from passgo.errors.shapes import MOST_CASH, MOST_MONEY
from passgo.protocol.boards import MOST_BOARDS
from passgo.protocol.chat import LONGEST_LINE
from passgo.protocol.events import EVENTS, Why
from passgo.protocol.operations import OPERATIONS, Operation
from passgo.protocol.rules import HOUSE_RULES, MOST_MINUTES, VARIANTS
from passgo.protocol.schemas import REFERENCE, schemas

COMMAND = "make generated"
TYPES = ROOT / "web/game/protocol.ts"
EVENTS_PAGE = ROOT / "docs/events.md"

_HEADING = f"/** What a host sends and takes. `{COMMAND}` writes this file. */\n\n"
_COMPILE = """
import { compile } from "json-schema-to-typescript";
const options = {
  additionalProperties: false, bannerComment: "", format: false, ignoreMinAndMaxItems: true,
};
console.log(await compile(JSON.parse(Deno.readTextFileSync(Deno.args[0])), "All", options));
"""
_TIDYING = {
    r"export type All =[\w\s|()]*?\n(?=\s*(export|/\*\*))": "",
    # The bounds of a list, and then any comment that had nothing else.
    r"( *\*\s*\n)? *\* @m..Items \d+\n": "",
    r"/\*\*\n *\*/\n": "",
    r"/\*\*\n *\* (.*)\n *\*/": r"/** \1 */",
    r"\{\s*\[k: string\]: unknown;?\s*\}": "object",
    r"(?<=: )\{\s*\[k: string\]: ([\w\[\]]+);?\s*\}": r"Record<string, \1>",
}
_TABLE_HEAD = "| Type | Tells that | Fields | Fold |\n|---|---|---|---|\n"


def contents() -> dict[Path, str]:
    """What each file should hold."""
    declared = schemas()
    return {TYPES: _typescript(declared), EVENTS_PAGE: _events_page(declared)}


def _typescript(declared: dict[str, Any]) -> str:
    # The compiler writes only what its root refers to.
    every = [{"$ref": REFERENCE.format(model=name)} for name in declared]
    root = {"anyOf": every, "components": {"schemas": declared}}
    with tempfile.TemporaryDirectory() as scratch:
        schema, types = Path(scratch, "schema.json"), Path(scratch, "types.ts")
        schema.write_text(json.dumps(root), encoding="utf-8")
        text = deno.run("eval", _COMPILE, str(schema))
        for pattern, replacement in _TIDYING.items():
            text = re.sub(pattern, replacement, text)
        types.write_text(_HEADING + text + _operations() + _constants(), encoding="utf-8")
        deno.run("fmt", "--no-config", "--line-width=100", str(types))
        return types.read_text(encoding="utf-8")


def _operations() -> str:
    def body(operation: Operation) -> str:
        if operation.body is not None:
            return operation.body.__name__
        return "object" if operation.takes_file else "undefined"

    fields = "".join(
        f"{name}: {{ body: {body(each)}; answer: {each.answer.__name__} }};\n"
        for name, each in OPERATIONS.items()
    )
    return f"export interface Operations {{\n{fields}}}\n"


def _constants() -> str:
    constants = {
        "ROUTES": {name: [each.method, each.path] for name, each in OPERATIONS.items()},
        "VARIANTS": VARIANTS,
        "HOUSE_RULES": [
            rule._asdict() | {"least": rule.least, "needs": rule.needs} for rule in HOUSE_RULES
        ],
        "MOST_MINUTES": MOST_MINUTES,
        "SPACE_KEYS": coherence.SPACE_KEYS,
        "CARD_KEYS": coherence.CARD_KEYS,
        "FEWEST_SPACES": coherence.FEWEST_SPACES,
        "STOCK_KEYS": coherence.STOCK_KEYS,
        "PICTURES": pictures.PICTURES,
        "MOST": {
            "spaces": MOST_SPACES,
            "cards": MOST_CARDS,
            "decks": MOST_DECKS,
            "tokens": MOST_TOKENS,
            "boards": MOST_BOARDS,
            "money": MOST_MONEY,
            "cash": MOST_CASH,
        },
        "LONGEST": {"name": LONGEST_NAME, "line": LONGEST_LINE},
        "FEWEST_PLAYERS": FEWEST_PLAYERS,
    }
    return "".join(
        f"export const {name} = {json.dumps(value)} as const;\n"
        for name, value in constants.items()
    )


def _events_page(declared: dict[str, Any]) -> str:
    """The page as it is, with its table of events written anew."""
    before, rest = EVENTS_PAGE.read_text(encoding="utf-8").split(_TABLE_HEAD)
    rows = "".join(_row(name, declared[kind.__name__]) for name, kind in EVENTS.items())
    return before + _TABLE_HEAD + rows + re.sub(r"\A(\|.*\n)*", "", rest)


def _row(name: str, schema: dict[str, Any]) -> str:
    told, _, fold = " ".join(schema["description"].split()).partition(" Fold: ")
    fields, why = schema["properties"], Why.__annotations__.keys()
    has_why = why <= fields.keys()
    cells = [
        _field(each, fields[each])
        for each in fields
        if each != "type" and not (has_why and each in why)
    ]
    cells += ["[why](#why-a-sum-is-paid)"] * has_why
    return f"| `{name}` | {_phrase(told)} | {'; '.join(cells)} | {_phrase(fold) or '–'} |\n"


def _field(name: str, schema: dict[str, Any]) -> str:
    meaning = f" ({_phrase(schema['description'])})" if "description" in schema else ""
    choices = ", ".join(f"`{choice}`" for choice in schema.get("enum", ()))
    return f"`{name}`{meaning}{choices and f': {choices}'}"


def _phrase(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:].removesuffix(".")


if __name__ == "__main__":
    for path, text in contents().items():
        path.write_text(text, encoding="utf-8", newline="\n")
