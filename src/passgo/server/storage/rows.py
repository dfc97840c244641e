"""A saved game, to and from the database's rows."""

import json
import time
from dataclasses import asdict
from sqlite3 import Row
from typing import Any

from passgo import editions
from passgo.api import hosting
from passgo.api.setup import Setup
from passgo.server.charter import Charter
from passgo.server.encoding import encode
from passgo.server.saved import Imported, Reading, Saved, Undo
from passgo.server.seating import Seat
from passgo.server.storage.writer import ROWS, Statement

FORMAT = 1

_CONTROLS = ("paused", "turn_seconds", "rematch", "coach")


def new_game(saved: Saved) -> list[Statement]:
    heading = (
        (
            "INSERT INTO games"
            " (charter, seats, controls, start, opening, id, format, read_only, edition)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        ),
        (*_setting(saved), saved.id, FORMAT, bool(saved.imported), saved.charter.edition.json),
    )
    return [heading, snapshot(saved), *(key(saved, digest) for digest in saved.holders)]


def setting(saved: Saved) -> Statement:
    return (
        "UPDATE games SET (charter, seats, controls, start, opening) = (?,?,?,?,?) WHERE id = ?",
        (*_setting(saved), saved.id),
    )


def snapshot(saved: Saved) -> Statement:
    game, turns, result, state = saved.game, 0, None, None
    if game is not None:
        dumped = hosting.dump_state(game)
        if saved.undo is not None:
            dumped["undo"] = hosting.dump_state(saved.undo.game) | {"action": saved.undo.action}
        ended, turns, state = game.result, game.turns, encode(dumped)
        result = ended.to_dict() if ended else None
    elif saved.imported is not None:
        now = saved.imported.now
        turns, result, state = now["turns"], now["result"], encode(vars(saved.imported))
    return (
        (
            "INSERT INTO snapshots"
            " (game, seq, updated, turns, result, state, clock_left, clock_resumes, countdowns)"
            f" VALUES {ROWS} ON CONFLICT (game) DO UPDATE SET"
            " (seq, updated, turns, result, state, clock_left, clock_resumes, countdowns)"
            " = (excluded.seq, excluded.updated, excluded.turns, excluded.result, excluded.state,"
            " excluded.clock_left, excluded.clock_resumes, excluded.countdowns)"
        ),
        (saved.id, saved.seq, time.time(), turns, encode(result), state, *_clocks(saved)),
    )


def clocks(saved: Saved) -> Statement:
    return (
        "UPDATE snapshots SET (clock_left, clock_resumes, countdowns) = (?, ?, ?) WHERE game = ?",
        (*_clocks(saved), saved.id),
    )


def step(game: str, seq: int, text: str, receipt: bytes | None) -> Statement:
    return (
        f"INSERT INTO steps (game, seq, receipt, step) VALUES {ROWS}",
        (game, seq, receipt, text),
    )


def key(saved: Saved, digest: bytes) -> Statement:
    return (
        "INSERT INTO keys (game, digest, holder) VALUES (?, ?, ?)",
        (saved.id, digest, saved.holders[digest]),
    )


def read_game(row: Row, holders: dict[bytes, int]) -> Saved:
    terms, seats = json.loads(row["charter"]), _read_seats(row)
    edition = editions.from_data(terms["edition"], json.loads(row["edition"]))
    charter = Charter(edition, terms["rules"], terms["dice"], terms["first"], terms["position"])
    game, imported, undo = None, None, None
    if row["read_only"]:
        imported = Imported(**json.loads(row["state"]))
    elif row["state"] is not None:
        players = [{"name": seat.name, "token": seat.token} for seat in seats]
        setup = Setup(edition, players, charter.rules, charter.dice)
        state = json.loads(row["state"])
        game = hosting.load_state(setup, state)
        if "undo" in state:
            undo = Undo(state["undo"]["action"], hosting.load_state(setup, state["undo"]))
    return Saved(
        row["id"],
        charter,
        seats,
        holders,
        game,
        row["seq"],
        json.loads(row["start"]),
        json.loads(row["opening"]),
        Reading(row["clock_left"], bool(row["clock_resumes"]), json.loads(row["countdowns"])),
        imported=imported,
        undo=undo,
        **json.loads(row["controls"]),
    )


def read_summary(row: Row) -> dict[str, Any]:
    terms = json.loads(row["charter"])
    return {
        "id": row["id"],
        "edition": terms["edition"],
        "name": terms["name"],
        "variant": terms["rules"]["variant"],
        "seats": [seat.describe() for seat in _read_seats(row)],
        "turns": row["turns"],
        "started": bool(row["started"]),
        "result": json.loads(row["result"]),
        "updated": row["updated"],
        "read_only": bool(row["read_only"]),
    }


def _setting(saved: Saved) -> list[str]:
    charter = saved.charter
    terms = vars(charter) | {"edition": charter.edition.ref, "name": charter.edition.data["name"]}
    seats = [asdict(seat) for seat in saved.seats]
    controls = {name: getattr(saved, name) for name in _CONTROLS}
    return [encode(part) for part in (terms, seats, controls, saved.start, saved.opening)]


def _clocks(saved: Saved) -> tuple[float | None, bool, str]:
    return saved.clocks.left, saved.clocks.resumes, encode(saved.clocks.countdowns)


def _read_seats(row: Row) -> list[Seat]:
    return [Seat(**seat) for seat in json.loads(row["seats"])]
