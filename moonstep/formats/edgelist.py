"""networkx's edge lists: `a b {'weight': 3}`."""

import re
from itertools import islice

from moonstep.formats import literal, say
from moonstep.formats.graph import Graph, Link, to_draft
from moonstep.formats.source import OPENING_ROWS, Claim, Source
from solvers.core import InputError, Place
from solvers.draft import Draft

_END = r"\([^()]*\)|[^\s,;{}]+"  # a node may be a tuple
_ROW = re.compile(rf"({_END})[\s,;]+({_END})[\s,;]+(\{{\s*(?:['\"].*)?\}})")


def _rows(source: Source) -> list[Place]:
    rows = (Place(number, row.strip()) for number, row in enumerate(source.ruled[0].splitlines(), 1))
    return [row for row in rows if row.text and not row.text.startswith("#")]


def claim(source: Source) -> Claim:
    rows = list(islice(_rows(source), OPENING_ROWS)) if "{" in source.text else []
    return Claim.SURE if rows and all(_ROW.fullmatch(row.text) and "->" not in row.text for row in rows) else Claim.NO


def read(source: Source) -> Draft:
    graph = Graph()
    for row in _rows(source):
        if not (found := _ROW.fullmatch(row.text)):
            raise InputError(say("expected_edgelist"), row)
        # Only a claim is needed of the data, which may hold any Python object.
        data = dict(literal.TEXT_PAIR.findall(found[3])) if source.notation.has_kinds else {}
        graph.links.append(Link(found[1], found[2], False, data))
    draft = to_draft(graph, source)
    if re.search(r"\{\s*[^\s}]", source.text) and not source.notation.has_kinds:
        draft.note(say("data_unused"))
    return draft
