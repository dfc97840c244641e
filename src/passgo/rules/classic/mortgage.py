"""Mortgages: taking one, lifting one, and receiving a deed that carries one."""

from mypy_extensions import i64

from passgo.core import checks
from passgo.core.board import Space
from passgo.core.frames import Frame
from passgo.core.money import BANK, Why
from passgo.core.player import Player
from passgo.core.refusal import Refusal
from passgo.rules.classic import debt, stages
from passgo.rules.classic.table import ClassicTable


def refusal(table: ClassicTable, deed: Space) -> Refusal | None:
    if table.mortgaged & deed.bit:
        return Refusal("already_mortgaged", {"space": deed.index})
    return bare_group_refusal(table, deed)


def bare_group_refusal(table: ClassicTable, deed: Space) -> Refusal | None:
    if table.built & deed.bit:
        return Refusal("group_has_buildings", {"group": deed.group.name})
    return None


def take(table: ClassicTable, player: Player, deed: Space) -> None:
    table.mortgaged |= deed.bit
    _tell(table, "mortgaged", deed)
    table.pay(BANK, player.seat, deed.mortgage, Why("mortgage", deed.index))
    table.cancel_offers_for(deed)


def interest(deed: Space) -> i64:
    """10% of the mortgage, rounded up."""
    return (deed.mortgage + 9) // 10


def lifting_cost(table: ClassicTable, deed: Space) -> i64:
    """The mortgage plus 10%, unless the deed has just arrived and its interest been paid."""
    if _choice(table, deed) is not None:
        return deed.mortgage
    return deed.mortgage + interest(deed)


def lift_refusal(table: ClassicTable, player: Player, deed: Space) -> Refusal | None:
    if not table.mortgaged & deed.bit:
        return Refusal("not_mortgaged", {"space": deed.index})
    if debt.open_debt(table, player.seat):
        return Refusal("lift_in_debt", {"player": player.seat})
    return checks.has_cash(player, lifting_cost(table, deed))


def lift(table: ClassicTable, player: Player, deed: Space) -> None:
    table.pay(player.seat, BANK, lifting_cost(table, deed), Why("unmortgage", deed.index))
    _drop_choice(table, deed)
    table.mortgaged &= ~deed.bit
    _tell(table, "unmortgaged", deed)
    table.cancel_offers_for(deed)


def keep(table: ClassicTable, deed: Space) -> None:
    _drop_choice(table, deed)
    _tell(table, "mortgage_kept", deed)


def interest_on(table: ClassicTable, deeds: i64) -> i64:
    """Whoever receives mortgaged deeds from another player pays the 10% on each at once."""
    total: i64 = 0
    left = deeds & table.mortgaged
    while left:
        deed = table.board.first_in(left)
        left ^= deed.bit
        total += interest(deed)
    return total


def offer_choices(table: ClassicTable, seat: i64, deeds: i64) -> None:
    if deeds & table.mortgaged:
        for deed in reversed(table.board.deeds_in(deeds & table.mortgaged)):
            table.stack.append(Frame(stages.MORTGAGE_CHOICE, seat, deed.index))


def open_choices(table: ClassicTable) -> list[Frame]:
    """The awaited player's choices on top of the stack, which may be made in any order."""
    choices: list[Frame] = []
    for frame in reversed(table.stack):
        if not _is_open_choice(table, frame):
            break
        choices.append(frame)
    return choices


def _is_open_choice(table: ClassicTable, frame: Frame) -> bool:
    return frame.stage is stages.MORTGAGE_CHOICE and frame.player == table.decision.player


def choice_refusal(table: ClassicTable, deed: Space) -> Refusal | None:
    return checks.not_now(table) if _choice(table, deed) is None else None


def _choice(table: ClassicTable, deed: Space) -> Frame | None:
    if table.decision.stage is stages.MORTGAGE_CHOICE:
        for frame in reversed(table.stack):
            if not _is_open_choice(table, frame):
                break
            if frame.space == deed.index:
                return frame
    return None


def _drop_choice(table: ClassicTable, deed: Space) -> None:
    frame = _choice(table, deed)
    if frame is not None:
        table.stack.remove(frame)
        # What is left to choose is a new decision, even if the same deed stays on top.
        table.decision = frame


def _tell(table: ClassicTable, what: str, deed: Space) -> None:
    if table.events is not None:
        table.events.append({"type": what, "player": table.owner[deed.index], "space": deed.index})
