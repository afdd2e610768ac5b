"""Write an edit into the user's own text, changing only the lines that it concerns.

Every new text is read back, and is used only if it gives exactly the problem that is wanted.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import product

from moonstep.document import rows
from moonstep.document.saved import Document
from moonstep.formats import counted, table
from moonstep.formats.reading import Reading
from solvers.core import InputError, Problem

MOST_PASSES = 20  # one line may repeat another, and is found only once that has gone


def amended(document: Document, wanted: Problem, renamed: Mapping[str, str] = {}) -> Document | None:
    """None says that the text's form cannot hold the edit."""
    reading = document.reading()
    # Where the text's own start or target is overridden, it is not the user's concern here.
    written = reading.problem(document.case - 1)
    pins = {mark: wanted.pin(mark) or "" for mark in document.pins}
    for mark in pins:
        node = renamed.get(written.pin(mark) or "", written.pin(mark))
        wanted = wanted.with_pin(mark, node if node in wanted.nodes else None)
    settled = document.changed(form=reading.form, pins=pins, expected={})
    for text in _candidates(settled, reading, wanted, renamed):
        with suppress(InputError):
            again = (candidate := settled.changed(input=text)).reading()
            if len(again) == len(reading) and _parts(again.problem(document.case - 1)) == _parts(wanted):
                return candidate
    return None


def pinned(document: Document, mark: str, node: str | None) -> Document:
    """In the text if that has a place for it, and else beside the text."""
    reading = document.reading()
    has_a_line = reading.form == "edges" or any(
        place for (other, _), place in reading.draft.marks.items() if other == mark
    )
    in_text = document.changed(pins={other: at for other, at in document.pins.items() if other != mark}, expected={})
    if reading.contest is not None:
        contest = node and reading.contest.with_pin(document.case - 1, mark, node)
        if contest and (text := rows.carried_over(document.input, reading.contest.text(), contest.text())):
            return in_text.changed(input=text)
    elif has_a_line and (found := amended(in_text, in_text.problem().with_pin(mark, node))):
        return found
    beside = in_text.changed(pins=document.pins | {mark: node or ""})
    beside.problem()  # which refuses a node that is not there
    return beside


def _parts(problem: Problem) -> tuple[object, ...]:
    return set(problem.nodes), set(problem.edges), set(problem.marks), problem.settings


def _candidates(document: Document, reading: Reading, wanted: Problem, renamed: Mapping[str, str]) -> Iterator[str]:
    text, notation = document.input, reading.puzzle.notation
    if reading.contest is not None:
        if contest := reading.contest.with_problem(document.case - 1, wanted):
            yield rows.carried_over(text, reading.contest.text(), contest.text()) or text
    elif reading.form == "counted":
        yield rows.carried_over(text, counted.write(reading.single), counted.write(wanted)) or text
    elif reading.form in ("edges", "csv"):
        for old, new in renamed.items():
            naming = reading.draft.rows_that_name(old)
            # A weight or a note may hold the same word, after the name.
            for spelling, count in product((new, f'"{new}"'), (1, 0)):
                yield rows.with_word_replaced(text, naming, old, spelling, count)
        write = notation.write if reading.form == "edges" else partial(table.write_like, text, notation)
        with suppress(InputError):
            yield _restated(document, wanted, renamed, write)


def _restated(document: Document, wanted: Problem, renamed: Mapping[str, str], write: Callable[[Problem], str]) -> str:
    text = document.input
    for _ in range(MOST_PASSES):
        reading = document.changed(input=text).reading()
        text, before = rows.restated(text, reading.draft, wanted, renamed, write), text
        if text == before:
            break
    # With no start, play begins on the first node.
    unpinned = reading.puzzle.play and wanted.nodes and wanted.pin("start") is None and reading.form == "edges"
    if unpinned and reading.single.nodes[:1] != wanted.nodes[:1]:
        return rows.with_first(text, write(Problem(wanted.nodes[:1])))
    return text
