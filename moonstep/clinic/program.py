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
_WINDOWS_STACK_OVERFLOW, _WINDOWS_BAD_ACCESS = 0xC00000FD, 0xC0000005
_TAG = "MOONSTEP_CHECK"


class Outcome(NamedTuple):
    output: str
    seconds: float  # of processor time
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
            clock = _Clock()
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
                while child.poll() is None and not flooded() and not clock.is_past(seconds, child.pid):
                    clock.wait()
                status = child.poll()
            finally:
                _end(child)
            out.seek(0)
            output, used = out.read(MOST_OUTPUT).decode(errors="replace"), clock.stop()
            if flooded():
                return Outcome(output, used, "flood", say("flood"))
            if used > seconds:
                return Outcome(output, used, "timeout", say("timeout", used=f"{used:.1f}", seconds=f"{seconds:g}"))
            if status is None:
                return Outcome(output, used, "timeout", say("stalled", used=f"{used:.1f}", seconds=f"{seconds:g}"))
            errors.seek(max(errors.seek(0, os.SEEK_END) - 2000, 0))
            last_words = errors.read().decode(errors="replace")
            return Outcome(output, used, "crash", crash(status, last_words)) if status else Outcome(output, used)


class _Clock:
    """A program's processor time, which a busy machine does not stretch."""

    def __init__(self) -> None:
        self._began = self._looked = self._progressed = time.monotonic()
        self._before, self._used = self._of_ended_children(), 0.0

    @staticmethod
    def _of_ended_children() -> float:
        return sum(os.times()[2:4])  # always 0 on Windows

    def wait(self) -> None:
        time.sleep(min((time.monotonic() - self._began) / 10, 0.01))

    def is_past(self, seconds: float, pid: int) -> bool:
        """A program that only waits uses no time, and is stopped all the same."""
        if (now := time.monotonic()) - self._looked > 0.1:
            self._looked = now
            with suppress(psutil.Error):
                family = [process := psutil.Process(pid), *process.children(recursive=True)]
                used = sum(sum(member.cpu_times()[:4]) for member in family)
                if used > self._used + 0.05:
                    self._used, self._progressed = used, now
        return self._used > seconds or now - self._progressed > max(seconds, 2)

    def stop(self) -> float:
        return max(self._used, self._of_ended_children() - self._before)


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


def crash(status: int, errors: str) -> Phrase:
    how = (
        say("by_signal", name=signal.strsignal(-status) or str(-status))
        if -signal.NSIG < status < 0
        else say("by_status", status=str(status))
    )
    last = errors.strip().rpartition("\n")[2]
    crashed = say("crash_saying", how=how, last=brief(last)) if last else say("crash", how=how)
    if status % 2**32 == _WINDOWS_STACK_OVERFLOW or "RecursionError" in errors or "StackOverflow" in errors:
        return say("recursion", crash=crashed)
    is_bad_access = status == -signal.SIGSEGV or status % 2**32 == _WINDOWS_BAD_ACCESS
    return say("maybe_recursion", crash=crashed) if is_bad_access else crashed
