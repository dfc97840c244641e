"""Actions as the engine takes them."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.core.offers import Offer

VERBS: Final[list["Verb"]] = []


@final
class Verb:
    """A type of action.

    The referee sees to a `shared` one, alike in both families, and the rulebook to the others.
    One that `manages` names a deed of the player's own. One that is `direct` is no side action.
    """

    def __init__(
        self, name: str, *, shared: bool = False, manages: bool = False, direct: bool = False
    ) -> None:
        self.name = name
        self.shared = shared
        self.manages = manages
        self.direct = direct
        self.index: i64 = len(VERBS)
        VERBS.append(self)


ROLL: Final = Verb("roll", direct=True)
END_TURN: Final = Verb("end_turn", direct=True)
BUY: Final = Verb("buy", direct=True)
DECLINE: Final = Verb("decline")
BID: Final = Verb("bid", direct=True)
PASS: Final = Verb("pass", direct=True)
PAY_TAX: Final = Verb("pay_tax")
PAY_FINE: Final = Verb("pay_fine")
USE_JAIL_CARD: Final = Verb("use_jail_card")
PAY: Final = Verb("pay", direct=True)
GO_BANKRUPT: Final = Verb("go_bankrupt")
KEEP_MORTGAGE: Final = Verb("keep_mortgage", manages=True)
CHOOSE_SPACE: Final = Verb("choose_space")
GIVE_UP: Final = Verb("give_up")
BUILD: Final = Verb("build", manages=True)
SELL_BUILDING: Final = Verb("sell_building", manages=True)
SELL_GROUP: Final = Verb("sell_group", manages=True)
MORTGAGE: Final = Verb("mortgage", manages=True)
UNMORTGAGE: Final = Verb("unmortgage", manages=True)
OFFER: Final = Verb("offer", shared=True)
ACCEPT: Final = Verb("accept", shared=True)
REJECT: Final = Verb("reject", shared=True)
WITHDRAW: Final = Verb("withdraw", shared=True)
CLAIM_RENT: Final = Verb("claim_rent")
RESIGN: Final = Verb("resign")
TIME_UP: Final = Verb("time_up", shared=True)

# The two ways to pay a tax, as a move's number.
FLAT: Final = 0
PERCENT: Final = 1

CHANCE_FACE: Final = 0


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Move:
    """`number` is the space, the bid, the offer's id or the way to pay, as the verb needs."""

    def __init__(self, verb: Verb, player: i64, number: i64 = 0, keep: i64 = 0) -> None:
        self.verb: Final = verb
        self.player = player
        self.number = number
        self.keep = keep
        self.dice: list[int] | None = None
        self.offer: Offer | None = None


def proposal(offer: Offer) -> Move:
    move = Move(OFFER, offer.player)
    move.offer = offer
    return move
