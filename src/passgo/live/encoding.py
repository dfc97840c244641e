"""JSON as it is stored and sent."""

import json
import sys
from typing import Any, NoReturn

from passgo.errors import InvalidSetup, shown
from passgo.errors.shapes import S, read
from passgo.files.nesting import check_depth, load_json
from passgo.live.refusals import Refused

if sys.platform == "emscripten":
    # A quarter as fast, but it spares the static site's visitors a download.
    from pydantic_core import PydanticSerializationError as JSONEncodeError
    from pydantic_core import to_json as dumps
else:
    from orjson import JSONEncodeError, dumps

# Far below the depth at which Python could read a value and then fail to store or load it.
DEEPEST = 32


def encode(value: object) -> str:
    try:
        return dumps(value).decode()
    except JSONEncodeError:
        # Many times slower, but it can write half a surrogate pair, and a number of any size.
        return json.dumps(value, separators=(",", ":"))


def shaped(text: str | bytes, shape: type[S]) -> S:
    """A client's text, read as a request."""
    data = decode(text)
    if not isinstance(data, dict):
        raise InvalidSetup.of("not_a_table", key="body", value=shown(data))
    return read(shape, data, "")


def decode(text: str | bytes) -> Any:
    try:
        value = load_json(text, parse_constant=_refuse_constant)
        check_depth(value, DEEPEST)
    except ValueError:
        raise Refused.of("not_json") from None
    except RecursionError:
        raise Refused.of("nested_too_deep", count=DEEPEST) from None
    return value


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)
