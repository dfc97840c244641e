"""The same batches, on a Dask cluster. Dask plays again what a lost worker had."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from typing import Any

from passgo.analysis.simulation import generators
from passgo.analysis.simulation.plan import Plan
from passgo.analysis.simulation.series import Series
from passgo.analysis.simulation.tally import Batch
from passgo.analysis.simulation.workers import Workers
from passgo.errors import InvalidSetup, PassgoError, shown
from passgo.errors.extras import require

SECONDS_TO_CONNECT = 10
SECONDS_FOR_A_WORKER = 60
# Long enough that the scheduler's millisecond for each task is nothing, with hundreds of workers.
PACE = 0.5


@contextmanager
def on_cluster(cluster: object, plan: Plan, with_rows: bool) -> Iterator[Workers]:
    """`cluster` is a scheduler's address, or a `Client` that stays open afterwards."""
    distributed = require("cluster", "distributed")
    with ExitStack() as stack:
        if isinstance(cluster, distributed.Client):
            client = cluster
        elif isinstance(cluster, str) and cluster.strip():
            with _reported("cluster_unreachable", cluster):
                client = distributed.Client(
                    cluster.strip(), timeout=SECONDS_TO_CONNECT, set_as_default=False
                )
            stack.callback(client.close)
        else:
            raise InvalidSetup.of("not_a_cluster", value=shown(cluster))
        with _reported("cluster_failed", cluster):
            client.wait_for_workers(1, timeout=SECONDS_FOR_A_WORKER)

        def submit(games: range) -> Callable[[], Batch]:
            with _reported("cluster_failed", cluster):
                future = client.submit(play_batch, plan, games, with_rows, pure=False)
            return lambda: _result(future, cluster)

        def size() -> int:
            with _reported("cluster_failed", cluster):
                return max(1, sum(client.nthreads().values()))

        yield Workers(submit, size, PACE)


def play_batch(plan: Plan, games: range, with_rows: bool) -> Batch:
    """The task that a worker runs."""
    with generators.kept_from_other_threads() if plan.has_guests else nullcontext():
        return Series(plan).play(games, with_rows)


def _result(future: Any, cluster: object) -> Batch:
    with _reported("cluster_failed", cluster):
        batch: Batch = future.result()
    return batch


@contextmanager
def _reported(code: str, cluster: object) -> Iterator[None]:
    """Dask raises many kinds of error, and passes on any that a worker met."""
    try:
        yield
    except PassgoError:
        raise
    except Exception as error:
        cause = shown(f"{type(error).__name__}: {error}")
        raise PassgoError.of(code, address=shown(cluster), cause=cause) from error
