"""What a seat might do, with the figures and reasons that a page without rules needs."""

from functools import lru_cache
from typing import Any, cast

from passgo.api.conversion import to_action
from passgo.api.game import Game
from passgo.core import legality, moves
from passgo.core.moves import Move, Verb
from passgo.protocol.actions import Action
from passgo.protocol.views import Choice, DeedFacts
from passgo.rules.classic.table import ClassicTable


def choices(game: Game, seat: int) -> list[Choice]:
    """What a seat might do, each with its quote and, if it is blocked, the reason."""
    rulebook, table = game._setup.rulebook, game._table
    options = legality.candidates(rulebook, table, seat)
    if table.outcome is None and not table.players[seat].out:
        options.append(Move(moves.RESIGN, seat))
    listed: list[Choice] = []
    for move in options:
        refusal = legality.refusal(rulebook, table, move)
        quote: Any = rulebook.quote(table, move)
        listed.append(
            {
                "action": _listed(move.verb, move.player, move.number, move.keep),
                "quote": quote,
                "blocked": {"code": refusal.code, "params": refusal.params} if refusal else None,
            }
        )
    return listed


@lru_cache(maxsize=4096)
def _listed(verb: Verb, seat: int, number: int, keep: int) -> Action:
    """Shared, so not to be changed. A listed move has neither dice nor an offer's terms."""
    move = Move(verb, seat)
    move.number, move.keep = number, keep
    return _told(move)


def deed_facts(game: Game) -> dict[str, DeedFacts]:
    rulebook, table = game._setup.rulebook, game._table
    owned = [deed for deed in table.board.deeds if table.owner[deed.index] >= 0]
    return {str(deed.index): cast("DeedFacts", rulebook.deed_facts(table, deed)) for deed in owned}


def has_same_deed_facts(game: Game, other: Game) -> bool:
    """Of one game at two moments. It compares all that `deed_facts` reads, which is far quicker."""
    return _behind_deed_facts(game) == _behind_deed_facts(other)


def _behind_deed_facts(game: Game) -> tuple[object, ...]:
    table = game._table
    if not isinstance(table, ClassicTable):
        return (table.owner,)
    jailed = None if table.settings.rent_in_jail else [player.jail for player in table.players]
    return table.owner, table.levels, table.mortgaged, jailed


def debt_plan(game: Game) -> list[Action]:
    """The actions that would raise and pay the debt being decided, if any would."""
    return [_told(move) for move in game._setup.rulebook.debt_plan(game._table)]


def _told(move: Move) -> Action:
    return cast("Action", to_action(move).to_dict())
