"""Questions and numbered choices, as plain lines: no colour, no cursor movement, no default."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import TextIO, TypeVar

from passgo.files.typed import typed_number
from passgo.terminal.keyboard import Keyboard
from passgo.terminal.screen import Leaving, Screen
from passgo.terminal.words import Words

T = TypeVar("T")

POLL_SECONDS = 0.1
# An answer that comes sooner than this after the choices changed was meant for the old ones.
REACTION_SECONDS = 0.8


class Console:
    def __init__(self, keyboard: Keyboard, output: TextIO, words: Words) -> None:
        self.words = words
        self.is_live = keyboard.is_live
        self._keyboard = keyboard
        self._screen = Screen(output)
        self._is_prompting = False
        self._was_interrupted = False

    def write(self, *lines: str) -> None:
        if self._is_prompting and lines:
            self._is_prompting = False
            lines = ("", *lines) if lines[0] else lines
        for line in lines:
            self._screen.write_line(line)

    def read(self, is_outdated: Callable[[], bool] = lambda: False) -> str | None:
        """A line, or None if the question went out of date first."""
        is_sudden = self._was_interrupted and self.is_live
        self._was_interrupted = False
        self._keyboard.forget()
        asked = time.monotonic()
        while True:
            if not self._is_prompting:
                self._is_prompting = True
                self._screen.write("> ")
            line = self._keyboard.line(POLL_SECONDS)
            if line is None:
                if is_outdated():
                    self._was_interrupted = True
                    return None
                continue
            if not line:
                raise Leaving
            self._is_prompting = False
            if not self.is_live:
                self.write(line.strip())
            if not is_sudden or time.monotonic() - asked > REACTION_SECONDS:
                return line.strip().lstrip("\ufeff")
            self.write(self.words.say("terminal.too_soon"))

    def list(self, labels: Mapping[int, str]) -> None:
        self.write(*(f"{number}. {label}" for number, label in labels.items()))

    def pick(self, question: str, options: Sequence[tuple[str, T]], back: str = "") -> T | None:
        """The value that goes with the chosen label, or None for 0, which is named `back`."""
        labels = {number: label for number, (label, _) in enumerate(options, 1)}
        number = self.pick_number(question, labels, back)
        return options[number - 1][1] if number else None

    def pick_number(self, question: str, labels: Mapping[int, str], back: str = "") -> int:
        """One of the labels' numbers, or 0."""
        choices = {**labels, 0: back or self.words.say("terminal.back")}
        while True:
            self.write("", question)
            self.list(choices)
            number = listed_number(self._answer())
            if number is not None and number in choices:
                return number
            self.write(self.words.say("terminal.not_listed"))

    def confirm(self, question: str, yes: str) -> bool:
        """The yes is second, so that a 1 pressed out of habit does not give it."""
        options = [(self.words.say("page.not_now"), False), (yes, True)]
        return bool(self.pick(question, options))

    def number(self, question: str, least: int, most: int, units: Sequence[str] = ()) -> int | None:
        """None for an empty line. A sum of money may be typed with one of its `units`."""
        limits = {"least": least, "most": most}
        while True:
            self.write(f"{question} {self.words.say('terminal.number', limits)}")
            if not (answer := self._answer()):
                return None
            number = typed_number(answer, units)
            if number is not None and least <= number <= most:
                return number
            if number is None:
                self.write(self.words.say("terminal.not_a_number"))
            else:
                self.write(
                    self.words.say("terminal.too_low" if number < least else "terminal.too_high")
                )

    def _answer(self) -> str:
        answer = self.read() or ""
        if self.words.command(answer) == "quit":
            raise Leaving
        return answer


def listed_number(answer: str) -> int | None:
    digits = answer.removesuffix(".")
    return int(digits) if digits.isdecimal() and len(digits) < 12 else None
