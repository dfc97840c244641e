"""Playing batches on a Dask cluster.

Each task carries the whole plan. Dask plays a lost worker's tasks again, but could not make
scattered data again.
"""

import hashlib
import logging
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from passgo.analysis.notices import say_once
from passgo.analysis.simulation import generators
from passgo.analysis.simulation.batches import Pending, Workers
from passgo.analysis.simulation.causes import cause_of
from passgo.analysis.simulation.packing import pack, unpack
from passgo.analysis.simulation.plan import Plan
from passgo.analysis.simulation.series import Series
from passgo.analysis.simulation.tally import Batch
from passgo.api.model import WEIGHTS
from passgo.errors import InvalidSetup, PassgoError, shown
from passgo.errors.extras import require

SECONDS_TO_CONNECT = 10
SECONDS_FOR_A_WORKER = 60
# Long enough that the scheduler's millisecond for each task is nothing, with hundreds of workers.
SECONDS_PER_BATCH = 0.5


@contextmanager
def on_cluster(cluster: object, plan: Plan, with_rows: bool) -> Iterator[Workers]:
    """`cluster` is a scheduler's address, or a `Client` that stays open afterwards."""
    distributed = require("cluster", "distributed")
    arguments = (fingerprint(), pack(plan), plan.has_user_bots, with_rows)
    with ExitStack() as stack:
        if isinstance(cluster, distributed.Client):
            client = cluster
        elif isinstance(cluster, str) and cluster.strip():
            with _reported("cluster_unreachable", cluster):
                client = distributed.Client(
                    cluster.strip(), timeout=SECONDS_TO_CONNECT, set_as_default=False
                )
            stack.callback(_close, client)
        else:
            raise InvalidSetup.of("not_a_cluster", value=shown(cluster))
        tasks = _Tasks(client, cluster, arguments)
        stack.callback(tasks.cancel)
        tasks.wait_for_a_worker()
        yield Workers(tasks.submit, tasks.count_threads, SECONDS_PER_BATCH)


def play_batch(
    expected: str, packed: bytes, has_user_bots: bool, with_rows: bool, games: range
) -> Batch:
    """The task that a worker runs. Dask compares its own version, but knows nothing of passgo's."""
    if fingerprint() != expected:
        raise PassgoError.of("cluster_other_version")
    with generators.kept_from_other_threads() if has_user_bots else nullcontext():
        return Series(unpack(packed), on_cluster=True).play(games, with_rows)


@cache
def fingerprint() -> str:
    """Of the source, as two commits may share a version, and of Python, as bots go as bytecode."""
    files = [*Path(__file__).parents[2].rglob("*.py"), WEIGHTS]
    sources = sorted(file.read_text(encoding="utf-8") for file in files)
    return hashlib.sha256("".join([str(sys.version_info[:2]), *sources]).encode()).hexdigest()


class _Tasks:
    """One simulation's tasks on a cluster."""

    def __init__(self, client: Any, cluster: object, arguments: tuple[object, ...]) -> None:
        self._client = client
        self._arguments = arguments
        self._reported = partial(_reported, "cluster_failed", cluster)
        self._unfinished: set[Any] = set()

    def wait_for_a_worker(self) -> None:
        with self._reported():
            if not self._client.nthreads():
                say_once("simulate.waiting_for_worker")
                self._client.wait_for_workers(1, timeout=SECONDS_FOR_A_WORKER)

    def count_threads(self) -> int:
        with self._reported():
            return max(1, sum(self._client.nthreads().values()))

    def submit(self, games: range) -> Pending:
        # A pure task would get the answer of an earlier run, whatever its bots have imported since.
        with self._reported():
            future = self._client.submit(play_batch, *self._arguments, games, pure=False)
        self._unfinished.add(future)
        return partial(self._result, future)

    def cancel(self) -> None:
        """Dask keeps a task for as long as its future lives, and a traceback keeps that alive."""
        with suppress(PassgoError), self._reported():
            self._client.cancel(list(self._unfinished))

    def _result(self, future: Any) -> Batch:
        from distributed import KilledWorker

        with self._reported():
            try:
                batch: Batch = future.result()
            except KilledWorker as error:
                raise PassgoError.of("cluster_workers_died") from error
        self._unfinished.remove(future)
        return batch


def _close(client: Any) -> None:
    """A client that has lost its scheduler logs a traceback when it is made to stop retrying."""
    log = logging.getLogger("distributed.client")
    was_disabled, log.disabled = log.disabled, True
    try:
        client.close()
    finally:
        log.disabled = was_disabled


@contextmanager
def _reported(code: str, cluster: object) -> Iterator[None]:
    """Dask raises many kinds of error, and passes on any that a worker met."""
    try:
        yield
    except PassgoError:
        raise
    except Exception as error:
        raise PassgoError.of(code, address=shown(cluster), cause=cause_of(error)) from error
