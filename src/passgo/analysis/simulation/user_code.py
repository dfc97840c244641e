"""What must hold while users' bots run."""

import sys
import threading
from collections.abc import Callable
from contextlib import nullcontext, redirect_stdout
from contextvars import ContextVar

from passgo.analysis.simulation import generators
from passgo.analysis.simulation.stopping import LastResort, run_watched
from passgo.analysis.simulation.watching import Outcome, Watch

# A Dask worker may run several batches at once, in threads that share the global generators.
_ONE_AT_A_TIME = threading.Lock()
# A bot may run a simulation of its own, which is then part of the call that is being watched.
_is_within_a_bot = ContextVar("is_within_a_bot", default=False)


def run_user_code(
    work: Callable[[], Outcome], watch: Watch | None, last_resort: LastResort, may_move: bool
) -> Outcome:
    """Keep it out of the results on stdout, leave the generators as they were, and stop a hang."""
    is_nested = _is_within_a_bot.get()
    turn = nullcontext() if is_nested else _ONE_AT_A_TIME
    with turn, redirect_stdout(sys.stderr), generators.put_back():
        token = _is_within_a_bot.set(True)
        try:
            if is_nested or watch is None:
                return work()
            return run_watched(work, watch, last_resort, may_move)
        finally:
            _is_within_a_bot.reset(token)
