"""Read anything that a user brings."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from moonstep.formats import counted, dot, gml, graphml, matrix, node_link, say, sheet, table
from moonstep.formats.detect import detect, unwrapped, without_rules, without_title
from moonstep.formats.graph import to_draft
from solvers.core import InputError, Problem
from solvers.draft import Draft
from solvers.limits import within
from solvers.puzzle import Puzzle
from solvers.typed import Line, lines, plain
from solvers.words import Phrase

FORMS = ("contest", "edges", "counted", "csv", "matrix", "json", "dot", "graphml", "gml")
_TABLES = ("contest", "counted", "csv", "matrix")
_GRAPH_READERS = {"dot": dot.read, "graphml": graphml.read, "gml": gml.read}
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252")
_BINARY = re.compile("[\0-\x08\x0e-\x19]")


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
            problem = problem.with_pin(mark, node or None)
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

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    try:
        return data.decode(encoding or "utf-8").removeprefix("\ufeff")
    except UnicodeError:
        raise InputError(say("not_text")) from None


def as_text(source: bytes | str, name: str) -> tuple[str, str]:
    """A file's text, and the name to know its form by."""
    within("contest_bytes", len(source))
    if isinstance(source, bytes) and sheet.is_workbook(source):
        return sheet.as_csv(source), ".csv"
    return decode(source) if isinstance(source, bytes) else source, name


def read(puzzle: Puzzle, source: bytes | str, name: str = "", form: str | None = None) -> Reading:
    """`form` wins over the file's name, and that over what the text looks like."""
    within("contest_bytes", len(source))
    if form in (None, "contest") and puzzle.judge:
        contest = puzzle.judge.scan(source if isinstance(source, bytes) else source.encode(errors="replace"))
        if contest is not None:
            return Reading(puzzle, "contest", contest)
    text, name = as_text(source, name)
    if _BINARY.search(text):
        raise InputError(say("not_text"))
    form = form or detect(puzzle, text, name)
    text = unwrapped(text)
    text, rules = without_rules(text, puzzle.notation) if form in _TABLES else (text, [])
    if form == "contest":
        body, notes = without_title(text)
        reading = Reading(puzzle, form, puzzle.needs(puzzle.judge).read(lines(body)), notes=notes)
        if not rules:
            return reading
        draft = _only_problem(reading, rules[0])
    else:
        within("bytes", len(text))
        draft = _draft(puzzle, text, form)
    ruled = puzzle.notation.read(rules)
    draft.marks |= ruled.marks
    draft.settings |= ruled.settings
    puzzle.notation.admit(draft)
    return Reading(puzzle, form, None, draft.problem(), (*_warnings(draft), *draft.notes), draft)


def _only_problem(reading: Reading, rule: Line) -> Draft:
    if len(reading) > 1:
        raise InputError(say("rule_for_many", count=len(reading)), rule.place)
    problem = reading.problem()
    nodes, edges, marks = dict.fromkeys(problem.nodes), dict.fromkeys(problem.edges), dict.fromkeys(problem.marks)
    return Draft(nodes, edges, marks, notes=list(reading.notes))


def _draft(puzzle: Puzzle, text: str, form: str) -> Draft:
    notation = puzzle.notation
    if form in ("counted", "matrix") and notation.has_kinds:
        raise InputError(say("form_has_no_claims", form=say(f"form_{form}")))
    match form:
        case "edges":
            return notation.read(lines(text))
        case "counted":
            body, notes = without_title(text)
            return counted.read(lines(body), notation.kinds[0], Draft(notes=list(notes)))
        case "csv":
            return table.read(sheet.rows(text), notation)
        case "matrix":
            return matrix.read(matrix.rows(text), notation.kinds[0])
        case "json":
            return to_draft(node_link.read(text, notation), notation)
    return to_draft(_GRAPH_READERS[form](text), notation)


def _warnings(draft: Draft) -> Iterator[Phrase]:
    if draft.repeats:
        yield say("repeats", count=draft.repeats)
    folded = Counter(plain(name).casefold() for name in draft.nodes)
    if len(folded) < len(draft.nodes):
        yield say("case_differs", names=[name for name in draft.nodes if folded[plain(name).casefold()] > 1])
