"""Adjacency lists: rows of a node and its moves, or a list whose item i has the moves of node i."""

import re

from moonstep.formats import literal, say
from moonstep.formats.source import Claim, Source
from solvers.core import InputError, Place
from solvers.draft import Draft
from solvers.typed import NUMBER, lines


def claim(source: Source) -> Claim:
    if source.notation.has_kinds:
        return Claim.NO
    if literal.opens(source.text):
        found = literal.parsed(source.text)
        is_named_edges = "edge" in found.name.lower()
        return Claim.MAYBE if not is_named_edges and literal.are_positions(found.data, loops=False) else Claim.NO
    if not all(re.fullmatch(r"[\w\s,;.]+", line.text) for line in source.lines):
        return Claim.NO
    return Claim.MAYBE if are_ragged([line.words() for line in source.lines]) else Claim.NO


def are_ragged(rows: list[list[str]]) -> bool:
    """Whether rows are more than edges with weights.

    >>> are_ragged([["1", "2", "3"], ["2", "3"]]), are_ragged([["1", "2", "5"], ["2", "3", "5"]])
    (True, False)
    """
    if all(word.isdigit() for row in rows for word in row):
        widths = {len(row) for row in (rows[1:] if rows and len(rows[0]) < 3 else rows)}
        return max(widths, default=0) > 3 or (len(widths) > 1 and 3 in widths)
    tails = {row[0] for row in rows}
    return any(word in tails and not NUMBER.fullmatch(word) for row in rows for word in row[2:])


def read(source: Source) -> Draft:
    draft, kind = Draft(notes=list(source.sample.notes)), source.notation.kinds[0]
    if source.notation.has_kinds:
        raise InputError(say("form_has_no_claims", form=say("form_adjacency")))
    if literal.opens(source.text):
        lists = literal.parsed(source.text).data
        if not literal.are_positions(lists, loops=True):
            raise InputError(say("expected_positions"))
        rows: list[tuple[list[str], Place | None]] = [([str(tail), *heads], None) for tail, heads in enumerate(lists)]
    else:
        rows = [(line.words(), line.place) for line in lines(source.ruled[0])]
    for (tail, *_), place in rows:
        draft.add_node(tail, place)
    for (tail, *heads), place in rows:
        for head in heads:
            draft.add_edge(tail, head, kind, place)
    return draft
