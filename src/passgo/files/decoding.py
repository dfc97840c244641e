"""From bytes to data: any Unicode encoding, any line ends, and no deeper than a stated limit."""

import json
import re
import tomllib
import unicodedata
from typing import Any

from passgo.errors import InvalidSetup, shown
from passgo.files.names import DEEPEST
from passgo.files.nesting import check_depth, load_json
from passgo.locales import Wording

_TOML_TEXT = re.compile(
    r'''#.*|"""(?:\\[\s\S]|[^\\])*?(?:"""|\\?\Z)|'{3}[\s\S]*?(?:'{3}|\Z)'''
    r"""|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?"""
)
# Spaces that a word processor or a web page leaves, and that look like ordinary ones.
_ODD_SPACE = re.compile(rf"({_TOML_TEXT.pattern})|[\u00a0\u2000-\u200b\u202f\u3000]")
_DEEP_KEY = re.compile(rf"(?:\.[^.=,\n]*+){{{DEEPEST}}}")
# Accents are among these. Putting a run of them in order takes the square of its length.
_LONG_RUN = re.compile(r"([^\w\x00-\x7f]{32})")
# The parser says little about these. Each pattern is tried on the line that it refused.
_USUAL_MISTAKES = {
    "code_fence": re.compile(r"^\s*```"),
    "curly_quotes": re.compile(r'=\s*[“”„‘’]|^[^"]*"[^"]*[“”]\s*$'),
    "colour_unquoted": re.compile(r'^[^"=]*=\s*#[0-9a-fA-F]{6}\b'),
    "number_decorated": re.compile(
        r'^[^"=]*=\s*(?:[$£€]\s?\d[\d,. ]*+|\d+(?:[, ]\d+)+|\d+ ?(?:kr|[%$£€]))\s*$'
    ),
    "text_unquoted": re.compile(r"""^[^"=]*=\s*(?!true\b|false\b)[^\W\d][^"=]*$"""),
}
# Each is tried where the parser stopped.
_JSON_MISTAKES = {"code_fence": re.compile("```"), "curly_quotes": re.compile("[“”„‘’]")}
_JSON_COMMENT = re.compile(r"//|/\*|#")
_LAST_COMMA = re.compile(r",\s*+[\]}]")
NOT_JSON = frozenset({"file_not_json", *_JSON_MISTAKES})


def decode(raw: bytes, file: str) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a mark. An older code page cannot be told."""
    encoding = json.detect_encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding, errors="replace")
        raise InvalidSetup.of("not_unicode", file=file, number=before.count("\n") + 1) from None
    lines = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    pieces = [lines] if lines.isascii() else _LONG_RUN.split(lines)
    return "".join(unicodedata.normalize("NFC", piece) for piece in pieces)


def python_source(raw: bytes, file: str) -> bytes | str:
    """For `compile`, which reads all that Python does, but not the UTF-16 that Windows writes."""
    return decode(raw, file) if b"\0" in raw else raw


def parse_toml(raw: bytes, file: str) -> dict[str, Any]:
    text = _ODD_SPACE.sub(lambda found: found[1] or " ", decode(raw, file))
    # The parser's time and memory grow with the square of a dotted key's length.
    if _DEEP_KEY.search(_TOML_TEXT.sub("", text)):
        raise _too_deep(file)
    try:
        data = tomllib.loads(text)
        check_depth(data, DEEPEST)
    except RecursionError:
        raise _too_deep(file) from None
    except ValueError as error:
        raise _not_toml(text, file, str(error)) from None
    return data


def parse_json(raw: bytes, file: str) -> Any:
    return parse_json_text(decode(raw, file), file)


def parse_json_text(text: str, file: str) -> Any:
    try:
        data = load_json(text, object_pairs_hook=_each_key_once)
        check_depth(data, DEEPEST)
    except RecursionError:
        raise _too_deep(file) from None
    except ValueError as error:
        raise _not_json(file, error) from None
    return data


def _not_json(file: str, error: ValueError) -> InvalidSetup:
    cause = shown(str(error))
    if isinstance(error, json.JSONDecodeError):
        for code, mistake in _JSON_MISTAKES.items():
            if mistake.match(error.doc, error.pos):
                return InvalidSetup.of(code, file=file, number=error.lineno)
        if slip := _json_slip(error.doc, error.pos):
            cause = Wording().say(slip, {"cause": cause})
    return InvalidSetup.of("file_not_json", file=file, cause=cause)


def _json_slip(text: str, at: int) -> str | None:
    """What other languages allow. The parser stops at such a comma, or before 3.13 just after."""
    if _JSON_COMMENT.match(text, at):
        return "json.comment"
    comma = text.rfind(",", 0, at + 1)
    last = _LAST_COMMA.match(text, max(comma, 0))
    return "json.last_comma" if last and at < last.end() else None


def _not_toml(text: str, file: str, cause: str) -> InvalidSetup:
    lines, place = text.split("\n"), re.search(r"\(at line (\d+)", cause)
    number = int(place[1]) if place else len(lines)
    if "overwrite a value" in cause or "twice" in cause or "Duplicate" in cause:
        return InvalidSetup.of("set_twice", file=file, number=number)
    for code, mistake in _USUAL_MISTAKES.items():
        if mistake.search(lines[number - 1]):
            return InvalidSetup.of(code, file=file, number=number)
    cause = cause.replace("at end of document", f"at line {number}")
    return InvalidSetup.of("not_toml", file=file, cause=shown(cause))


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Otherwise the last would silently win, as when two players are given the same deed."""
    table = dict(pairs)
    if len(table) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise InvalidSetup.of("key_twice", key=shown(key))
            seen.add(key)
    return table


def _too_deep(file: str) -> InvalidSetup:
    return InvalidSetup.of("file_too_deep", file=file, count=DEEPEST)
