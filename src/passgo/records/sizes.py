"""How large a record may be, and so how much a game may hold. Each follows from the first."""

import re

from passgo.errors import InvalidSetup

MEBIBYTE = 1024 * 1024

LARGEST_RECORD = 64 * MEBIBYTE
LARGEST_EDITION = 2_000_000
"""As JSON, in a visitor's record. The owner may host and open any edition that can be read."""
# A server checks each of them whenever it loads a game. A built-in edition has about a thousand.
MOST_EDITION_VALUES = 60_000
# The edition, and room for the seats, the first position and the result.
_LARGEST_HEADING = LARGEST_EDITION + MEBIBYTE
# For the steps with which a host ends a game: some hundreds, of a few kilobytes at most.
_ROOM_TO_FINISH = 5 * MEBIBYTE
LONGEST_PLAY = LARGEST_RECORD - _LARGEST_HEADING - _ROOM_TO_FINISH
"""The bytes of steps at which a game is ended."""
# In the heading, or in one step. Each takes far more memory than its few characters.
MOST_VALUES = 800_000
# No step is shorter than this many bytes.
MOST_STEPS = LARGEST_RECORD // 48

STRING = r'"(?:[^"\\]++|\\.)*+"?+'
_ANY_STRING = re.compile(STRING, re.DOTALL)


def size_in_record(step: str) -> int:
    """With the comma that follows it."""
    return len(step.encode()) + 1


def check_edition_size(text: str) -> None:
    if len(text.encode(errors="replace")) > LARGEST_EDITION:
        raise InvalidSetup.of("edition_too_large", count=LARGEST_EDITION)
    if has_more_values(text, MOST_EDITION_VALUES):
        raise InvalidSetup.of("edition_too_crowded", count=MOST_EDITION_VALUES)


def has_more_values(text: str, most: int) -> bool:
    """Of JSON that has not been parsed. A value has at most two strings, its key and itself."""
    if len(text) <= most:
        return False
    return sum(map(_ANY_STRING.sub("", text, count=2 * most).count, "{[,")) > most
