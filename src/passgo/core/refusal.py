"""The engine's way of saying no."""

from typing import final

from mypy_extensions import i64, mypyc_attr


@mypyc_attr(acyclic=True)
class Refusal:
    """A code and its parameters. The catalogues turn them into a sentence."""

    def __init__(self, code: str, params: dict[str, object] | None = None) -> None:
        self.code = code
        self._params = params

    @property
    def params(self) -> dict[str, object]:
        return self._params or {}


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class TooLittleCash(Refusal):
    """Listing a seat's moves meets this one all the time, and never reads its parameters."""

    def __init__(self, seat: i64, amount: i64, cash: i64) -> None:
        super().__init__("not_enough_cash")
        self._seat = seat
        self._amount = amount
        self._cash = cash

    @property
    def params(self) -> dict[str, object]:
        return {"player": self._seat, "amount": self._amount, "cash": self._cash}
