"""Taking times, and printing them."""

import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

from benchmarks.rig import ROOT
from solvers.registry import PUZZLES

JUDGES = {name: puzzle.judge for name, puzzle in PUZZLES.items() if puzzle.judge}


def seconds(action: Callable[[], object], times: int = 5) -> float:
    """The median of several runs."""

    def once() -> float:
        began = time.perf_counter()
        action()
        return time.perf_counter() - began

    return median(once() for _ in range(times))


def output(command: Sequence[str | Path], source: Path | None = None, env: dict[str, str] | None = None) -> str:
    if source is None:
        return subprocess.run(command, check=True, capture_output=True, text=True, env=env).stdout
    with source.open("rb") as stdin:
        return subprocess.check_output(command, stdin=stdin, text=True, env=env)


def compiled(puzzle: str, folder: Path) -> Path:
    """The C++ baseline for a puzzle."""
    output(["g++", "-O2", "-o", folder / puzzle, ROOT / "benchmarks" / "baselines" / f"{puzzle}.cpp"])
    return folder / puzzle


def table(title: str, *headings: str) -> None:
    print(f"\n### {title}\n")
    row(*headings)
    print("|---" * len(headings) + "|")


def row(*cells: str | float) -> None:
    """A number is a time in seconds."""
    print("|", " | ".join(cell if isinstance(cell, str) else duration(cell) for cell in cells), "|", flush=True)


def duration(took: float) -> str:
    return f"{took:.2f} s" if took >= 1 else f"{1000 * took:.{int(took < 0.01)}f} ms"


def ratio(slower: float, faster: float) -> str:
    return f"{slower / faster:.{1 + (slower < faster)}f}×"
