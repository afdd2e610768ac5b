"""Which file is which page. One language's pages are side by side, so a link is just a file's name."""

import hashlib
import re
from collections.abc import Mapping

from moonstep.course.chapters import chapters
from moonstep.document import catalogue
from solvers.registry import PUZZLES


def file_of(page: str, query: Mapping[str, str] = {}) -> str:
    """For the page and the query that the app would have."""
    match page, dict(query):
        case _, {"example": name}:
            return _file("example", name)
        case "learn", _:
            return _file("learn", query.get("chapter") or next(iter(chapters())))
        case "clinic", {"puzzle": puzzle, "mistake": mistake}:
            return _file("mistake", f"{puzzle}-{mistake}")
        case "practice", {"code": code}:
            return _file("practice", code)
        case "play", _:
            return _file("example", "nim")
        case _ if page in PUZZLES:
            return _file("example", catalogue.opening(page))
    return f"{page or 'index'}.html"


def _file(kind: str, name: str) -> str:
    """A teacher's names may differ only in what an address or a disk cannot tell apart."""
    plain = re.sub(r"[^a-z0-9_-]+", "-", name.lower())[:60]
    distinct = "" if plain == name else f"-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:8]}"
    return f"{kind}-{plain}{distinct}.html"
