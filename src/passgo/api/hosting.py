"""What a host of games, such as the server, needs beyond the public API. None of it is public."""

import json
from collections.abc import Mapping
from copy import copy
from functools import lru_cache
from typing import Any, NamedTuple

from passgo import editions
from passgo.api import positions, snapshots
from passgo.api.conversion import to_action
from passgo.api.game import Game, View
from passgo.api.setup import Setup
from passgo.core import frames, legality, moves
from passgo.core.moves import Move, Verb
from passgo.core.opening import throw_for_first
from passgo.errors import IllegalAction
from passgo.rules.classic.table import ClassicTable


class OpenClaim(NamedTuple):
    """Rent that can be asked for, with enough to tell it from the claims before it."""

    owner: int
    visitor: int
    space: int
    turns: int


class Scene(NamedTuple):
    """A seat's view, for another process. It is far cheaper to make and pickle than a `View`."""

    terms: str
    edition: str
    table: dict[str, Any]
    seat: int


def scene_of(game: Game, seat: int) -> Scene:
    setup = game._setup
    terms = json.dumps([setup.edition.ref, setup.players(), setup.rules])
    return Scene(terms, setup.edition.json, game._table.dump(), seat)


def view_of(scene: Scene) -> View:
    setup = _setup_from(scene.terms, scene.edition)
    table = setup.lay_table()
    table.load(scene.table)
    return View(setup, table, scene.seat)


@lru_cache(maxsize=256)
def _setup_from(terms: str, edition: str) -> Setup:
    ref, players, rules = json.loads(terms)
    return Setup(editions.from_data(ref, json.loads(edition)), players, rules, "auto")


def filled_in(position: Mapping[str, Any]) -> dict[str, Any]:
    """A position checked and completed, as it stands before its turn begins and costs anything."""
    setup, table, _ = positions.arrange(position, "auto")
    decks = {"decks": position["decks"]} if "decks" in position else {}
    return View(setup, table, 0).position() | decks


def rewound(game: Game, earlier: Game) -> Game:
    """A copy of the earlier game, whose decision has an id that has never been used."""
    restored = earlier.copy()
    restored._table.decision_id = game._table.decision_id + 1
    return restored


def setup_of(game: Game) -> Setup:
    return game._setup


def seed_of(game: Game) -> bytes:
    """A secret until the game is over."""
    return game._referee.secrets.seed


def dump_state(game: Game) -> dict[str, Any]:
    """The part of a snapshot that changes in play, for a host that stores the rest once."""
    return snapshots.dump_state(game._referee)


def load_state(setup: Setup, state: Mapping[str, Any]) -> Game:
    return Game._of(setup, snapshots.load_state(setup, state))


def opening_throws(game: Game) -> list[list[dict[str, Any]]]:
    """The rounds of throws for who starts, in a game that was not told who does."""
    rounds: list[list[dict[str, Any]]] = []
    throw_for_first(game._setup.rulebook, len(game._setup.seats), seed_of(game), rounds)
    return rounds


def check(game: Game, action: object) -> dict[str, Any]:
    """The action in its standard form, or the `IllegalAction` that applying it would raise."""
    move = game._checked(action)
    game._setup.check(legality.refusal(game._setup.rulebook, game._table, move), IllegalAction)
    return to_action(move).to_dict()


def apply(game: Game, action: object) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """As `Game.apply`, but gives the action's standard form and the events as plain data."""
    move = game._checked(action)
    events: list[dict[str, Any]] = []
    game._table.events = events
    try:
        game._setup.check(game._referee.apply(move), IllegalAction)
    finally:
        game._table.events = None
    return to_action(move).to_dict(), events


def choices(game: Game, seat: int) -> list[dict[str, Any]]:
    """What a seat might do, each with its quote and, if it is blocked, the reason."""
    rulebook, table = game._setup.rulebook, game._table
    options = legality.candidates(rulebook, table, seat)
    if not game.is_over and not table.players[seat].out:
        options.append(Move(moves.RESIGN, seat))
    listed = []
    for move in options:
        refusal = legality.refusal(rulebook, table, move)
        listed.append(
            {
                "action": _listed(move.verb, move.player, move.number, move.keep),
                "quote": rulebook.quote(table, move),
                "blocked": refusal and {"code": refusal.code, "params": refusal.params},
            }
        )
    return listed


@lru_cache(maxsize=4096)
def _listed(verb: Verb, seat: int, number: int, keep: int) -> dict[str, Any]:
    """Shared, so not to be changed. A listed move has neither dice nor an offer's terms."""
    move = Move(verb, seat)
    move.number, move.keep = number, keep
    return to_action(move).to_dict()


def deed_facts(game: Game) -> dict[str, dict[str, Any]]:
    """For each owned deed: its `rent` now, whether it is `tradable`, and the `interest` on it."""
    rulebook, table = game._setup.rulebook, game._table
    owned = [deed for deed in table.board.deeds if table.owner[deed.index] >= 0]
    return {str(deed.index): rulebook.deed_facts(table, deed) for deed in owned}


def debt_plan(game: Game) -> list[dict[str, Any]]:
    """The actions that would raise and pay the debt being decided, if any would."""
    return [to_action(move).to_dict() for move in game._setup.rulebook.debt_plan(game._table)]


def fallback(game: Game) -> dict[str, Any]:
    """A plain, legal step towards answering the decision."""
    return to_action(game._setup.rulebook.fallback(game._table)).to_dict()


def with_own_dice(game: Game) -> Game:
    """The same game, not a copy, but throwing from its seed: a bot cannot pick up real dice."""
    setup = copy(game._setup)
    setup.dice = "auto"
    return Game._of(setup, game._referee)


def turn_of(game: Game) -> int:
    """The seat whose turn it is, which need not be the one that the game waits for."""
    return game._table.turn


def decision_id_of(game: Game) -> int:
    return game._table.decision_id


def debtor_of(game: Game) -> int | None:
    """The seat whose debt is being decided."""
    frame = game._table.decision
    return frame.player if frame.stage is frames.DEBT else None


def auction_of(game: Game) -> dict[str, Any] | None:
    """As in the position."""
    table = game._table
    auction = table.auction if isinstance(table, ClassicTable) and not game.is_over else None
    return None if auction is None else auction.describe()


def rounds_of(game: Game) -> int:
    return game._table.rounds


def time_was_called(game: Game) -> bool:
    """True from `time_up` on, though the game may still have a decision to finish."""
    return game._table.time_is_up


def open_claims(game: Game) -> list[OpenClaim]:
    table = game._table
    claims = table.claims if isinstance(table, ClassicTable) else ()
    return [OpenClaim(claim.owner, claim.visitor, claim.why.space, claim.turns) for claim in claims]
