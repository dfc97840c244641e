"""JSON as it is stored and sent."""

import json
from typing import Any

from passgo.server.refusals import Refused


def encode(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def decode(text: str | bytes) -> Any:
    """For text from a client."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Refused.of("not_json") from None
