"""Putting sums of money on a scale that suits the network."""

from math import log
from typing import Final

# An income is compared with this share of an average deed's price.
SMALL_INCOME: Final = 0.04


def squash(amount: float) -> float:
    return log(1.0 + amount) if amount >= 0.0 else -log(1.0 - amount)
