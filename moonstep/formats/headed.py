"""A table whose first row is a header in words that we do not know. Its first two columns are the ends."""

import re

from moonstep.formats import header, literal, say, sheet, table
from moonstep.formats.source import Claim, Source
from solvers.core import InputError
from solvers.draft import Draft


def _top(source: Source) -> int | None:
    return next((at for at, row in enumerate(source.opening) if all(row.cells[:2]) and len(row.cells) > 1), None)


def claim(source: Source) -> Claim:
    if (at := _top(source)) is None or literal.opens(source.text):
        return Claim.NO
    top, notation = source.opening[at], source.notation
    is_split = table.is_split(source)
    is_typed = re.search(r'->|→|[:=<>"—-]', top.place.text) and not is_split
    if is_typed or header.is_a_statement(top.cells, notation) or (notation.has_kinds and not is_split):
        return Claim.NO
    # Names are looked for inside cells too, since the rows below may be typed moves.
    rows = sheet.without_remarks(list(source.rows()), Draft())
    others = [row.cells for row in (*rows[:at], *rows[at + 1 :])]
    body = others if is_split else [re.findall(r"\w+", " ".join(cells)) for cells in others]
    return Claim.MAYBE if header.may_be_one(rows[at].cells, [cells for cells in body if cells]) else Claim.NO


def read(source: Source) -> Draft:
    if (at := _top(source)) is None:
        raise InputError(say("expected_two_cells"))
    if table.has_typed_line(source):
        raise InputError(say("heading_or_edge"), source.opening[at].place)
    return table.read_under(source, header.Header(at, 0, 1))
