"""The chapters that there are: course/PART/NUMBER-NAME.LANG.md, and any in a teacher's folder."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from moonstep.course import say
from moonstep.course.manuscript import Manuscript, manuscript
from moonstep.document import catalogue
from moonstep.folders import SITE
from moonstep.formats.reading import decode
from solvers.core import InputError
from solvers.words import LANGUAGES

OWN = "own"  # the part that has a teacher's chapters
_FILE = re.compile(rf"(?!readme\.|\.)(?:(\d+)-)?(.+?)(?:\.({'|'.join(LANGUAGES)}))?\.md", re.IGNORECASE)


class Chapter(NamedTuple):
    name: str
    part: str
    files: dict[str, Path]  # by language

    def file(self, lang: str) -> Path:
        """A chapter that has only one language is shown in that."""
        return self.files.get(lang) or next(iter(self.files.values()))

    def text(self, lang: str) -> str:
        try:
            return _text(path := self.file(lang), path.stat().st_mtime_ns)
        except OSError:
            raise InputError(say("unreadable")) from None

    def title(self, lang: str) -> str:
        try:
            return _outline(self.text(lang)).title
        except InputError:  # its own page says what is wrong
            return self.name


def chapters() -> dict[str, Chapter]:
    """By name, in order. They are looked for afresh, so that an author sees each change."""
    parts = {folder.name: folder for folder in sorted((SITE / "course").iterdir()) if folder.is_dir()}
    found = {name: chapter for part, folder in parts.items() for name, chapter in _chapters_in(folder, part).items()}
    own = catalogue.own_folder()
    return found | (_chapters_in(own, OWN) if own else {})


def last_changes() -> tuple[tuple[str, int], ...]:
    """When each file that an article is made from was written."""
    own = catalogue.own_folder()
    paths = [*(SITE / "course").rglob("*.md"), *(own.iterdir() if own else ())]
    return tuple((path.name, path.stat().st_mtime_ns) for path in paths if path.is_file())


def home() -> Chapter:
    return _chapters_in(SITE / "course", "")["home"]


def _chapters_in(folder: Path, part: str) -> dict[str, Chapter]:
    named = ((_FILE.fullmatch(path.name), path) for path in folder.iterdir())
    files = sorted(
        (int(found[1] or 0), found[2], (found[3] or LANGUAGES[0]).lower(), path) for found, path in named if found
    )
    listed: dict[str, Chapter] = {}
    for number, name, lang, path in files:
        if name in listed and lang in listed[name].files:  # as 1-lesson.md and 2-lesson.md
            name = f"{number}-{name}"
        listed.setdefault(name, Chapter(name, part, {})).files[lang] = path
    return listed


def by_example() -> dict[str, Chapter]:
    """For each example, the first chapter that has it."""
    teaching: dict[str, Chapter] = {}
    for chapter in reversed(chapters().values()):
        with suppress(InputError):
            teaching |= dict.fromkeys(_outline(chapter.text(LANGUAGES[0])).examples(), chapter)
    return teaching


@lru_cache(maxsize=256)
def _text(path: Path, modified: int) -> str:
    return decode(path.read_bytes())


@lru_cache(maxsize=256)
def _outline(text: str) -> Manuscript:
    return manuscript(text)
