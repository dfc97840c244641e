"""A simulation from start to finish: the checks, the workers, the progress bar and Ctrl-C."""

import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

from passgo.analysis.files import File, path_of
from passgo.analysis.notices import say_once
from passgo.analysis.simulation.batches import batches
from passgo.analysis.simulation.plan import DEFAULT_BOT_SECONDS, Plan, read_plan
from passgo.analysis.simulation.report import Report, summarise
from passgo.analysis.simulation.rows import row_writer
from passgo.analysis.simulation.series import Series
from passgo.analysis.simulation.tally import Tally
from passgo.api.bots import Bot
from passgo.errors.commands import command_for
from passgo.errors.numbers import whole_number
from passgo.protocol.rules import HOUSE_RULES

DEFAULT_GAMES = 1000
MOST_GAMES = 10**10
MOST_JOBS = 1024
# A simulation is long from this many games, or once its games have taken this many seconds.
LONG_GAMES = 1000
LONG_SECONDS = 5

Summary = TypeVar("Summary")


class Interrupted(KeyboardInterrupt):
    """Ctrl-C. It goes on to stop the caller too, who may be part-way through many simulations."""

    def __init__(self, report: Any) -> None:
        super().__init__()
        self.report = report


def simulate(
    edition: File | None = None,
    bots: str | Iterable[str | Bot | Callable[[], Bot]] | None = None,
    games: int = DEFAULT_GAMES,
    *,
    seed: int | None = None,
    rules: Mapping[str, Any] | None = None,
    cash: Sequence[int | None] | None = None,
    position: Mapping[str, Any] | File | None = None,
    fixed_seats: bool = False,
    jobs: int | None = None,
    cluster: object = None,
    out: File | None = None,
    progress: bool = False,
    bot_seconds: float | None = DEFAULT_BOT_SECONDS,
) -> Report:
    """Play many games between bots, and report who won, how soon and with which deeds.

    A bot is a built-in name, `"file.py:Class"`, a `Bot` or its class. Seats rotate unless
    `fixed_seats`, and the result depends only on the `seed`. `position` is a position, or its JSON
    file, for every game to start from. Without one, `cash` can give each bot a starting cash of its
    own, or `None` for the usual sum.

    `jobs` is the number of processes, by default one for each core, and `cluster` a Dask
    scheduler's address or a `Client`. `out` is a .csv or .jsonl file that gets a row for each game.

    A bot that raises or acts illegally stops the simulation with a `PassgoError` that names it and
    the game's seed. So does one that takes more than `bot_seconds` over one call, unless that is 0
    or `None`. After Ctrl-C, the `KeyboardInterrupt` has a `report` of the finished games.
    """
    plan = read_plan(edition, bots, seed, rules, position, fixed_seats, cash, bot_seconds)

    def reported(series: Series, tally: Tally, seconds: float, interrupted: bool) -> Report:
        return summarise(plan, series.setup, tally, seconds, interrupted)

    return run(plan, games, jobs, cluster, out, progress, reported)


def run(
    plan: Plan,
    games: int,
    jobs: int | None,
    cluster: object,
    out: File | None,
    progress: bool,
    sum_up: Callable[[Series, Tally, float, bool], Summary],
) -> Summary:
    """`sum_up` is also given the seconds that the games took, and whether some are missing."""
    from passgo.analysis.simulation.cluster import on_cluster
    from passgo.analysis.simulation.processes import on_this_machine, usable_cores

    games = whole_number(games, "games", 1, MOST_GAMES)
    jobs = usable_cores() if jobs is None else whole_number(jobs, "jobs", 1, MOST_JOBS)
    series, tally, played_seconds = Series(plan), Tally(), 0.0
    _warn_of_idle_rules(series)
    started = time.perf_counter()

    def report() -> Summary:
        return sum_up(series, tally, time.perf_counter() - started, tally.games < games)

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
                played_seconds += batch.seconds
                if not batch.compiled and (games >= LONG_GAMES or played_seconds > LONG_SECONDS):
                    say_once("simulate.uncompiled", pip=command_for("pip"))
                if show:
                    show(tally.games)
    except KeyboardInterrupt as interrupt:
        raise Interrupted(report()) from interrupt
    return report()


def _warn_of_idle_rules(series: Series) -> None:
    sides = [side.setup.rules for side in (series, series.after) if side is not None]
    for rule in HOUSE_RULES:
        chosen = [rules for rules in sides if rules.get(rule.name, rule.usual) != rule.usual]
        if rule.needs and chosen and not any(map(rule.applies, chosen)):
            say_once("simulate.idle_rule", rule=rule.name, name=rule.needs)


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
