"""An .xlsx workbook, as the text of its one table."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

from moonstep.formats import say, sheet
from moonstep.formats.names import UNCOMPUTED
from solvers.core import InputError
from solvers.limits import within

type Cell = tuple[int, int]  # row and column, from 1


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\3\4")


def as_csv(data: bytes) -> str:
    """The one visible sheet that has anything in it, or is named for edges, or is a table and not prose."""
    sheets, hidden = _sheets(data)
    filled = {title: text for title, text in sheets.items() if text.strip()}
    chosen = {title: text for title, text in filled.items() if title not in hidden}
    chosen = {title: text for title, text in chosen.items() if title.lower() in ("edges", "边")} or chosen
    chosen = {title: text for title, text in chosen.items() if _is_table(text)} or chosen
    if len(chosen) > 1:
        raise InputError(say("many_sheets", names=list(chosen)))
    if filled and not chosen:
        raise InputError(say("only_hidden", names=list(filled)))
    unread = ", ".join(" ".join(title.split()) for title in filled if title not in chosen)
    return "".join(chosen.values()) + (f"{sheet.UNREAD_SHEETS}{unread}\n" if unread else "")


def _sheets(data: bytes) -> tuple[dict[str, str], set[str]]:
    import openpyxl

    within("bytes", len(data))
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        within("bytes", sum(part.file_size for part in archive.infolist()))
        with warnings.catch_warnings(action="ignore"):
            pages: list[Any] = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
            # A sheet that is read row by row tells nothing of its merges and formulas, but its XML does.
            sheets = {page.title: _csv(_values(page, archive.read(page._worksheet_path))) for page in pages}
    except InputError:
        raise
    except Exception:  # openpyxl documents no exceptions, and a damaged file raises a dozen kinds
        raise InputError(say("bad_workbook")) from None
    return sheets, {page.title for page in pages if page.sheet_state != "visible"}


def _is_table(text: str) -> bool:
    return any(sum(map(bool, row.cells)) > 1 for row in sheet.rows(text))


def _values(page: Any, xml: bytes) -> Iterator[list[object]]:
    """A cell that is merged downwards counts in each of its rows. One that is merged across is a title."""
    merged_down, uncomputed = _merges_and_formulas(xml)
    carried: dict[int, tuple[object, int]] = {}  # for a column, the value and its last row
    page.reset_dimensions()
    for number, values in enumerate(page.iter_rows(max_row=_last_row(xml), values_only=True), 1):
        row = dict(enumerate(values, 1))
        for column in row if merged_down or uncomputed else ():
            if (number, column) in uncomputed:
                row[column] = UNCOMPUTED
            if (number, column) in merged_down:
                carried[column] = row[column], merged_down[number, column]
        if any(value is not None for value in values):
            row |= {column: value for column, (value, last) in carried.items() if number <= last}
        yield [row.get(column) for column in range(1, max(row, default=0) + 1)]


def _last_row(xml: bytes) -> int | None:
    """That has a value or a formula. A cell that is only formatted may lie a million rows below it."""
    filled = re.match(rb".*<(?:\w+:)?(?:v|is|f)[ >]", xml, re.DOTALL)
    if not filled:
        return 1
    row = re.match(rb".*<(?:\w+:)?row\b([^>]*)>", xml[: filled.end()], re.DOTALL)
    number = row and re.search(rb"\br=.([0-9]+)", row[1])
    return int(number[1]) if number else None  # rows need not be numbered


def _merges_and_formulas(xml: bytes) -> tuple[dict[Cell, int], set[Cell]]:
    """The last row of each merge, by its first cell; and the formulas that no spreadsheet has computed."""
    from openpyxl.utils import coordinate_to_tuple

    if not re.search(rb"<(\w+:)?(mergeCell|f)[ >/]", xml):
        return {}, set()
    root = ElementTree.fromstring(xml)
    corners = [merge.get("ref", "").split(":") for merge in root.iterfind(".//{*}mergeCell")]
    merges = {coordinate_to_tuple(ends[0]): coordinate_to_tuple(ends[-1])[0] for ends in corners}
    formulas = [cell for cell in root.iterfind(".//{*}c[@r]") if cell.find("{*}f") is not None]
    # openpyxl leaves the value out, and XlsxWriter puts 0 for every one.
    are_all_zero = all(cell.findtext("{*}v") == "0" for cell in formulas)
    without_value = (cell for cell in formulas if are_all_zero or not (cell.findtext("{*}v") or cell.get("t") == "str"))
    return merges, {coordinate_to_tuple(cell.attrib["r"]) for cell in without_value}


def _csv(rows: Iterator[list[object]]) -> str:
    text, cells = io.StringIO(), 0
    writer = csv.writer(text, quoting=csv.QUOTE_STRINGS)
    for row in rows:
        # An empty cell costs the file nothing, and a shared string next to nothing.
        cells += len(row) + 1
        within("cells", cells)
        within("bytes", text.tell())
        row = [int(cell) if isinstance(cell, float) and cell.is_integer() else cell for cell in row]
        if len(said := [cell for cell in row if cell is not None]) == 1 and re.search("->|→", str(said[0])):
            text.write(f"{said[0]}\r\n")  # a line of typed text, which quotes would make one name
            continue
        writer.writerow(row if any(cell is not None for cell in row) else ())
    return text.getvalue()
