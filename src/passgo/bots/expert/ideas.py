"""Which exchanges of deeds are worth pricing."""

from typing import Final, final

from mypy_extensions import i64

from passgo.bots.expert.survey import Survey
from passgo.core.board import size_of
from passgo.core.player import Player
from passgo.rules.classic.table import ClassicTable


@final
class Idea:
    """Deeds for deeds, with the cash still open. `promise` is only for putting ideas in order."""

    def __init__(self, rival: Player, give: i64, take: i64, promise: float) -> None:
        self.rival: Final = rival
        self.give = give
        self.take = take
        self.promise = promise


def ideas(table: ClassicTable, survey: Survey, me: Player) -> list[Idea]:
    """The most promising first, and clockwise among equals."""
    found: list[Idea] = []
    for rival in table.rivals(me.seat):
        wants, gives = _shares(table, survey, me, rival), _shares(table, survey, rival, me)
        spares = _spares(table, me)
        for take, mine in wants:
            found.append(Idea(rival, 0, take, mine))
            finishes = mine >= 1.0
            for give, theirs in gives:
                apart = table.board.first_in(give).group is not table.board.first_in(take).group
                if apart and (finishes or theirs < 1.0):
                    found.append(Idea(rival, give, take, mine + theirs / 8.0))
            spare = spares & ~table.board.first_in(take).group.mask & ~_useful(table, rival)
            if spare and finishes:
                found.append(Idea(rival, spare, take, mine - 0.01))
        found.extend(
            [Idea(rival, give, 0, theirs / 4.0) for give, theirs in gives if theirs >= 1.0]
        )
    order = sorted([(-idea.promise, place) for place, idea in enumerate(found)])
    return [found[place] for _, place in order]


def _shares(
    table: ClassicTable, survey: Survey, taker: Player, giver: Player
) -> list[tuple[i64, float]]:
    """What the giver holds of the taker's groups. One that completes a colour promises over 1."""
    shares: list[tuple[i64, float]] = []
    for group in table.board.groups:
        share = giver.deeds & group.mask
        if share and taker.deeds & group.mask:
            missing = size_of(group.mask & ~taker.deeds & ~share)
            merit = survey.merits[group.index]
            if not group.house_price:
                if group.size > 2:
                    shares.append((share, 0.2))
            elif missing <= 1:
                shares.append((share, min(merit / 4.0, 0.9) if missing else 1.0 + merit))
    return shares


def _spares(table: ClassicTable, me: Player) -> i64:
    """Deeds that are the player's only one of their group, to pay with when cash is short."""
    spares: i64 = 0
    for group in table.board.groups:
        if size_of(me.deeds & group.mask) == 1 and group.size > 1:
            spares |= me.deeds & group.mask
    return spares


def _useful(table: ClassicTable, rival: Player) -> i64:
    """The colours that the rival is one street short of."""
    useful: i64 = 0
    for group in table.board.colours:
        if size_of(group.mask & ~rival.deeds) == 1:
            useful |= group.mask
    return useful
