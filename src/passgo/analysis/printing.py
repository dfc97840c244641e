"""Standard output, which a command keeps for its results."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console

STDOUT, STDERR = 1, 2


def console() -> Console:
    """A letter that the output's encoding lacks, as when Windows redirects it, becomes "?"."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    return Console(highlight=False)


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
