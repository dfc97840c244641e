"""The two kinds of WebSocket frame that every step takes, as RFC 6455 lays them out in section 5.2.

Through websockets' general reader and writer, they cost a tenth of all that an action does.
"""

from collections.abc import Iterable
from struct import pack

from websockets.utils import apply_mask

_WHOLE_TEXT = 0x81
_MASKED = 0x80
# A length below the first of these stands in their place. They say that a longer one follows.
_IN_TWO_BYTES, _IN_EIGHT_BYTES = 126, 127
_CLIENTS_HEAD = 6


def framed(texts: Iterable[str]) -> bytes:
    """As a server sends them, each a message of its own."""
    parts: list[bytes] = []
    for content in map(str.encode, texts):
        size = len(content)
        if size < _IN_TWO_BYTES:
            parts += pack("!BB", _WHOLE_TEXT, size), content
        elif size < 2**16:
            parts += pack("!BBH", _WHOLE_TEXT, _IN_TWO_BYTES, size), content
        else:
            parts += pack("!BBQ", _WHOLE_TEXT, _IN_EIGHT_BYTES, size), content
    return b"".join(parts)


def count_short_frames(data: bytes) -> int:
    """Of what a client has sent. It is 0 unless all of the data is whole short frames."""
    count = end = 0
    while end + 1 < len(data) and 0 <= (size := data[end + 1] - _MASKED) < _IN_TWO_BYTES:
        count, end = count + 1, end + _CLIENTS_HEAD + size
    return count if end == len(data) else 0


def text_in(frame: bytes) -> bytes | None:
    """Of a client's short frame, if that is a whole message of text."""
    if frame[0] != _WHOLE_TEXT:
        return None
    return apply_mask(frame[_CLIENTS_HEAD:], frame[2:_CLIENTS_HEAD])
