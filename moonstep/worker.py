"""Work done in another process, at low priority, so that it can neither stall nor crash the server."""

import os
import sys
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import Future

    from pebble import ProcessPool


class WorkerLost(Exception):
    """The work ran out of time, or its process died."""


class Worker:
    """One process, started on first use and kept, which takes one call at a time."""

    def __init__(self) -> None:
        self._starting = threading.Lock()
        self._pool: ProcessPool | None = None

    def call[Result](self, seconds: float, function: Callable[..., Result], *args: object) -> Result:
        from loky.backend import get_context
        from pebble import ProcessExpired, ProcessPool

        with self._starting:
            if self._pool is None or not self._pool.active:
                # multiprocessing's own contexts run the caller's main script again, as Streamlit cannot bear.
                self._pool = ProcessPool(1, initializer=_lower_priority, context=get_context("loky"))
            job: Future[Result] = self._pool.schedule(function, args, timeout=seconds)
        try:
            return job.result()
        except (TimeoutError, ProcessExpired) as error:
            raise WorkerLost from error
        finally:
            job.cancel()  # at Ctrl+C


def _lower_priority() -> None:
    if sys.platform != "win32":
        os.nice(15)
