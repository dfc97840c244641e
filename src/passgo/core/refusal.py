"""The engine's way of saying no."""

from typing import final


@final
class Refusal:
    """A code and its parameters. The catalogues turn them into a sentence."""

    def __init__(self, code: str, params: dict[str, object] | None = None) -> None:
        self.code = code
        self.params: dict[str, object] = {} if params is None else params
