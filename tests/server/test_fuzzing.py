"""Every route of a real server under valid play, nonsense, dropped connections and restarts.

The usual run has one visitor, on a server whose dice and clock follow from PASSGO_FUZZ_SEED, so it
can be repeated. PASSGO_HARNESS_SCALE=20 makes twenty long rounds in which four visitors race on an
ordinary server, and there the seed fixes only their choices. `-s` shows what a run reached.
"""

import os
import sqlite3
import threading
from collections import Counter
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import closing
from http.client import HTTPException
from itertools import cycle
from pathlib import Path

import pytest

from passgo.storage.folder import FILE_NAME
from tests.server.fuzzing.visitor import ACTIONS, CHAT, OWN_BOARD, ROUTES, VOTES, Visitor
from tests.server.fuzzing.wire import Request
from tests.serving import Served

ROUNDS = int(os.environ.get("PASSGO_HARNESS_SCALE", "1"))
SEED = os.environ.get("PASSGO_FUZZ_SEED", "0")
IS_REPEATABLE = ROUNDS == 1
SERVERS_SEED = SEED if IS_REPEATABLE else None
VISITORS = 1 if IS_REPEATABLE else 4
# By the first visitor to get that far in a round. The others are cut off in mid-request.
DEEDS = 200 if IS_REPEATABLE else 500
UNLIMITED = ["--limit", "requests=1000000", "--limit", "new_games=1000000", "--limit", "imports=99"]
UNLIMITED += ["--limit", "trials=1000000"]


class Fuzzed(Served):
    seeded = Path(__file__).parent / "fuzzing/repeatable.py"


def visit(visitor, stopping):
    try:
        for _ in range(DEEDS):
            visitor.do_something()
    except Exception as error:
        was_cut_off = isinstance(error, OSError | HTTPException) and stopping.is_set()
        if isinstance(error, TimeoutError) or not was_cut_off:
            error.add_note(f"The last thing sent was {visitor.last_sent!r:.4000}")
            raise


def play_round(served, visitors, end):
    stopping = threading.Event()
    with ThreadPoolExecutor(len(visitors)) as threads:
        visits = [threads.submit(visit, visitor, stopping) for visitor in visitors]
        wait(visits, return_when=FIRST_COMPLETED)
        stopping.set()
        end()
    check_log(served)
    for ended in visits:
        ended.result()


def check_log(served):
    _, error, rest = served.errors.partition(" ERROR ")
    assert not error, rest[:300] + rest.partition(" ERROR ")[0][-3000:]
    assert "Traceback" not in served.errors


@pytest.mark.slow
@pytest.mark.parametrize("command", ["play", "serve"])
def test_nothing_breaks_the_server_or_loses_what_it_acknowledged(tmp_path, command):
    games, counts = [], Counter()
    with Fuzzed(tmp_path, command, options=UNLIMITED, seed=SERVERS_SEED) as served:
        ends = cycle([served.kill, served.stop, served.kill, served.terminate])
        for number in range(ROUNDS):
            seeds = [f"{SEED} {command} {number} {who}" for who in range(VISITORS)]
            active = [game for game in games[-12:] if not game.is_deleted]
            known = len(active)
            visitors = [
                Visitor(seed, served.port, active, is_patient=IS_REPEATABLE) for seed in seeds
            ]
            visitors[0].call_every_route()
            play_round(served, visitors, next(ends))
            auditor = Visitor(SEED, served.start(port=0).port, [])
            for game in active:
                game.audit(auditor.ask)
            games += active[known:]
            counts += sum((visitor.counts for visitor in visitors), Counter())
        described = auditor.ask(Request("GET", "/openapi.json")).json()["paths"]
        assert served.stop() == 0

    check_log(served)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []
    print(*(f"{count:>8} {what}" for what, count in sorted(counts.items())), sep="\n")  # noqa: T201
    print("Digest of the first visitor's requests:", visitors[0].trace.hexdigest())  # noqa: T201
    routes = {f"{method.upper()} {path}" for path in described for method in described[path]}
    assert routes <= ROUTES.keys()
    wanted = [f"accepted {route}" for route in (ACTIONS, CHAT, VOTES, OWN_BOARD)]
    assert [what for what in (*wanted, "sockets", "garbled") if not counts[what]] == []
