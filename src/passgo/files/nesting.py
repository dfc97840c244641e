"""Parsing JSON that may be nested without end."""

import json
import re
from typing import Any

# More than any format allows, and far less than a browser's stack holds.
MOST_LEVELS = 100

_NESTS = (dict, list)
_NEXT_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+")*+([\[\]{}])', re.DOTALL)


def load_json(text: str | bytes, **options: Any) -> Any:
    """As `json.loads`, whose own `RecursionError` comes too late under Pyodide to save Python."""
    if isinstance(text, bytes):
        text = text.decode(json.detect_encoding(text), "surrogatepass")
    if text.count("[") + text.count("{") > MOST_LEVELS:
        _check_levels(text)
    return json.loads(text, **options)


def check_depth(value: object, deepest: int) -> None:
    """Of parsed data. It too raises `RecursionError`."""
    if not isinstance(value, _NESTS):
        return
    if deepest == 0:
        raise RecursionError
    for part in value.values() if isinstance(value, dict) else value:
        if isinstance(part, _NESTS):
            check_depth(part, deepest - 1)


def _check_levels(text: str) -> None:
    """Of the first value, since the parser goes no further."""
    level = end = 0
    while bracket := _NEXT_BRACKET.match(text, end):
        level, end = level + (1 if bracket[1] in "[{" else -1), bracket.end()
        if level > MOST_LEVELS:
            raise RecursionError
        if level <= 0:
            return
