"""Live tables on loopback, against a real `passgo serve` with its ordinary storage settings.

python -m benchmarks.tables load 250 500 750    latency, CPU and memory for so many tables
python -m benchmarks.tables depth               an action and a resume, at step 100 and 10,000
"""

import argparse
import asyncio
import gc
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable
from importlib.util import find_spec
from pathlib import Path

import psutil

import passgo
from benchmarks.tables_client import Table
from passgo.server.running import allow_open_files
from tests.serving import Served

# All of the load comes from one address, as no real crowd's does.
RAISED = ("requests", "new_games", "sockets", "address_sockets")
LIMITS = [part for name in RAISED for part in ("--limit", f"{name}=1000000")]
WARM_UP = 2
MISSED = 20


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


async def load(served: Served, sizes: list[int], seconds: int) -> None:
    server, tables = psutil.Process(served.process.pid), []
    times = ("Median", "99th", "Worst", "CPU an action")
    report("Tables", "Actions a second", *times, "Memory", "Cores used by other programs")
    for size in sorted(sizes):
        while len(tables) < size:
            more = min(25, size - len(tables))
            tables += await asyncio.gather(*(Table(served.port).found() for _ in range(more)))
        for table in tables:
            # The server may be about to close a connection that was idle meanwhile.
            table.requests.close()
        await play(tables, WARM_UP)
        # The client's own pauses would be counted against the server.
        gc.collect()
        gc.freeze()
        began, spent = time.perf_counter(), cpu_seconds(server)
        others = others_cpu_seconds(server)
        delays = await play(tables, seconds)
        others = others_cpu_seconds(server) - others
        elapsed, spent = time.perf_counter() - began - 0.1, cpu_seconds(server) - spent
        marks = statistics.quantiles(delays, n=100)
        report(
            size,
            round(len(delays) / elapsed),
            *(f"{1000 * delay:.1f} ms" for delay in (marks[49], marks[98], max(delays))),
            f"{1000 * spent / len(delays):.2f} ms",
            f"{server.memory_info().rss / 1e6:.0f} MB",
            f"{max(0, others / elapsed):.1f}",
        )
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=["load", "depth"])
    parser.add_argument("sizes", type=int, nargs="*", help="tables, or steps")
    parser.add_argument("--seconds", type=int, default=20, help="of load, for each size")
    parser.add_argument("--restarts", type=int, default=12)
    parser.add_argument("--under", type=Path, help="a folder on the disk to measure")
    given = parser.parse_args()
    allow_open_files()
    found = [name for name in ("uvloop", "httptools") if find_spec(name)]
    sys.stderr.write(f"compiled: {passgo.COMPILED}, with: {found}\n")
    with (
        tempfile.TemporaryDirectory(dir=given.under) as folder,
        Served(Path(folder), "serve", options=LIMITS) as served,
    ):
        if given.what == "load":
            asyncio.run(load(served, given.sizes or [500], given.seconds))
        else:
            asyncio.run(depth(served, given.sizes or [100, 10_000], given.restarts))


if __name__ == "__main__":
    main()
