"""Rows of cells, from delimited text."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from moonstep.formats import say
from solvers.core import InputError, Place
from solvers.draft import Draft
from solvers.typed import NUMBER, plain
from solvers.words import Phrase

UNREAD_SHEETS = "# Sheets not read: "  # how workbook.py names them, on a line at the end
_DELIMITERS = "\t;,|，；"
_DECLARED = re.compile(r'\s*"?sep=(.)"?[,;\t]*(?=\r|\n)', re.IGNORECASE)
_COMMENT = re.compile(r"\s*#(\s(?!\d+\s*[,;\t]).*|[^,;\t]*[,;\s]*)", re.DOTALL)
_REMARK = re.compile(r"(.*?\S)\s++#\s++(?!\d+$).*")


class Row(NamedTuple):
    """Without the empty cells at its end."""

    place: Place
    cells: list[str]


def declared(text: str) -> str | None:
    """The separator that Excel's `sep=;` line gives."""
    return found[1] if (found := _DECLARED.match(text)) else None


def delimiter_of(text: str) -> str:
    """What most lines have, or else a space."""
    sample = [re.sub(r'"[^"]*"', "", line) for line in islice(_lines(text), 200) if line.strip()]
    counts = {mark: sum(mark in line for line in sample) for mark in _DELIMITERS}
    delimiter = max(counts, key=lambda mark: counts[mark])
    spaced = sum(" " in line.strip() for line in sample)
    return declared(text) or (delimiter if counts[delimiter] and 3 * counts[delimiter] >= spaced else " ")


def rows(text: str) -> Iterator[Row]:
    """The rows that are not empty."""
    delimiter = delimiter_of(text)
    source = (line.strip() + "\n" for line in _lines(text)) if delimiter == " " else _lines(text)
    try:
        reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
    except ValueError:
        raise InputError(say("bad_table", line="1")) from None
    try:
        for raw in reader:
            place = Place(reader.line_num, delimiter.join(raw))
            cells = [plain(cell) if cell.strip().isdigit() else cell for cell in raw]
            cells = [cell.strip().strip("\ufeff\u200b\x1a") for cell in cells]
            if delimiter == " " and "#" in cells[1:]:
                del cells[cells.index("#", 1) :]
            while cells and not cells[-1]:
                cells.pop()
            if cells and not _is_a_rule(cells, delimiter):
                yield Row(place, cells)
    except csv.Error:
        raise InputError(say("bad_table", line=str(reader.line_num))) from None


def _is_a_rule(cells: list[str], delimiter: str) -> bool:
    """The line under the header of a Markdown table."""
    return delimiter == "|" and all(re.fullmatch(r"(:?-+:?)?", cell) for cell in cells)


def _lines(text: str) -> Iterator[str]:
    for line in io.StringIO(text[found.end() :] if (found := _DECLARED.match(text)) else text, newline=None):
        yield "\n" if _COMMENT.fullmatch(line) else line


def without_remarks(rows: list[Row], draft: Draft) -> list[Row]:
    """`Room # 1` is a name. But `b # the trap` at a row's end is a typed comment, if b stands alone elsewhere."""
    remarks = {row.cells[-1]: found[1] for row in rows if (found := _REMARK.fullmatch(row.cells[-1]))}
    if not remarks:
        return rows
    others = {cell for row in rows for cell in row.cells[: -1 if row.cells[-1] in remarks else None]}
    if not others.isdisjoint(remarks) or not any(cell in others or NUMBER.fullmatch(cell) for cell in remarks.values()):
        return rows
    draft.note(say("remarks_unused"))
    return [row._replace(cells=[*row.cells[:-1], remarks.get(row.cells[-1], row.cells[-1])]) for row in rows]


def notes(text: str) -> list[Phrase]:
    _, found, sheets = text.rpartition(f"\n{UNREAD_SHEETS}")
    return [say("sheets_unused", names=sheets.partition("\n")[0].strip())] if found else []
