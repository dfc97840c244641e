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
from passgo.server.saved import Saved
from passgo.server.seating import Seat
from passgo.server.storage.writer import Statement

FORMAT = 1


def new_game(saved: Saved) -> Statement:
    return (
        (
            "INSERT INTO games (charter, seats, start, opening, id, format, edition)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)"
        ),
        (*_setting(saved), saved.id, FORMAT, saved.charter.edition.json),
    )


def setting(saved: Saved) -> Statement:
    return (
        "UPDATE games SET charter = ?, seats = ?, start = ?, opening = ? WHERE id = ?",
        (*_setting(saved), saved.id),
    )


def snapshot(saved: Saved) -> Statement:
    game = saved.game
    result = game.result if game else None
    return (
        (
            "REPLACE INTO snapshots"
            " (game, seq, updated, turns, result, clock_left, clock_resumes, state)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        ),
        (
            saved.id,
            saved.seq,
            time.time(),
            game.turns if game else 0,
            encode(result.to_dict() if result else None),
            saved.clock_left,
            saved.clock_resumes,
            encode(hosting.dump_state(game)) if game else None,
        ),
    )


def clock(saved: Saved) -> Statement:
    return (
        "UPDATE snapshots SET clock_left = ?, clock_resumes = ? WHERE game = ?",
        (saved.clock_left, saved.clock_resumes, saved.id),
    )


def step(saved: Saved, text: str, receipt: bytes | None) -> Statement:
    return (
        "INSERT INTO steps (game, seq, receipt, step) VALUES (?, ?, ?, ?)",
        (saved.id, saved.seq, receipt, text),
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
    game = None
    if row["state"] is not None:
        players = [{"name": seat.name, "token": seat.token} for seat in seats]
        setup = Setup(edition, players, charter.rules, charter.dice)
        game = hosting.load_state(setup, json.loads(row["state"]))
    return Saved(
        row["id"],
        charter,
        seats,
        holders,
        game,
        row["seq"],
        json.loads(row["start"]),
        json.loads(row["opening"]),
        row["clock_left"],
        bool(row["clock_resumes"]),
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
    }


def _setting(saved: Saved) -> list[str]:
    charter = saved.charter
    terms = vars(charter) | {"edition": charter.edition.ref, "name": charter.edition.data["name"]}
    seats = [asdict(seat) for seat in saved.seats]
    return [encode(part) for part in (terms, seats, saved.start, saved.opening)]


def _read_seats(row: Row) -> list[Seat]:
    return [Seat(**seat) for seat in json.loads(row["seats"])]
