"""Work done in another process, at low priority, so that it can neither stall nor crash the server."""

import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import cast


class WorkerLost(Exception):
    """The work ran out of time, or its process died."""


class Worker:
    """One process, started on first use and kept, which takes one call at a time.

    multiprocessing would run the caller's main script again, which neither Streamlit nor a notebook allows.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def call[Result](self, seconds: float, function: Callable[..., Result], *args: object) -> Result:
        with self._lock:
            if self._process is None or self._process.poll() is not None:
                root = str(Path(__file__).parents[1])
                start = f"import sys; sys.path.append({root!r}); from {__name__} import _serve; _serve()"
                command = [sys.executable, "-P", "-c", start]
                self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            process = self._process
            assert process.stdin
            assert process.stdout
            alarm = threading.Timer(seconds, process.kill)
            alarm.start()
            try:
                pickle.dump((function, args), process.stdin)
                process.stdin.flush()
                failed, result = pickle.load(process.stdout)
            except BaseException as error:
                process.kill()
                process.wait()
                if isinstance(error, EOFError | OSError | pickle.UnpicklingError):
                    raise WorkerLost from error
                raise
            finally:
                alarm.cancel()
        if failed:
            raise result
        return cast("Result", result)


def _serve() -> None:
    if sys.platform != "win32":
        os.nice(15)
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt), os.fdopen(os.dup(1), "wb") as results:
        os.dup2(2, 1)  # so that a print does not end up among the results
        while True:
            function, args = pickle.load(sys.stdin.buffer)
            try:
                outcome = False, function(*args)
            except Exception as error:
                error.add_note(traceback.format_exc())
                outcome = True, error
            pickle.dump(outcome, results)
            results.flush()
