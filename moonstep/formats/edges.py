"""Typed text, which each puzzle's notation reads."""

from moonstep.formats import literal, table
from moonstep.formats.names import without_decimals
from moonstep.formats.source import Claim, Source
from solvers.draft import Draft
from solvers.typed import lines


def claim(source: Source) -> Claim:
    """Lines that are split as a table's are a table, unless one has what only typed text takes for a comment."""
    has_comment = source.suffix != ".csv" and any(" # " in row.place.text for row in source.opening)
    is_a_table = table.is_split(source) and not has_comment
    return Claim.NO if is_a_table or literal.opens(source.text) else Claim.MAYBE


def read(source: Source) -> Draft:
    draft = source.notation.read(lines(source.typed.text))
    if not table.has_typed_line(source):  # no program wrote an arrow
        draft = without_decimals(draft)
    draft.notes += source.typed.notes
    return draft
