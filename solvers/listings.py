"""What the code panel shows: the idea in words, and whole programs that a student could submit.

They are in each puzzle's listings/. A marker such as `@win(u, v)` at a line's end names the step that the line makes,
and is never shown. tests/solvers/test_listings.py turns markers into prints, and compares them with the algorithm.
"""

import re
import tomllib
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from solvers.puzzle import Puzzle

PROGRAMS = {"cpp": "solution.cpp", "python": "solution.py"}
STARTERS = {"cpp": "starter.cpp", "python": "starter.py"}  # they read and print, and leave the method to the student
MARKER = re.compile(r"(?:  (?://|#))? +@(?P<step>\w+)(?:\((?P<nodes>.*)\))?$")
_COMMENT = re.compile(r"^( *(?://|#) )(.*)")


class Listing(NamedTuple):
    lines: list[str]
    line_of: dict[str, int]  # for each kind of step

    def text(self) -> str:
        return "".join(f"{line}\n" for line in self.lines)


def folder_of(puzzle: Puzzle) -> Path:
    return Path(import_module(puzzle.say.package).__path__[0]) / "listings"


def listings(puzzle: Puzzle, lang: str) -> dict[str, Listing]:
    """Those that the puzzle has, of "idea" and the programs."""
    folder, files = folder_of(puzzle), {"idea": f"idea.{lang}.txt", **PROGRAMS}
    return {name: _read(folder / file, lang) for name, file in files.items() if (folder / file).exists()}


def starters(puzzle: Puzzle, lang: str) -> dict[str, Listing]:
    folder = folder_of(puzzle)
    return {name: _read(folder / file, lang) for name, file in STARTERS.items() if (folder / file).exists()}


@cache
def _read(path: Path, lang: str) -> Listing:
    translations = path.with_name(f"comments.{lang}.toml")
    comments: dict[str, str] = tomllib.loads(translations.read_text("utf-8")) if translations.exists() else {}
    marked = path.read_text("utf-8").splitlines()
    lines = [
        _COMMENT.sub(lambda found: found[1] + comments.get(found[2], found[2]), MARKER.sub("", line)) for line in marked
    ]
    return Listing(lines, {found["step"]: at for at, line in enumerate(marked) if (found := MARKER.search(line))})
