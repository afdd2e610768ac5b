"""Running someone's program, with no shell, and making sure that it ends."""

import os
import secrets
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Self

import psutil

from moonstep.clinic import say
from solvers.core import InputError, brief
from solvers.words import Phrase

MOST_OUTPUT = 4 * 2**20  # bytes
_TAG = "MOONSTEP_CHECK"


class Outcome(NamedTuple):
    output: str
    kind: str | None = None  # "crash", "timeout" or "flood"
    trouble: Phrase | None = None


class Program:
    def __init__(self, command: Sequence[str]) -> None:
        self.command, self._tag = command, secrets.token_hex(8)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """A descendant that has left its process group and lost its parent still has our tag in its environment."""
        for process in psutil.process_iter(["environ"]):
            if (process.info["environ"] or {}).get(_TAG) == self._tag:
                with suppress(psutil.Error):
                    process.kill()

    def run(self, text: str, seconds: float) -> Outcome:
        with tempfile.TemporaryFile() as source, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as errors:
            source.write(text.encode())
            source.seek(0)
            began = time.monotonic()
            try:
                environment = os.environ | {_TAG: self._tag}
                child = subprocess.Popen(
                    self.command, stdin=source, stdout=out, stderr=errors, env=environment, start_new_session=True
                )
            except OSError as error:
                raise InputError(say("cannot_run", command=brief(self.command[0]), reason=error.strerror)) from None

            def flooded() -> bool:
                return (
                    os.fstat(out.fileno()).st_size > MOST_OUTPUT or os.fstat(errors.fileno()).st_size > 64 * MOST_OUTPUT
                )

            try:
                while child.poll() is None and not flooded() and time.monotonic() - began < seconds:
                    time.sleep(min((time.monotonic() - began) / 10, 0.01))
                status = child.poll()
            finally:
                _end(child)
            out.seek(0)
            output = out.read(MOST_OUTPUT).decode(errors="replace")
            if flooded():
                return Outcome(output, "flood", say("flood"))
            if status is None:
                return Outcome(output, "timeout", say("timeout", seconds=f"{seconds:g}"))
            errors.seek(max(errors.seek(0, os.SEEK_END) - 2000, 0))
            return (
                Outcome(output, "crash", _crash(status, errors.read().decode(errors="replace")))
                if status
                else Outcome(output)
            )


def _end(child: subprocess.Popen[bytes]) -> None:
    with suppress(psutil.Error):
        for descendant in psutil.Process(child.pid).children(recursive=True) if child.returncode is None else ():
            with suppress(psutil.Error):
                descendant.kill()
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)
    child.kill()
    child.wait()


def _crash(status: int, errors: str) -> Phrase:
    how = (
        say("by_signal", name=signal.strsignal(-status) or str(-status))
        if status < 0
        else say("by_status", status=str(status))
    )
    last = errors.strip().rpartition("\n")[2]
    crash = say("crash_saying", how=how, last=brief(last)) if last else say("crash", how=how)
    deep = status == -signal.SIGSEGV or "RecursionError" in errors or "StackOverflow" in errors
    return say("maybe_recursion", crash=crash) if deep else crash
