"""From a student's source file to the command that runs it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from moonstep.clinic import say
from solvers.core import InputError

COMPILERS = ("g++", "clang++", "c++")
MOST_COMPLAINTS = 30  # lines


@contextmanager
def runnable(given: Sequence[str]) -> Iterator[Sequence[str]]:
    """Anything but one source file is a command already."""
    source = Path(given[0])
    suffix = source.suffix.lower() if len(given) == 1 else ""
    if suffix not in (".py", ".cpp", ".cc", ".cxx"):
        yield given
        return
    with source.open("rb") as file:
        names_its_interpreter = file.read(2) == b"#!" and os.access(source, os.X_OK) and sys.platform != "win32"
    if suffix == ".py":
        yield [str(source.resolve())] if names_its_interpreter else [sys.executable, str(source.resolve())]
        return
    with TemporaryDirectory() as folder:
        yield [str(_compiled(source, Path(folder) / "program.exe"))]


def _compiled(source: Path, program: Path) -> Path:
    if not (compiler := next(filter(None, map(shutil.which, COMPILERS)), None)):
        raise InputError(say("no_compiler", names=list(COMPILERS)))
    named = str(source.resolve() if source.name.startswith("-") else source)
    command = [compiler, "-O2", "-std=c++17", "-o", str(program), "-x", "c++", named]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        complaints = "\n".join(done.stderr.splitlines()[:MOST_COMPLAINTS])
        raise InputError(say("does_not_compile", name=str(source), complaints=complaints))
    return program
