"""An adjacency matrix: a row's node moves to each column whose cell is not 0."""

import re
from itertools import islice
from typing import NamedTuple

from moonstep.formats import literal, say
from moonstep.formats.sheet import Row
from moonstep.formats.source import Claim, Source
from moonstep.formats.surroundings import LONGEST_TITLE
from solvers.core import InputError
from solvers.draft import Draft
from solvers.typed import NUMBER

type Cells = list[list[str]]

_TRUTHS = {"": "0", "true": "1", "false": "0"}


class Matrix(NamedTuple):
    names: list[str]  # of the columns
    rows: dict[str, list[str]]
    is_named: bool = True
    is_titled: bool = False

    @property
    def values(self) -> set[str]:
        return {cell for row in self.rows.values() for cell in row}

    @property
    def is_weighted(self) -> bool:
        return not self.values <= {"0", "1"}


def claim(source: Source) -> Claim:
    if source.notation.has_kinds:
        return Claim.NO
    if not (found := _find(source)):
        opening = [row.cells for row in source.opening]
        return Claim.SURE if has_an_empty_corner(opening[:4]) else Claim.MAYBE if are_bits(opening) else Claim.NO
    if found.is_named or (len(found.names) > 3 and not found.is_weighted):
        return Claim.SURE
    return Claim.MAYBE if not found.is_weighted or is_sparse(list(found.rows.values())) else Claim.NO


def has_an_empty_corner(cells: Cells) -> bool:
    """Only a matrix begins so, with a name from the top on the side.

    >>> has_an_empty_corner([["", "a", "b"], ["a", "0", "?"]])
    True
    """
    top, *others = [[cell.casefold() for cell in row] for row in cells] or [[]]
    return top[:1] == [""] and any(row[0] and row[0] in top for row in others)


def are_bits(cells: Cells) -> bool:
    """Rows of nothing but 0 and 1 are meant for a matrix, even if one is short or they have no spaces.

    >>> are_bits([["3"], ["010"], ["001"], ["000"]]), are_bits([["0", "1"], ["1", "0"], ["1", "1"]])
    (True, False)
    """
    rows = ["".join(row) for row in (cells[1:] if cells and len(cells[0]) < 3 else cells)]
    is_square_like = len(rows) > 2 and max(map(len, rows)) > 2 and abs(len(rows[0]) - len(rows)) < 2
    return is_square_like and set("".join(rows)) == {"0", "1"}


def is_sparse(cells: Cells) -> bool:
    """Whether a square of numbers has the zeros that a matrix would: all down its diagonal, or many.

    >>> is_sparse([["0", "2"], ["5", "0"]]), is_sparse([["1", "2"], ["2", "0"]])
    (True, False)
    """
    zeros = sum(row.count("0") for row in cells)
    return all(row[at] == "0" for at, row in enumerate(cells)) or 2 * zeros > len(cells) ** 2


def named_on_both_sides(top: list[str], body: Cells) -> Matrix | None:
    """The corner may be empty, missing, or a word such as "from/to".

    >>> named_on_both_sides(["", "a", "b"], [["b", "1"], ["a", "", "1"]]).rows
    {'b': ['1'], 'a': ['0', '1']}
    """
    size, names = len(body), top[-len(body) :]
    if size < 2 or len(top) - size not in (0, 1) or sorted(names) != sorted({row[0] for row in body}):
        return None
    found = Matrix(names, {row[0]: _numbers(row[1:]) for row in body})
    if len(top) > size and re.match(r"(to|target|终点)\s*[\\/]", top[0], re.IGNORECASE):
        raise InputError(say("turned_matrix"))
    if top[0] == "":  # a spreadsheet leaves out the empty cells at a row's end
        return found if max(map(len, body)) <= size + 1 else None
    could_be_three_edges = size == 2 and found.is_weighted
    could_be_unnamed = len(top) > size and set(top) <= {"0", "1"}
    is_full = all(len(row) == size + 1 for row in body)
    return found if is_full and not (could_be_three_edges or could_be_unnamed) else None


def named_on_top(top: list[str], body: Cells) -> Matrix | None:
    """Two names over two rows would as well be a table's header.

    >>> named_on_top(["a", "b", "c"], [["0", "1", "0"], ["0", "0", "1"], ["0", "0", "0"]]).rows["b"]
    ['0', '0', '1']
    """
    is_square = len(set(top)) == len(body) > 2 and all(len(row) == len(body) for row in (top, *body))
    if not is_square or any(map(NUMBER.fullmatch, top)):
        return None
    found = Matrix(top, dict(zip(top, map(_numbers, body), strict=True)))
    return found if not found.is_weighted or is_sparse(list(found.rows.values())) else None


def unnamed(top: list[str], body: Cells) -> Matrix | None:
    """Its nodes are numbered from 1.

    >>> unnamed(["0", "1"], [["0", "0"]]).rows
    {'1': ['0', '1'], '2': ['0', '0']}
    """
    names = [str(number) for number in range(1, len(body) + 2)]
    if not body or any(len(row) != len(names) for row in (top, *body)):
        return None
    return Matrix(names, dict(zip(names, map(_numbers, (top, *body)), strict=True)), is_named=False)


def _find(source: Source) -> Matrix | None:
    if literal.opens(source.text):
        return _square(_nested(literal.parsed(source.text).data))
    longest = LONGEST_TITLE + max((len(row.cells) for row in source.opening), default=0) + 2
    rows = list(islice(source.rows(), longest + 1))
    for skipped, row in enumerate(rows[: LONGEST_TITLE + 1] if len(rows) <= longest else ()):
        if found := _square([row.cells for row in rows[skipped:]]):
            return found._replace(is_titled=bool(skipped))
        if not _is_a_title(row):
            break
    return None


def _nested(data: object) -> Cells:
    rows = data if isinstance(data, list) and all(isinstance(row, list) for row in data) else []
    return [[str(cell) if isinstance(cell, str | bool) else "?" for cell in row] for row in rows]


def _is_a_title(row: Row) -> bool:
    """One cell; or words, where spaces split the cells."""
    is_spaced = row.place.text == " ".join(row.cells)
    return sum(map(bool, row.cells)) < 2 or (is_spaced and not NUMBER.fullmatch(row.cells[0]))


def _square(cells: Cells) -> Matrix | None:
    if not cells or not all(cells):
        return None
    found = (layout(cells[0], cells[1:]) for layout in (named_on_both_sides, named_on_top, unnamed))
    return next((matrix for matrix in found if matrix and all(map(NUMBER.fullmatch, matrix.values))), None)


def _numbers(cells: list[str]) -> list[str]:
    """0 and 1 however they are written, and other cells as they are."""
    words = [_TRUTHS.get(cell.lower(), cell) for cell in cells]
    numbers = {word for word in set(words) if NUMBER.fullmatch(word) and not re.match(r"0\d", word)}
    spelt = {word: {0.0: "0", 1.0: "1"}.get(float(word.replace(",", ".")), word) for word in numbers}
    return [spelt.get(word, word) for word in words]


def read(source: Source) -> Draft:
    if source.notation.has_kinds:
        raise InputError(say("form_has_no_claims", form=say("form_matrix")))
    if not (matrix := _find(source)):
        raise InputError(say("expected_matrix"))
    if {value for value in matrix.values if value.startswith("-")} == {"-1"}:
        raise InputError(say("minus_one"))
    draft = Draft(notes=list(source.sample.notes))
    for name in matrix.names:
        draft.add_node(name)
    for tail, row in matrix.rows.items():
        for head, cell in zip(matrix.names, row, strict=False):
            if cell != "0":
                draft.add_edge(tail, head, source.notation.kinds[0])
    if matrix.is_titled:
        draft.note(say("title_skipped"))
    if matrix.is_weighted:
        draft.note(say("weights_unused"))
    return draft
