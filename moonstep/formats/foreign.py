"""Formats that are not read. Most of them would pass for typed text, and give some other graph."""

import re
from collections.abc import Callable

from moonstep.formats import say
from moonstep.formats.source import Source
from solvers.core import InputError

LOOKED_AT = 200_000  # characters


def _opens_with(pattern: str) -> Callable[[str], object]:
    return re.compile(rf"\s*+(?:{pattern})", re.IGNORECASE).match


def is_tgf(text: str) -> bool:
    r"""Ids with labels, a line with only #, and edges between those ids.

    >>> is_tgf("1 Gate\n2 Yard\n#\n1 2"), is_tgf("a b\nb c\n#\na c")
    (True, False)
    """
    parts = re.split(r"^[ \t]*#[ \t]*$", text, maxsplit=1, flags=re.MULTILINE)
    if len(parts) < 2 or re.search("->|→|:", parts[0]):
        return False
    nodes, edges = ([row.split() for row in part.splitlines() if row.strip()] for part in parts)
    ids, labels = {row[0] for row in nodes}, {" ".join(row[1:]) for row in nodes if row[1:] != row[:1]} - {""}
    joins_ids = all(len(row) > 1 and ids.issuperset(row[:2]) for row in edges[:-1] or edges)  # the last may be cut
    return bool(edges) and len(ids) == len(nodes) and joins_ids and any(row[1:] for row in nodes) and not labels & ids


FOREIGN = {
    "Pajek": _opens_with(r"(?:%.*\s++)*+\*(?:vertices\s+\d|network\b|arcs\b|edges\b)"),
    "TGF": is_tgf,
    "GEXF": _opens_with(r"(?:<[?!][^>]*>\s*+)*+<(?:\w+:)?gexf\b"),
    "DIMACS": _opens_with(r"(?:c(?:[ \t].*)?\n\s*+)*+p\s+[a-z]+\s+\d+\s+\d+\s"),
    "Matrix Market": _opens_with("%+MatrixMarket"),
    "Mermaid": _opens_with(r"(?:(?:sequence|state|class|er)Diagram(?:-v2)?)\s*\n"),
}
_EXTENSIONS = {".tgf": "TGF", ".gexf": "GEXF", ".mtx": "Matrix Market", ".paj": "Pajek"}


def refuse(source: Source) -> None:
    opening = source.typed.text[:LOOKED_AT]
    named = _EXTENSIONS.get(source.suffix) or next((name for name, test in FOREIGN.items() if test(opening)), None)
    if named:
        raise InputError(say("only_flowcharts") if named == "Mermaid" else say("foreign", name=named))
