"""Everything that a client is told about a game, and so the one place to keep its secrets."""

from typing import cast

from passgo.api import quoted_choices, status
from passgo.api.game import Game
from passgo.live import powers
from passgo.live.bid_limits import limits_of
from passgo.live.countdown import Countdown
from passgo.live.encoding import encode
from passgo.live.game import LiveGame
from passgo.live.saved.game import SavedGame
from passgo.live.saved.seats import held_by
from passgo.live.view_parts import ViewParts
from passgo.live.votes import Vote
from passgo.protocol.actions import Action
from passgo.protocol.positions import Decision, Position, Result
from passgo.protocol.records import FORMAT, RecordHeading, Revealed, Setting
from passgo.protocol.views import (
    Choice,
    Clock,
    DeedFacts,
    HolderView,
    LastAction,
    MissingBot,
    OfferedBots,
    OpenVote,
    OptionsView,
    PlayView,
    Seat,
    Standing,
    TableView,
)
from passgo.records.verifying import commitment_to

_BEFORE_THE_START: Standing = {
    "position": None,
    "decision": None,
    "result": None,
    "turns": 0,
    "worth": [],
}


def view(live: LiveGame, holder: int | None) -> str:
    """As JSON: the game now, with what the holder's seats may do."""
    parts = live.view_parts
    if parts.play is None:
        parts.play = _fields(_play(live))
    if parts.table is None:
        parts.table = _fields(_table(live))
    if not live.is_quiet or holder not in parts.holders:
        parts.holders[holder] = _fields(_holder(live, holder))
    options = _fields(_options(live.saved, holder))
    return f"{{{parts.play},{parts.table},{parts.holders[holder]},{options}}}"


def fixed_facts(saved: SavedGame) -> Setting:
    """What never changes once the game has started."""
    setup, commitment = saved.setup, saved.imported.commitment if saved.imported else None
    return {
        "id": saved.id,
        "edition": setup.edition.ref,
        "data": setup.edition.data,
        "rules": setup.rules,
        "dice": setup.dice,
        "start": saved.start,
        "opening": saved.opening,
        "commitment": commitment_to(status.seed_of(saved.game)) if saved.game else commitment,
    }


def record_heading(saved: SavedGame) -> RecordHeading:
    """The record, less its steps."""
    return {
        "format": FORMAT,
        **fixed_facts(saved),
        "seats": [seat.describe() for seat in saved.seats],
        "dealt": saved.imported.dealt if saved.imported else saved.setup.position is None,
        "result": saved.result,
        **_revealed(saved),
    }


def _fields(part: object) -> str:
    return encode(part)[1:-1]


def _play(live: LiveGame) -> PlayView:
    saved, game = live.saved, live.saved.game
    return {
        "seq": saved.seq,
        "round": status.rounds_of(game) + 1 if game and not game.is_over else None,
        "facts": _facts(live.view_parts, game) if game else {},
        **standing(saved),
    }


def _facts(parts: ViewParts, game: Game) -> dict[str, DeedFacts]:
    if parts.facts is None or not quoted_choices.has_same_deed_facts(game, parts.facts[0]):
        parts.facts = game, quoted_choices.deed_facts(game)
    return parts.facts[1]


def _holder(live: LiveGame, holder: int | None) -> HolderView:
    saved, limit, timer = live.saved, live.clocks.limit, live.clocks.timer
    yours, may = held_by(saved.seats, holder), powers.powers_of(live, holder)
    return {
        "yours": yours,
        "creator": holder == saved.creator,
        "host": "control" in may,
        "powers": may,
        "unseated": None if yours or holder is None else dict(saved.unseated).get(holder),
        "votes": [_vote_view(saved, vote) for vote in live.votes.open],
        "clock": _clock_view(limit) if limit else None,
        "timer": {"kind": timer[0], **_clock_view(timer[1])} if timer else None,
        "bid_limits": limits_of(saved, saved.seats_with_a_say.get(holder, [])),
    }


def _options(saved: SavedGame, holder: int | None) -> OptionsView:
    game, undo = saved.game, saved.undo_for(holder)
    choices: list[Choice] = []
    plan: list[Action] = []
    if game is not None:
        for seat in saved.seats_with_a_say.get(holder, ()):
            choices += quoted_choices.choices(game, seat)
            if status.debtor_of(game) == seat:
                plan = quoted_choices.debt_plan(game)
    legal = [c["action"] for c in choices if not c["blocked"] and c["action"]["type"] != "resign"]
    last: LastAction | None = {"action": cast("Action", undo.action)} if undo else None
    return {"legal": legal, "choices": choices, "undo": last, "plan": plan}


def _table(live: LiveGame) -> TableView:
    saved, connected = live.saved, live.audience.connected
    game, is_open = saved.game, saved.result is None
    seats: list[Seat] = []
    for number, seat in enumerate(saved.seats):
        is_in = game is not None and is_open and not status.is_out(game, number)
        is_missed = live.lacks_bot(number) and saved.imported is None and is_open
        missing: MissingBot = {"bot_missing": True} if is_missed else {}
        seats.append(
            {
                **seat.describe(),
                **missing,
                "connected": seat.holder in connected,
                "stand_in": is_in and bool(seat.stand_in or seat.leaving),
                "leaving": is_in and seat.leaving,
                "stand_in_reason": seat.stand_in,
                "invited": seat.invited,
                "moving": seat.transfer is not None,
            }
        )
    is_lobby = game is None and (saved.imported is None or saved.imported.now["position"] is None)
    offered: OfferedBots = {"own_bots": list(live.own_bots)} if live.own_bots and is_lobby else {}
    return {
        "seats": seats,
        "paused": saved.paused and is_open,
        "turn_seconds": saved.turn_seconds,
        "auction_seconds": saved.auction_seconds,
        "coach": saved.coach,
        "chat": saved.chat,
        "watchers": live.audience.watchers,
        "read_only": saved.imported is not None,
        "rematch": saved.rematch if live.has_rematch else None,
        "previous": saved.previous,
        "last_round": saved.last_round,
        "settled": live.votes.settled,
        "seed": _revealed(saved).get("seed"),
        **offered,
    }


def _revealed(saved: SavedGame) -> Revealed:
    if saved.imported is not None:
        return saved.imported.revealed
    if saved.game is None or not saved.game.is_over:
        return {}
    decks = (saved.setup.position or {}).get("decks", {})
    return {"seed": status.seed_of(saved.game).hex(), "decks": decks}


def standing(saved: SavedGame) -> Standing:
    if saved.game is not None:
        return _in_play(saved.game, len(saved.seats))
    return _BEFORE_THE_START if saved.imported is None else saved.imported.now


def _in_play(game: Game, seats: int) -> Standing:
    decision, result = game.decision, game.result
    return {
        "position": cast("Position", game.position()),
        "decision": cast("Decision", decision.to_dict()) if decision else None,
        "result": cast("Result", result.to_dict()) if result else None,
        "turns": game.turns,
        "worth": [game.worth(seat) for seat in range(seats)],
    }


def _vote_view(saved: SavedGame, vote: Vote) -> OpenVote:
    voices = vote.voices(saved).items()
    yes, no, undecided = ([at for at, said in voices if said is it] for it in (True, False, None))
    clock = _clock_view(vote.clock(saved))
    return {**vote.describe(), "yes": yes, "no": no, "undecided": undecided, "clock": clock}


def _clock_view(clock: Countdown) -> Clock:
    return {"left": round(clock.left, 3), "running": clock.running}
