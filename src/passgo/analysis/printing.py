"""Standard output, which a command keeps for its results."""

import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rich import box
from rich.console import Console, RenderableType
from rich.table import Column, Table

STDOUT, STDERR = 1, 2


def table(*columns: Column, padding: tuple[int, int, int, int] = (0, 1, 0, 1)) -> Table:
    return Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, padding=padding)


def show(parts: Iterable[RenderableType]) -> None:
    """A letter that the output's encoding lacks, as when Windows redirects it, becomes "?"."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    console = Console(highlight=False)
    for place, part in enumerate(parts):
        if place:
            console.line()
        console.print(part)


@contextmanager
def output_to_stderr() -> Iterator[None]:
    """By descriptor, since a bot's child processes and native libraries never see `sys.stdout`."""
    sys.stdout.flush()
    kept = os.dup(STDOUT)
    os.dup2(STDERR, STDOUT)
    try:
        yield
    finally:
        sys.stdout.flush()
        os.dup2(kept, STDOUT)
        os.close(kept)
