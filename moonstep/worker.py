"""Another process, which does one call at a time and can be ended at any moment."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from solvers.core import InputError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

type Progress = Callable[[int, int], object]  # how many are done, and of how many


class WorkerDied(Exception):
    pass


class Unfinished(InputError):
    """Work that was ended, through no fault of its input."""


class Share(NamedTuple):
    """How far a call has come."""

    done: int
    total: int


class Outcome(NamedTuple):
    result: Any = None
    error: Exception | None = None

    def value(self) -> Any:
        if self.error:
            raise self.error
        return self.result


class Worker:
    def __init__(self, *modules: str) -> None:
        """It imports the modules as it starts, and then sends an empty outcome."""
        import psutil
        from loky.backend import get_context

        # multiprocessing's own contexts run the caller's main script again, as Streamlit cannot bear.
        context = get_context("loky")
        self._pipe, theirs = context.Pipe()
        self._child = context.Process(target=_serve, args=(theirs, modules), daemon=True)
        self._child.start()
        theirs.close()
        self._process = psutil.Process(self._child.pid)
        self._spent_before = 0.0
        self.share: Share | None = None

    @property
    def is_alive(self) -> bool:
        return bool(self._child.is_alive())

    def begin(self, function: Callable[..., object], *args: object) -> None:
        self._spent_before, self.share = self._spent_before + self.spent, None
        try:
            self._pipe.send((function, args))
        except OSError as error:
            raise WorkerDied from error

    def outcome(self, seconds: float | None) -> Outcome | None:
        """None, if there is none within that time."""
        try:
            message = self._pipe.recv() if self._pipe.poll(seconds) else None
        except (EOFError, OSError) as error:
            raise WorkerDied from error
        self.share = message if isinstance(message, Share) else self.share
        return message if isinstance(message, Outcome) else None

    @property
    def spent(self) -> float:
        """Seconds of processor time, on the present call."""
        import psutil

        try:
            return float(sum(self._process.cpu_times()[:2])) - self._spent_before
        except psutil.Error:
            return 0.0

    def give_way(self) -> None:
        """To every other process. Only an administrator could undo this."""
        import psutil

        with suppress(psutil.Error, OSError):
            for process in (self._process, *self._process.children()):
                if sys.platform == "linux":  # each thread has a policy, which those that it starts inherit
                    for thread in process.threads():
                        os.sched_setscheduler(thread.id, os.SCHED_IDLE, os.sched_param(0))
                process.nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))

    def end(self) -> None:
        import psutil

        with suppress(psutil.Error):
            for process in (*self._process.children(), self._process):
                process.kill()
        self._child.join()
        self._pipe.close()


class Lodger:
    """A worker that is started on first use and kept, for calls that may not end by themselves."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._worker: Worker | None = None

    def call[Result](self, seconds: float, function: Callable[..., Result], *args: object) -> Result:
        """Raises WorkerDied, or TimeoutError after so many seconds of processor time."""
        with self._lock:
            if not (self._worker and self._worker.is_alive):
                self._worker = Worker()
                self._worker.outcome(None)
            self._worker.begin(function, *args)
            outcome = None
            try:
                while outcome is None and self._worker.spent < seconds:
                    outcome = self._worker.outcome(0.1)
            finally:
                if outcome is None:
                    self._worker.end()
        if outcome is None:
            raise TimeoutError
        result: Result = outcome.value()
        return result


_caller: Connection | None = None


def report(done: int, total: int) -> None:
    """Progress, from a call that may be in a worker."""
    if _caller:
        _caller.send(Share(done, total))


def _serve(caller: Connection, modules: tuple[str, ...]) -> None:
    from multiprocessing import current_process

    global _caller
    _caller = caller
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it at once, even inside Graphviz
    current_process().daemon = False  # so that it may have a worker of its own
    for module in modules:
        import_module(module)
    gc.freeze()
    gc.set_threshold(200_000)  # reading makes millions of objects, and hardly any cycles
    with suppress(EOFError, OSError):
        caller.send(Outcome())
        while True:
            caller.send(_outcome(*caller.recv()))


def _outcome(function: Callable[..., object], args: tuple[object, ...]) -> Outcome:
    try:
        return Outcome(function(*args))
    except Exception as error:
        return Outcome(error=error)
