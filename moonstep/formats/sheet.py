"""Rows of cells, from delimited text or from a workbook."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from moonstep.formats import say
from solvers.core import InputError, Place
from solvers.limits import within
from solvers.typed import plain

_DELIMITERS = "\t;,|，；"
_COMMENT = re.compile(r"\s*#(\s.*|[^,;\t]*[,;\s]*)", re.DOTALL)


class Row(NamedTuple):
    """Without the empty cells at its end."""

    place: Place
    cells: list[str]


def delimiter_of(text: str) -> str:
    """What most lines have, or else a space."""
    sample = [re.sub(r'"[^"]*"', "", line) for line in islice(_lines(text), 200) if line.strip()]
    counts = {mark: sum(mark in line for line in sample) for mark in _DELIMITERS}
    delimiter = max(counts, key=lambda mark: counts[mark])
    spaced = sum(" " in line.strip() for line in sample)
    return delimiter if counts[delimiter] and 3 * counts[delimiter] >= spaced else " "


def rows(text: str) -> Iterator[Row]:
    """The rows that are not empty."""
    delimiter = delimiter_of(text)
    source = (line.strip() + "\n" for line in _lines(text)) if delimiter == " " else _lines(text)
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
    try:
        for raw in reader:
            place = Place(reader.line_num, delimiter.join(raw))
            cells = [plain(cell) if cell.strip().isdigit() else cell for cell in raw]
            cells = [cell.strip().strip("\ufeff\u200b\x1a") for cell in cells]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Row(place, cells)
    except csv.Error:
        raise InputError(say("bad_table", line=str(reader.line_num))) from None


def _lines(text: str) -> Iterator[str]:
    for line in io.StringIO(text, newline=None):
        yield "\n" if _COMMENT.fullmatch(line) else line if '"' in line else re.sub(r"\s#\s.*", "", line)


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\3\4")


def as_csv(data: bytes) -> str:
    """The one sheet of a workbook that has anything in it, or is named for edges, or is a table and not prose."""
    import openpyxl

    within("bytes", len(data))
    try:
        within("bytes", sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()))
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {}
            for page in book.worksheets:
                page.reset_dimensions()
                sheets[page.title] = _csv(page.iter_rows(values_only=True))
    except InputError:
        raise
    except Exception:  # openpyxl documents no exceptions, and a damaged file raises a dozen kinds
        raise InputError(say("bad_workbook")) from None
    filled = {title: text for title, text in sheets.items() if text.strip()}
    filled = {title: text for title, text in filled.items() if title.lower() in ("edges", "边")} or filled
    filled = {title: text for title, text in filled.items() if _is_table(text)} or filled
    if len(filled) > 1:
        raise InputError(say("many_sheets", names=list(filled)))
    return "".join(filled.values())


def _is_table(text: str) -> bool:
    return any(sum(map(bool, row.cells)) > 1 for row in rows(text))


def _csv(values: Iterator[tuple[object, ...]]) -> str:
    text, cells = io.StringIO(), 0
    writer = csv.writer(text, quoting=csv.QUOTE_STRINGS)
    for row in values:
        # An empty cell costs the file nothing, and a shared string next to nothing.
        cells += len(row) + 1
        within("cells", cells)
        within("bytes", text.tell())
        row = tuple(int(cell) if isinstance(cell, float) and cell.is_integer() else cell for cell in row)
        writer.writerow(row if any(cell is not None for cell in row) else ())
    return text.getvalue()
