"""The forms that Moonstep reads, and which of them a text is in. A new form is a file and a row here."""

from collections.abc import Callable, Mapping
from itertools import islice
from typing import NamedTuple

from moonstep.formats import (
    adjacency,
    contest,
    counted,
    dot,
    edgelist,
    edges,
    gml,
    graphml,
    headed,
    matrix,
    mermaid,
    node_link,
    say,
    table,
)
from moonstep.formats.source import Claim, Source
from solvers.core import InputError, brief
from solvers.draft import Draft
from solvers.limits import within
from solvers.words import Phrase

EDGES_PREVIEWED = 4


class Form(NamedTuple):
    claim: Callable[[Source], Claim]
    read: Callable[[Source], Draft]
    extensions: tuple[str, ...] = ()  # those that settle it
    takes_rules: bool = False  # lines such as `target: 3` may stand beside it
    holds_more: bool = True  # than the puzzle, such as other columns, so the text itself is never shared


# The first that is sure wins.
FORMS = {
    "graphml": Form(graphml.claim, graphml.read, (".graphml",)),
    "dot": Form(dot.claim, dot.read, (".dot", ".gv")),
    "gml": Form(gml.claim, gml.read, (".gml",)),
    "mermaid": Form(mermaid.claim, mermaid.read, (".mmd", ".mermaid")),
    "contest": Form(contest.claim, contest.read, takes_rules=True, holds_more=False),
    "counted": Form(counted.claim, counted.read, takes_rules=True, holds_more=False),
    "matrix": Form(matrix.claim, matrix.read, takes_rules=True),
    "json": Form(node_link.claim, node_link.read),
    "edgelist": Form(edgelist.claim, edgelist.read, takes_rules=True),
    "csv": Form(table.claim, table.read, takes_rules=True),
    "edges": Form(edges.claim, edges.read, holds_more=False),
    "headed": Form(headed.claim, headed.read, takes_rules=True),
    "adjacency": Form(adjacency.claim, adjacency.read, takes_rules=True),
}
_NEVER_UNASKED = ("headed", "adjacency")


def form_of(source: Source) -> str:
    """Raises an InputError with `forms`, where the user has to choose."""
    for name, form in FORMS.items():
        if source.suffix in form.extensions:
            return name
    possible = []
    for name, form in FORMS.items():
        claim = form.claim(source)
        if claim is Claim.SURE:
            return name
        if claim is Claim.MAYBE:
            possible.append(name)
    if not possible:
        raise InputError(say("no_form"))
    return possible[0] if len(possible) == 1 and possible[0] not in _NEVER_UNASKED else _agreed(source, possible)


def draft_of(source: Source, name: str) -> Draft:
    within("bytes", len(source.text))
    draft = FORMS[name].read(source)
    if FORMS[name].takes_rules:
        ruled = source.notation.read(source.ruled[1])
        for node, place in ruled.nodes.items():
            draft.add_node(node, place)
        draft.marks |= ruled.marks
        draft.settings |= ruled.settings
    source.notation.admit(draft)
    return draft


def _agreed(source: Source, possible: list[str]) -> str:
    """The first of these forms, if they all give one graph."""
    drafts: dict[str, Draft] = {}
    faults = []
    for name in possible:
        try:
            draft = draft_of(source, name)
        except InputError as fault:
            faults.append(fault)
            continue
        if not any(_same(draft, other) for other in drafts.values()):
            drafts[name] = draft
    if len(drafts) == 1 and not faults and (only := next(iter(drafts))) not in _NEVER_UNASKED:
        return only
    offers: Mapping[str, Phrase] = {name: _preview(source, draft) for name, draft in drafts.items()}
    if faults and len(drafts) < 2:
        raise InputError(faults[0].phrase, faults[0].place, offers, faults[0].elsewhere)
    raise InputError(say("which_form", forms=[say(f"form_{name}") for name in drafts]), forms=offers)


def _same(one: Draft, other: Draft) -> bool:
    return one.nodes.keys() == other.nodes.keys() and one.edges.keys() == other.edges.keys()


def _preview(source: Source, draft: Draft) -> Phrase:
    first = [f"{brief(tail)} → {brief(head)}" for tail, head, _ in islice(draft.edges, EDGES_PREVIEWED)]
    more = ["…"] * (len(draft.edges) > EDGES_PREVIEWED)
    counts = source.puzzle.say("counts", nodes=len(draft.nodes), edges=len(draft.edges))
    return say("preview", counts=counts, edges=", ".join(first + more)) if first else counts
