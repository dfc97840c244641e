"""Errors carry a code and parameters for programs, and an English sentence for people."""

from typing import Any, Self

from passgo.locales import Wording


class PassgoError(Exception):
    """Something that passgo refused. `code` and `params` say what, in any language."""

    def __init__(self, message: str, code: str, params: dict[str, Any]) -> None:
        super().__init__(message, code, params)
        self.message = message
        self.code = code
        self.params = params

    @classmethod
    def of(cls, code: str, wording: Wording | None = None, /, **params: Any) -> Self:
        """The error for a code, worded from the catalogue."""
        return cls((wording or Wording()).say(f"refusal.{code}", params), code, params)

    def __str__(self) -> str:
        return self.message

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.args == self.args

    def __hash__(self) -> int:
        return hash((type(self), self.message))


class IllegalAction(PassgoError):
    """The action is malformed, or the rules forbid it now. The game is as it was."""


class InvalidSetup(PassgoError):
    """The edition, rules, players, position or snapshot cannot make a game."""


def with_advice(error: InvalidSetup, key: str, **params: Any) -> InvalidSetup:
    """The same refusal to a program, and one more sentence for a person."""
    return InvalidSetup(f"{error.message} {Wording().say(key, params)}", error.code, error.params)
