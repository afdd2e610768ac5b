"""The examples that ship with Moonstep, and a teacher's own."""

import os
from functools import cache, lru_cache
from pathlib import Path

from moonstep.document import say
from moonstep.document.saved import Document, from_toml
from moonstep.folders import SITE
from moonstep.formats.reading import decode
from solvers.classics.menu import named_in
from solvers.core import InputError, brief
from solvers.registry import PUZZLES

OWN_FOLDER = "MOONSTEP_EXAMPLES"  # the environment variable that `--examples` sets
_OPENING = {"game": "cycle-no-draw", "werewolf": "vouching-tree", "house-rules": "two-wolves"}


@cache
def shipped() -> dict[str, Document]:
    """By name, easiest first."""
    return _load(SITE / "examples")[0]


def own() -> tuple[dict[str, Document], dict[str, InputError]]:
    """The teacher's folder as it is now, and why any file in it does not open."""
    return _load(folder) if (folder := own_folder()) else ({}, {})


def own_folder() -> Path | None:
    folder = os.environ.get(OWN_FOLDER)
    return Path(folder) if folder and Path(folder).is_dir() else None


def examples() -> dict[str, Document]:
    mine = own()[0]
    return mine | {name: document for name, document in shipped().items() if name not in mine}


def example(name: str) -> Document:
    if name not in (found := examples()):
        raise InputError(say("no_such_example", name=brief(name)))
    return found[name]


def page_of(document: Document) -> str:
    """The page that shows it best."""
    return "play" if named_in(document.input) else PUZZLES[document.puzzle].family


def opening(puzzle: str) -> str:
    """The example that a puzzle's page first shows."""
    return _OPENING.get(puzzle) or next(name for name, document in shipped().items() if document.puzzle == puzzle)


def following(family: str, name: str | None) -> str:
    """The next example on a page. After the last, or after a puzzle that is no example, comes the first."""
    names = [other for other, document in examples().items() if PUZZLES[document.puzzle].family == family]
    return names[(names.index(name) + 1) % len(names) if name in names else 0]


def is_shipped(document: Document) -> bool:
    """Whether it has a shipped example's text, title and lesson, as after a link to that."""
    said = document.input, document.title, document.lesson
    return any(said == (other.input, other.title, other.lesson) for other in shipped().values())


def _load(folder: Path) -> tuple[dict[str, Document], dict[str, InputError]]:
    documents, faults = {}, {}
    for path in sorted(folder.glob("*.toml", case_sensitive=False)):
        try:
            documents[path.stem] = _open(path, path.stat().st_mtime_ns)
        except InputError as error:
            faults[path.name] = error
        except OSError:
            faults[path.name] = InputError(say("unreadable"))
    return dict(sorted(documents.items(), key=lambda item: item[1].order)), faults


@lru_cache(maxsize=512)
def _open(path: Path, modified: int) -> Document:
    document = from_toml(decode(path.read_bytes()))
    return document if document.title else document.changed(title=path.stem)
