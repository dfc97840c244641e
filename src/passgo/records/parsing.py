"""Parsing a record a step at a time, since all of a long one would take ten times its size."""

import re
from array import array
from collections.abc import Iterator
from typing import Any

from passgo.errors import InvalidSetup
from passgo.files.decoding import NOT_JSON, decode, parse_json_text
from passgo.files.names import DEEPEST
from passgo.locales import Wording
from passgo.records.faults import expect
from passgo.records.sizes import LARGEST_RECORD, MOST_STEPS, MOST_VALUES, STRING, has_more_values

# These only find where a value ends, and leave its faults to the parser. None ever backtracks.
_FLAT = rf'[^"\[\]{{}}]++|{STRING}'
_SPACE = r"[ \t\n]*+"


def _nested(depth: int) -> str:
    inner = f"|{_nested(depth - 1)}" if depth > 1 else ""
    return rf"[\[{{](?>{_FLAT}{inner})*+[\]}}]"


_NESTED = _nested(2 * DEEPEST)
_STEPS = rf'(?i:" *+steps *+"){_SPACE}:{_SPACE}\['
_UP_TO_STEPS = re.compile(rf"{_SPACE}\{{(?>(?!{_STEPS})(?:{_FLAT}|{_NESTED}))*+{_STEPS}", re.DOTALL)
_STEP = re.compile(
    rf"{_SPACE}(?>{_NESTED}|{STRING}|[\w.+-]++){_SPACE}(?:,(?!{_SPACE}\])|(?=\]))", re.DOTALL
)
_END_OF_STEPS = re.compile(rf"{_SPACE}\]")


class RecordFile:
    """`heading` has every field, but not the steps that `steps` gives."""

    def __init__(self, raw: bytes) -> None:
        self._name = Wording().say("word.the_record")
        if len(raw) > LARGEST_RECORD:
            raise InvalidSetup.of("file_too_large", file=self._name, count=LARGEST_RECORD)
        try:
            self._text = decode(raw, self._name)
            self._starts = _starts_of_steps(self._text)
            heading = self._heading()
        except InvalidSetup as error:
            # The line of a fault helps only in what was a record before someone edited it.
            is_telling = error.code in {"key_twice", "record_too_large"}
            if not is_telling and b"commitment" not in raw.replace(b"\0", b""):
                raise InvalidSetup.of("not_a_record") from None
            raise
        if not isinstance(heading, dict):
            raise InvalidSetup.of("not_a_record")
        self.heading: dict[str, Any] = heading

    def steps(self) -> Iterator[Any]:
        for number in range(1, len(self._starts)):
            start, end = self._starts[number - 1 : number + 1]
            step = self._text[start:end].removesuffix(",")
            yield self._parsed("", 0, start, step)

    def _heading(self) -> Any:
        text, first, end = self._text, self._starts[0], self._starts[-1]
        is_broken = first > 0 and not _END_OF_STEPS.match(text, end)
        # Then the fault is in the next step, and the rest need not be read.
        after = text[end : end + MOST_VALUES // 2] if is_broken else text[end:]
        return self._parsed(text[:first], first, end, after)

    def _parsed(self, before: str, start: int, end: int, after: str) -> Any:
        """The text around a gap, which stands for that from `start` to `end`."""
        if has_more_values(before + after, MOST_VALUES):
            raise InvalidSetup.of("record_too_large", count=MOST_VALUES)
        try:
            return parse_json_text(before + after, self._name)
        except InvalidSetup as error:
            if error.code not in NOT_JSON:
                raise
        # Again with the gap left blank, so that the fault is told by its place in the file.
        lines = self._text.count("\n", start, end)
        last_line = max(start, self._text.rfind("\n", start, end) + 1)
        gap = ("\n" * lines).rjust(last_line - start).ljust(end - start)
        return parse_json_text(before + gap + after, self._name)


def _starts_of_steps(text: str) -> "array[int]":
    """And last, where the last step ends."""
    opening = _UP_TO_STEPS.match(text)
    starts = array("L", [opening.end() if opening else 0])
    while opening and (step := _STEP.match(text, starts[-1])):
        expect(len(starts) <= MOST_STEPS, "steps")
        starts.append(step.end())
    return starts
