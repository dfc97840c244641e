"""Sharing games out in batches, to this process or to this machine's cores."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from passgo.analysis.simulation.plan import Plan
from passgo.analysis.simulation.series import Series
from passgo.analysis.simulation.tally import Batch
from passgo.errors import PassgoError

LARGEST_BATCH = 5000
BATCHES_AHEAD = 3
# Forking needs no pickling, so it can take a notebook's bots. It is safe only on Linux.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"

_series: Series


class Workers(NamedTuple):
    """`submit` starts a batch, and returns what waits for it. `pace` is a batch's ideal seconds."""

    submit: Callable[[range], Callable[[], Batch]]
    size: Callable[[], int]
    pace: float = 0.1


def batches(workers: Workers, games: int) -> Iterator[Batch]:
    """In order and only a few ahead: memory stays flat, and what has finished is the first games.

    One bot plays ten thousand games while another plays one, so the size follows the last batch.
    """
    waiting: deque[Callable[[], Batch]] = deque()
    start, size = 0, 1
    while start < games or waiting:
        count = workers.size()
        while start < games and len(waiting) < BATCHES_AHEAD * count:
            end = start + min(size, max(1, (games - start) // count))
            waiting.append(workers.submit(range(start, end)))
            start = end
        batch = waiting.popleft()()
        played = batch.tally.games
        fitting = int(workers.pace * played / max(batch.seconds, 1e-9))
        size = max(1, min(fitting, 20 * played, LARGEST_BATCH))
        yield batch


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def on_this_machine(series: Series, jobs: int, with_rows: bool) -> Iterator[Workers]:
    if jobs == 1 or not (START_METHOD == "fork" or _can_travel(series.plan)):
        yield Workers(lambda games: partial(series.play, games, with_rows), lambda: 1)
        return
    context = multiprocessing.get_context(START_METHOD)
    # Windows cannot wait on more processes than this.
    jobs = min(jobs, 61) if sys.platform == "win32" else jobs
    pool = ProcessPoolExecutor(jobs, context, _set_up_worker, (series.plan,))
    try:
        yield Workers(lambda games: pool.submit(_play, games, with_rows).result, lambda: jobs)
    except BrokenExecutor as error:
        raise PassgoError.of("worker_died") from error
    finally:
        # A bot may never return, and before Python 3.14 there is no public way to end a worker.
        for process in list(pool._processes.values()):
            process.kill()
        pool.shutdown()


def _can_travel(plan: Plan) -> bool:
    """A new process cannot import a class from a notebook, which calls itself `__main__`."""
    try:
        pickled = pickle.dumps([entrant.make for entrant in plan.entrants])
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return hasattr(sys.modules["__main__"], "__file__") or b"__main__" not in pickled


def _set_up_worker(plan: Plan) -> None:
    global _series  # noqa: PLW0603 (a pool's initializer has nowhere else to leave it)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    _series = Series(plan)


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _play(games: range, with_rows: bool) -> Batch:
    return _series.play(games, with_rows)
