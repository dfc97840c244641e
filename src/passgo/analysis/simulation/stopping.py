"""Running users' bots in such a way that one that hangs can be stopped.

A signal breaks into a wait as well as a loop, but only in the main thread, and not on Windows.
Anywhere else, bots that hold nothing of the caller's play in a thread of their own, which can be
left behind. Other bots may hold what is tied to the caller's thread, so they stay in it.
"""

import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from functools import cache, partial
from itertools import count
from queue import SimpleQueue
from types import FrameType
from typing import Any, NoReturn

from passgo.analysis.simulation.watching import Outcome, Watch, enter, entered_frames
from passgo.errors import PassgoError

SECONDS_BETWEEN_TRIES = 0.5
TRIES_BEFORE_LAST_RESORT = 4
SECONDS_BETWEEN_EXITS = 0.02
MOST_EXITS = 500

# Reports a hang from another thread, when the bot will not be stopped.
LastResort = Callable[[PassgoError], None]


def run_watched(
    work: Callable[[], Outcome], watch: Watch, last_resort: LastResort, may_move: bool
) -> Outcome:
    """Raises the watch's error if a bot hangs. Only one thread at a time may call this."""
    if hasattr(signal, "pthread_kill") and threading.current_thread() is threading.main_thread():
        return _InMainThread(watch, last_resort).run(work)
    return _run_aside(work, watch) if may_move else _InThisThread(watch, last_resort).run(work)


class _Stopped(KeyboardInterrupt):
    """Code that tidies up after Ctrl-C, and lets it pass, does the same for this."""


def _raise_in(thread: threading.Thread, error: type[BaseException]) -> None:
    """A loop ends at once, and a wait if it ever returns."""
    import ctypes

    ident = ctypes.c_ulong(thread.ident or 0)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, ctypes.py_object(error))


class _InThisThread:
    def __init__(self, watch: Watch, last_resort: LastResort) -> None:
        self._watch = watch
        self._last_resort = last_resort
        self._over = threading.Event()
        self._hang: PassgoError | None = None
        self._thread = threading.current_thread()

    def run(self, work: Callable[[], Outcome]) -> Outcome:
        watcher = threading.Thread(target=self._stop_a_hang, daemon=True)
        watcher.start()
        try:
            return enter(work)
        finally:
            self._over.set()
            watcher.join()
            if self._hang is not None:
                raise self._hang

    def _stop_a_hang(self) -> None:
        self._hang = self._watch.wait(self._thread, self._over)
        if self._hang is None:
            return
        for tries in count(1):
            self._interrupt()
            if self._over.wait(SECONDS_BETWEEN_TRIES):
                return
            if tries == TRIES_BEFORE_LAST_RESORT:
                self._last_resort(self._hang)

    def _interrupt(self) -> None:
        if entered_frames(sys._current_frames().get(self._thread.ident or 0)):
            _raise_in(self._thread, _Stopped)


class _InMainThread(_InThisThread):
    """The signal is SIGURG, which does no harm when it comes late, and leaves SIGALRM to bots."""

    _was_raised = False

    def run(self, work: Callable[[], Outcome]) -> Outcome:
        tracer, handler = sys.gettrace(), signal.signal(signal.SIGURG, self._stop)
        try:
            return super().run(work)
        finally:
            signal.signal(signal.SIGURG, handler or signal.SIG_DFL)
            if self._was_raised:
                sys.settrace(tracer)

    def _interrupt(self) -> None:
        signal.pthread_kill(self._thread.ident or 0, signal.SIGURG)

    def _stop(self, _number: int, frame: FrameType | None) -> None:
        frames = entered_frames(frame)
        if self._hang is None or not frames:
            return
        if self._was_raised:
            # A bare `except` has swallowed it, so it is raised again from within that clause.
            for each in frames:
                each.f_trace = _stop_at_next_line
            sys.settrace(lambda *_: None)
        self._was_raised = True
        raise _Stopped


def _stop_at_next_line(_frame: FrameType, event: str, _argument: object) -> Any:
    if event == "line":
        raise _Stopped
    return _stop_at_next_line


class _Stage(threading.Thread):
    """It is kept from batch to batch, as what a bot's file opens may be tied to one thread."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.errands: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self.start()

    def run(self) -> None:
        for work, outcome in iter(self.errands.get, None):
            try:
                outcome.set_result(work())
            except BaseException as error:  # noqa: BLE001 (the waiting thread raises it)
                outcome.set_exception(error)

    def end(self) -> None:
        """A bot may swallow an exit or two."""
        self.errands.put(None)
        for _ in range(MOST_EXITS):
            if not self.is_alive():
                return
            _raise_in(self, SystemExit)
            self.join(SECONDS_BETWEEN_EXITS)


_stage = cache(_Stage)


def _run_aside(work: Callable[[], Outcome], watch: Watch) -> Outcome:
    stage, over = _stage(), threading.Event()
    outcome: Future[Outcome] = Future()
    outcome.add_done_callback(lambda _: over.set())
    try:
        stage.errands.put((partial(copy_context().run, enter, work), outcome))
        hang = watch.wait(stage, over)
    except KeyboardInterrupt as interrupt:
        _leave(stage, interrupt)
    if hang is not None:
        _leave(stage, hang)
    return outcome.result()


def _leave(stage: _Stage, cause: BaseException) -> NoReturn:
    _stage.cache_clear()
    threading.Thread(target=stage.end, daemon=True).start()
    raise cause
