"""The classic family's kinds of frame."""

from typing import Final

from passgo.core.frames import SHARED_STAGES, Stage

END_TURN: Final = Stage("end_turn", asks=True, calm=True)
UTILITY_ROLL: Final = Stage("utility_roll", asks=True)
BUY: Final = Stage("buy", asks=True)
BID: Final = Stage("bid", asks=True)
PLACE: Final = Stage("place", asks=True)
TAX: Final = Stage("tax", asks=True)
MORTGAGE_CHOICE: Final = Stage("mortgage_choice", asks=True)

LAND: Final = Stage("land")
LEAVE_JAIL: Final = Stage("leave_jail")
QUEUED_BILL: Final = Stage("queued_bill")
QUEUED_AUCTION: Final = Stage("queued_auction")

ALL: Final = [
    *SHARED_STAGES,
    END_TURN,
    UTILITY_ROLL,
    BUY,
    BID,
    PLACE,
    TAX,
    MORTGAGE_CHOICE,
    LAND,
    LEAVE_JAIL,
    QUEUED_BILL,
    QUEUED_AUCTION,
]
