"""Read anything that a user brings."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from moonstep.formats import contest, foreign, say, workbook
from moonstep.formats.forms import draft_of, form_of
from moonstep.formats.source import Claim, Source
from solvers.core import InputError, Problem
from solvers.draft import Draft
from solvers.limits import LIMITS, within
from solvers.puzzle import Puzzle
from solvers.typed import plain
from solvers.words import Phrase

# With more of these to choose from, a short text is often taken for the wrong one.
_USUAL_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5hkscs", "cp1252")
_DECLARES_ENCODING = re.compile(rb"\s*<\?xml[^>]*encoding\s*=\s*.(?!utf)", re.IGNORECASE)
_BINARY = re.compile("[\0-\x08\x0e-\x19]")
_PLAIN_ARROW = re.compile(r"^(\w++) *+-?-> *+(\w++)$", re.MULTILINE)
_PLAIN_ROW = re.compile(r"^(\w++)(?:[ ,;\t](\w++))?$", re.MULTILINE)
_SPEAKER = re.compile(r"^\w++(?=[:,]| says |$)", re.MULTILINE)


@dataclass(frozen=True)
class Reading:
    """What was read: contest text, which holds any number of problems, or one problem."""

    puzzle: Puzzle
    form: str
    contest: Any = None  # the puzzle's own kind of Contest
    single: Problem = field(default_factory=Problem)
    notes: tuple[Phrase, ...] = ()
    draft: Draft = field(default_factory=Draft)  # of the one problem: where each part of it was said

    def __len__(self) -> int:
        return 1 if self.contest is None else max(len(self.contest), 1)

    def problem(self, index: int = 0, pins: Mapping[str, str] = {}) -> Problem:
        """One of the problems. `pins` move its start or target, and an empty name takes one off."""
        self._check(index)
        problem: Problem = self.single if self.contest is None else self.contest.problem(index)
        for mark, node in pins.items():
            if mark not in self.puzzle.notation.pins:
                raise InputError(say("no_such_pin", mark=mark))
            problem = problem.with_pin(mark, unicodedata.normalize("NFC", node) or None)
        return problem

    def problems(self, pins: Mapping[str, str]) -> Iterator[Problem]:
        return (self.problem(index, pins) for index in range(len(self)))

    def size(self, index: int = 0) -> tuple[int, int]:
        self._check(index)
        return (len(self.single.nodes), len(self.single.edges)) if self.contest is None else self.contest.size(index)

    def describe(self, index: int = 0) -> Phrase:
        nodes, edges = self.size(index)
        line = say("read", form=say(f"form_{self.form}"), counts=self.puzzle.say("counts", nodes=nodes, edges=edges))
        for note in self.notes:
            line = say("noted", line=line, note=note)
        return line

    def _check(self, index: int) -> None:
        if not 0 <= index < len(self):
            raise InputError(say("no_such_case", number=index + 1, count=len(self)))


def decode(data: bytes) -> str:
    import chardet

    allowed = None if _DECLARES_ENCODING.match(data) else _USUAL_ENCODINGS
    encoding = chardet.detect(data, include_encodings=allowed, max_bytes=len(data) + 1)["encoding"]
    try:
        return data.decode(encoding or "utf-8").removeprefix("\ufeff")
    except UnicodeError:
        raise InputError(say("not_text")) from None


def as_text(source: bytes | str, name: str) -> tuple[str, str]:
    """A file's text, and the name to know its form by."""
    within("contest_bytes", len(source))
    if isinstance(source, bytes) and workbook.is_workbook(source):
        return workbook.as_csv(source), ".csv"
    return decode(source) if isinstance(source, bytes) else source, name


def read(puzzle: Puzzle, given: bytes | str, name: str = "", form: str | None = None) -> Reading:
    """`form` wins over the file's name, and that over what the text looks like."""
    within("contest_bytes", len(given))
    if form in (None, "contest") and puzzle.judge:
        scanned = puzzle.judge.scan(given if isinstance(given, bytes) else given.encode(errors="replace"))
        if scanned is not None:
            return Reading(puzzle, "contest", scanned)
    source = Source(puzzle, *as_text(given, name))
    if _BINARY.search(source.typed.text):
        raise InputError(say("not_text"))
    foreign.refuse(source)
    if form != "contest":
        _refuse_a_crowd(source)
    form = form or form_of(source)
    if form == "contest" and not source.ruled[1]:
        return Reading(puzzle, form, contest.read_all(source), notes=source.numbers.notes)
    draft = draft_of(source, form)
    return Reading(puzzle, form, None, draft.problem(), (*_warnings(draft), *draft.notes), draft)


def _refuse_a_crowd(source: Source) -> None:
    """The plainest lines are enough to show that a text is past the limit, long before a reader would reach it."""
    text = source.typed.text
    has_brackets = re.search(r"[{<\[]", text[:2000])  # such a format has its own idea of a line
    if (
        has_brackets
        or text.count("\n") + text.count(">") < LIMITS["nodes"] // 2
        or contest.claim(source) is not Claim.NO
    ):
        return
    within("bytes", len(text))
    names = set(chain.from_iterable(_PLAIN_ARROW.findall(text)))
    rows = text.partition("\n")[2]  # the first may be a header
    if len(names) <= LIMITS["nodes"] and not source.notation.has_kinds:
        names.update(chain.from_iterable(_PLAIN_ROW.findall(rows)))
    elif source.notation.has_kinds:
        names.update(_SPEAKER.findall(rows))
    within("nodes", len(names - {"", *source.notation.pins}))


def _folded(name: str) -> str:
    return plain(name).casefold().rstrip(".")


def _warnings(draft: Draft) -> Iterator[Phrase]:
    if draft.repeats:
        yield say("repeats", count=draft.repeats)
    folded = Counter(_folded(name) for name in draft.nodes)
    if len(folded) < len(draft.nodes):
        yield say("case_differs", names=[name for name in draft.nodes if folded[_folded(name)] > 1])
