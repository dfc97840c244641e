"""Who can pay or be paid, and the reasons that go with a sum."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.core.board import NOWHERE

# A payer, payee or owner is a seat, or one of these.
BANK: Final = -1
POT: Final = -2
EVERYONE: Final = -3


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Why:
    """The reason for a sum, and the numbers that it was worked out from."""

    def __init__(
        self, reason: str, space: i64 = NOWHERE, basis: str = "", count: i64 = 0, factor: i64 = 0
    ) -> None:
        self.reason = reason
        self.space = space
        self.basis = basis
        self.count = count
        self.factor = factor
        self.hotels: i64 = 0

    def describe(self) -> dict[str, Any]:
        fields: dict[str, Any] = {"reason": self.reason}
        if self.space != NOWHERE:
            fields["space"] = self.space
        if self.basis:
            fields.update(basis=self.basis, count=self.count)
        if self.factor:
            fields["factor"] = self.factor
        if self.basis == "repairs":
            fields["hotels"] = self.hotels
        return fields


UNSAID: Final = Why("")


def load_why(saved: dict[str, Any]) -> Why:
    why = Why(
        saved["reason"],
        saved.get("space", NOWHERE),
        saved.get("basis", ""),
        saved.get("count", 0),
        saved.get("factor", 0),
    )
    why.hotels = saved.get("hotels", 0)
    return why


def purse_name(purse: i64) -> object:
    """A payer or payee as events name it."""
    if purse >= 0:
        return purse
    return "pot" if purse == POT else "bank"


def seat_or_none(seat: i64) -> int | None:
    return seat if seat >= 0 else None
