"""Actions as the engine takes them."""

from typing import Final, final

from passgo.core.offers import Offer


@final
class Verb:
    """A type of action."""

    def __init__(self, name: str) -> None:
        self.name = name


ROLL: Final = Verb("roll")
END_TURN: Final = Verb("end_turn")
BUY: Final = Verb("buy")
DECLINE: Final = Verb("decline")
BID: Final = Verb("bid")
PASS: Final = Verb("pass")
PAY_TAX: Final = Verb("pay_tax")
PAY_FINE: Final = Verb("pay_fine")
USE_JAIL_CARD: Final = Verb("use_jail_card")
PAY: Final = Verb("pay")
GO_BANKRUPT: Final = Verb("go_bankrupt")
KEEP_MORTGAGE: Final = Verb("keep_mortgage")
CHOOSE_SPACE: Final = Verb("choose_space")
GIVE_UP: Final = Verb("give_up")
BUILD: Final = Verb("build")
SELL_BUILDING: Final = Verb("sell_building")
SELL_GROUP: Final = Verb("sell_group")
MORTGAGE: Final = Verb("mortgage")
UNMORTGAGE: Final = Verb("unmortgage")
OFFER: Final = Verb("offer")
ACCEPT: Final = Verb("accept")
REJECT: Final = Verb("reject")
WITHDRAW: Final = Verb("withdraw")
CLAIM_RENT: Final = Verb("claim_rent")
RESIGN: Final = Verb("resign")
TIME_UP: Final = Verb("time_up")

# The two ways to pay a tax, as a move's number.
FLAT: Final = 0
PERCENT: Final = 1

CHANCE_FACE: Final = 0


@final
class Move:
    """`number` is the space, the bid, the offer's id or the way to pay, as the verb needs."""

    def __init__(self, verb: Verb, player: int, number: int = 0, keep: int = 0) -> None:
        self.verb = verb
        self.player = player
        self.number = number
        self.keep = keep
        self.dice: list[int] | None = None
        self.offer: Offer | None = None


def proposal(offer: Offer) -> Move:
    move = Move(OFFER, offer.player)
    move.offer = offer
    return move
