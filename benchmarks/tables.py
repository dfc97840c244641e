"""Live tables on loopback, against a real `passgo serve` with its ordinary storage settings.

python -m benchmarks.tables load 250 500 750    latency, CPU and memory for so many tables
python -m benchmarks.tables depth               an action and a resume, at step 100 and 10,000

With `--released FOLDER`, `load` first measures the release, at half of each size.
"""

import argparse
import asyncio
import gc
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
import uvloop

import passgo
from benchmarks.tables_client import Table
from passgo.server.running import allow_open_files
from tests.serving import Served

# All of the load comes from one address, as no real crowd's does.
RAISED = ("requests", "new_games", "sockets", "address_sockets")
LIMITS = [part for name in RAISED for part in ("--limit", f"{name}=1000000")]
WARM_UP = 2
MISSED = 20
# The seconds within which 99 actions in 100 must have reached every page.
PROMPT = 0.1


def report(*cells: object) -> None:
    sys.stdout.write(f"| {' | '.join(map(str, cells))} |\n")
    sys.stdout.flush()


def cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def others_cpu_seconds(server: psutil.Process) -> float:
    machine = psutil.cpu_times()
    return machine.user + machine.nice + machine.system - cpu_seconds(server) - time.process_time()


async def keep_acting(table: Table, begin: float, seconds: int) -> list[float]:
    """Each delay counts from when the action was due, so that falling behind is not hidden."""
    delays = []
    for due in (begin + second for second in range(seconds)):
        await asyncio.sleep(due - time.perf_counter())
        await table.act()
        delays.append(time.perf_counter() - due)
    return delays


async def play(tables: list[Table], seconds: int) -> list[float]:
    begin, chance = time.perf_counter() + 0.1, random.Random(1)
    runs = [keep_acting(table, begin + chance.random(), seconds) for table in tables]
    return [delay for delays in await asyncio.gather(*runs) for delay in delays]


async def measure(served: Served, name: str, tables: list[Table], seconds: int) -> bool:
    """Reports a row, and returns whether the server was prompt."""
    server = psutil.Process(served.process.pid)
    for table in tables:
        # The server may be about to close a connection that was idle meanwhile.
        table.requests.close()
    # The client's own pauses would be counted against the server.
    gc.collect()
    gc.disable()
    await play(tables, WARM_UP)
    began, spent = time.perf_counter(), cpu_seconds(server)
    own, others = time.process_time(), others_cpu_seconds(server)
    delays = await play(tables, seconds)
    own, others = time.process_time() - own, others_cpu_seconds(server) - others
    elapsed, spent = time.perf_counter() - began - 0.1, cpu_seconds(server) - spent
    marks = statistics.quantiles(delays, n=100)
    report(
        name,
        len(tables),
        round(len(delays) / elapsed),
        *(f"{1000 * delay:.0f} ms" for delay in (marks[49], marks[98], max(delays))),
        f"{1000 * spent / len(delays):.2f} ms",
        f"{server.memory_info().rss / 1e6:.0f} MB",
        *(f"{max(0, busy / elapsed):.1f}" for busy in (own, others)),
    )
    return marks[98] < PROMPT


async def load(served: Served, name: str, sizes: list[int], seconds: int) -> None:
    """It stops at the first size at which the server is not prompt."""
    tables = []
    for size in sorted(sizes):
        while len(tables) < size:
            more = min(50, size - len(tables))
            tables += await asyncio.gather(*(Table(served.port).found() for _ in range(more)))
        if not await measure(served, name, tables, seconds):
            break
    for table in tables:
        table.close()


async def timed(work: Awaitable[None]) -> float:
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


async def depth(served: Served, steps: list[int], restarts: int) -> None:
    """The games take turns, so that whatever else the machine does falls on both."""
    spare, *tables = [await Table(served.port).found() for _ in range(len(steps) + 1)]
    for table, wanted in zip(tables, steps, strict=True):
        for _ in range(wanted):
            await table.act()
    acting, resuming = ({table: [] for table in tables} for _ in range(2))
    for number in range(restarts):
        for table in (spare, *tables):
            table.close()
        await asyncio.sleep(0.05)
        served.kill()
        served.start()
        # The first game loaded pays for reading its edition, which all then share.
        await spare.connect()
        await spare.act()
        order = tables[:: 1 if number % 2 else -1]
        for table in order:
            resuming[table].append(await timed(table.connect(MISSED)))
        for table in order * 10:
            acting[table].append(await timed(table.act()))
    report("From step", "An action", "Resuming four pages")
    for table, wanted in zip(tables, steps, strict=True):
        times = (statistics.median(taken[table]) for taken in (acting, resuming))
        report(wanted, *(f"{1000 * seconds:.2f} ms" for seconds in times))
    for table in (spare, *tables):
        table.close()


@contextmanager
def serving(under: Path | None, build: Path | None = None) -> Iterator[Served]:
    with (
        tempfile.TemporaryDirectory(dir=under) as folder,
        Served(Path(folder), "serve", options=LIMITS, build=build) as served,
    ):
        yield served


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=["load", "depth"])
    parser.add_argument("sizes", type=int, nargs="*", help="tables, or steps")
    parser.add_argument("--seconds", type=int, default=20, help="of load, for each size")
    parser.add_argument("--released", type=Path, help="a folder with the release, to measure first")
    parser.add_argument("--restarts", type=int, default=12)
    parser.add_argument("--under", type=Path, help="a folder on the disk to measure")
    given = parser.parse_args()
    if given.released and not any(given.released.glob("passgo/*mypyc*")):
        sys.exit(f"There is no compiled passgo in {given.released}.")
    allow_open_files()
    sys.stderr.write(f"compiled: {passgo.COMPILED}\n")
    if given.what == "depth":
        with serving(given.under) as served:
            uvloop.run(depth(served, given.sizes or [100, 10_000], given.restarts))
        return
    times = ("Median", "99th", "Worst", "CPU an action")
    cores = ("Cores used by the load", "by other programs")
    report("Server", "Tables", "Actions a second", *times, "Memory", *cores)
    sizes = given.sizes or [500]
    if given.released:
        with serving(given.under, given.released.resolve()) as served:
            halves = [size // 2 for size in sizes]
            uvloop.run(load(served, "release", halves, given.seconds))
    with serving(given.under) as served:
        uvloop.run(load(served, "today", sizes, given.seconds))


if __name__ == "__main__":
    main()
