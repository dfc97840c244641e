"""A simulation from start to finish: the checks, the workers, the progress bar and Ctrl-C."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any

from passgo.analysis.simulation.files import File, path_of
from passgo.analysis.simulation.plan import draw_up, whole_number
from passgo.analysis.simulation.report import Report, summarise
from passgo.analysis.simulation.rows import row_writer
from passgo.analysis.simulation.series import Series
from passgo.analysis.simulation.tally import Tally
from passgo.api.bots import Bot
from passgo.locales import Wording

DEFAULT_GAMES = 1000
MOST_GAMES = 10**10
MOST_JOBS = 1024
# A simulation is long from this many games, or once it has taken this many seconds.
LONG_GAMES = 1000
LONG_SECONDS = 5


def simulate(
    edition: File | None = None,
    bots: str | Iterable[str | Bot | Callable[[], Bot]] | None = None,
    games: int = DEFAULT_GAMES,
    *,
    seed: int | None = None,
    rules: Mapping[str, Any] | None = None,
    position: Mapping[str, Any] | File | None = None,
    rotate: bool = True,
    jobs: int | None = None,
    cluster: object = None,
    out: File | None = None,
    progress: bool = False,
) -> Report:
    """Play many games between bots, and report who won, how soon and with which deeds.

    A bot is a built-in name, `"file.py:Class"`, a `Bot` or its class. Seats rotate, and the result
    depends only on the `seed`. `position` is a position, or its JSON file, for every game to start
    from. `jobs` is the number of processes, by default one for each core, and `cluster` a Dask
    scheduler's address or a `Client`. `out` is a .csv or .jsonl file that gets a row for each game.

    After Ctrl-C the report covers the games that had finished. A bot that raises or acts illegally
    stops the simulation with a `PassgoError` that names it and the game's seed.
    """
    from passgo.analysis.simulation.cluster import on_cluster
    from passgo.analysis.simulation.workers import batches, on_this_machine, usable_cores

    games = whole_number(games, "games", 1, MOST_GAMES)
    jobs = usable_cores() if jobs is None else whole_number(jobs, "jobs", 1, MOST_JOBS)
    plan = draw_up(edition, bots, seed, rules, position, rotate)
    series, tally, interrupted = Series(plan), Tally(), False
    started = time.perf_counter()
    try:
        with ExitStack() as stack:
            workers = stack.enter_context(
                on_this_machine(series, min(jobs, games), out is not None)
                if cluster is None
                else on_cluster(cluster, plan, out is not None)
            )
            write = out is not None and stack.enter_context(row_writer(path_of(out, "out"), plan))
            show = progress and stack.enter_context(_progress_bar(games))
            for batch in batches(workers, games):
                with _ctrl_c_put_off():
                    if write:
                        write(batch.rows)
                    tally.add(batch.tally)
                long = games >= LONG_GAMES or time.perf_counter() - started > LONG_SECONDS
                if long and not batch.compiled:
                    _say_once_that_it_is_slow()
                if show:
                    show(tally.games)
    except KeyboardInterrupt:
        interrupted = tally.games < games
    return summarise(plan, series.setup, tally, time.perf_counter() - started, interrupted)


@cache
def _say_once_that_it_is_slow() -> None:
    sys.stderr.write(Wording().say("simulate.uncompiled", {}) + "\n")


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """So that the rows and the tally always hold the same games."""
    usual = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or usual is None:
        yield
        return
    pressed: list[int] = []
    signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    """It has no thread to redraw it, which a forked worker would inherit half-way through."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    with progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        disable=not (console.is_terminal or console.is_jupyter),
    ) as bar:
        task = bar.add_task("", total=games)
        yield lambda played: bar.update(task, completed=played, refresh=True)
