"""An adjacency matrix: a row's node moves to each column whose cell is not 0."""

import re
from collections.abc import Iterator
from itertools import dropwhile, islice
from typing import NamedTuple

from moonstep.formats import say, sheet
from moonstep.formats.sheet import Row
from solvers.core import InputError
from solvers.draft import Draft
from solvers.typed import NUMBER

_TRUTHS = {"": "0", "true": "1", "false": "0"}


class Matrix(NamedTuple):
    names: list[str]
    rows: dict[str, list[str]]
    named: bool


def rows(text: str) -> Iterator[Row]:
    if text.lstrip().startswith("[") and not re.search(r'["{]', text):
        text = re.sub(r"\s", "", text).replace("],", "\n").replace("[", "").replace("]", "")
    return sheet.rows(text)


def find(source: Iterator[Row]) -> Matrix | None:
    """The matrix that the rows hold, under any title, if they hold one."""
    opening = list(islice(source, 6))
    spaced = any(row.place.text == " ".join(row.cells) and len(row.cells) > 1 for row in opening)
    opening = list(dropwhile(lambda row: sum(map(bool, row.cells)) < 2, opening))
    cells = [row.cells for row in (*opening, *islice(source, max((len(row.cells) for row in opening), default=0) + 2))]
    # Where spaces split the cells, a title is split too.
    for title in range(min(3 if spaced else 1, len(cells) - 1)):
        if title and any(map(NUMBER.fullmatch, cells[title - 1][:1])):
            break
        if (found := _square(cells[title:])) and next(source, None) is None:
            return found
    return None


def begins(source: Iterator[Row]) -> bool:
    """Whether the rows start as only a matrix does: an empty corner, and a name from the top on the side."""
    top, *others = [[cell.casefold() for cell in row.cells] for row in islice(source, 4)] or [[]]
    return top[:1] == [""] and any(row[0] and row[0] in top for row in others)


def _square(cells: list[list[str]]) -> Matrix | None:
    top, *body = cells
    n, side = len(body), [row[0] for row in body]
    if len(top) - n in (0, 1) and sorted(top[-n:]) == sorted(set(side)) and max(map(len, body)) <= n + 1:
        found = Matrix(top[-n:], {row[0]: _numbers(row[1:]) for row in body}, named=True)
        weighted = top[0] == "" or n > 2
        if n > 1 and (top[0] == "" or len(top) == n or not set(top) <= {"0", "1"}) and _holds(found, weighted):
            return found if top[0] == "" or all(len(row) == n + 1 for row in body) else None
    if len(set(top)) == n > 1 and all(len(row) == n for row in cells) and not any(map(NUMBER.fullmatch, top)):
        found = Matrix(top, dict(zip(top, map(_numbers, body), strict=True)), named=True)
        return found if n > 2 and _holds(found) else None
    if all(len(row) == len(cells) for row in cells):
        names = [str(number) for number in range(1, len(cells) + 1)]
        found = Matrix(names, dict(zip(names, map(_numbers, cells), strict=True)), named=False)
        return found if _holds(found) else None
    return None


def _numbers(cells: list[str]) -> list[str]:
    """0 and 1 however they are written, and other cells as they are."""
    words = [_TRUTHS.get(cell.lower(), cell) for cell in cells]
    plain = {
        word: {0.0: "0", 1.0: "1"}.get(float(word.replace(",", ".")), word)
        for word in set(words)
        if NUMBER.fullmatch(word) and not re.match(r"0\d", word)
    }
    return [plain.get(word, word) for word in words]


def _holds(matrix: Matrix, weighted: bool = False) -> bool:
    values = {cell for row in matrix.rows.values() for cell in row}
    return all(map(NUMBER.fullmatch, values)) if weighted else values <= {"0", "1"}


def read(source: Iterator[Row], kind: str) -> Draft:
    if not (matrix := find(source)):
        raise InputError(say("expected_matrix"))
    draft = Draft()
    for name in matrix.names:
        draft.add_node(name)
    for tail, row in matrix.rows.items():
        for head, cell in zip(matrix.names, row, strict=False):
            if cell != "0":
                draft.add_edge(tail, head, kind)
    if not _holds(matrix):
        draft.note(say("weights_unused"))
    return draft
