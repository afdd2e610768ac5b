"""What the graph formats have in common: nodes with ids, links between them, and attributes."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from moonstep.formats import say
from moonstep.formats.source import Source
from solvers.core import InputError, Place, Problem, Solution, brief
from solvers.draft import Draft
from solvers.limits import LIMITS
from solvers.puzzle import Notation

KIND_KEYS = ("claim", "kind", "says", "role", "statement", "label", "type", "relation", "说法", "身份")
COMMENTS = r"(?:\s|(?:#|//)[^\n\r]*|/\*.*?\*/)*+"  # as DOT and GML have them

type Attributes = dict[str, str]


class Link(NamedTuple):
    tail: str
    head: str
    both_ways: bool
    attributes: Attributes


@dataclass
class Graph:
    nodes: dict[str, Attributes] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    attributes: Attributes = field(default_factory=dict)
    unused: list[str] = field(default_factory=list)  # what else the file has
    invisible: int = 0  # edges that are not drawn, and so are no moves

    def add_drawn(self, tail: str, head: str, at_tail: bool, at_head: bool, attributes: Attributes) -> None:
        """An edge goes where its arrowheads point, and both ways if it has none."""
        ends = (head, tail) if at_tail and not at_head else (tail, head)
        self.links.append(Link(*ends, at_tail == at_head, attributes))


def kind_of(words: Iterable[str], notation: Notation, tail: str, head: str, place: Place | None = None) -> str:
    """The kind of edge that the first telling word names."""
    if not notation.has_kinds:
        return notation.kinds[0]
    words = [word.strip() for word in words if word]
    for word in words:
        if word.lower() in notation.kind_words:
            return notation.kind_words[word.lower()]
    found = [say("quoted", text=brief(word)) for word in words]
    raise InputError(say("expected_claim", tail=brief(tail), head=brief(head), found=found), place)


def to_draft(graph: Graph, source: Source) -> Draft:
    notation, draft = source.notation, Draft(notes=list(source.sample.notes))
    draft.settings = {key: graph.attributes[key] for key in notation.settings if graph.attributes.get(key)}
    for link in graph.links:
        graph.nodes.setdefault(link.tail, {})
        graph.nodes.setdefault(link.head, {})
    names = {node: found["label"] if found.get("label", "").strip() else node for node, found in graph.nodes.items()}
    if len(set(names.values())) < len(names) or any(len(name) > LIMITS["name"] for name in names.values()):
        names = {node: node for node in graph.nodes}
        draft.note(say("labels_unused"))
    names = {node: unicodedata.normalize("NFC", name) for node, name in names.items()}  # escapes can hide an accent
    for node, attributes in graph.nodes.items():
        draft.add_node(names[node])
        for mark in attributes.get("marks", "").split():
            if mark in notation.marks:
                draft.marks[mark, names[node]] = None
    for pin in notation.pins:
        if (named := graph.attributes.get(pin)) and (name := names.get(named, named)) in draft.nodes:
            draft.marks[pin, name] = None
        elif named:
            graph.unused.append(pin)
    if graph.unused:
        draft.note(say("keys_unused", names=[brief(key) for key in graph.unused]))
    for tail, head, both_ways, attributes in graph.links:
        kind = kind_of((attributes.get(key, "") for key in KIND_KEYS), notation, names[tail], names[head])
        draft.add_edge(names[tail], names[head], kind, None, both_ways)
    if any(link.both_ways for link in graph.links):
        draft.note(say("both_ways"))
    if graph.invisible:
        draft.note(say("invisible_unused", count=graph.invisible))
    return draft


def from_problem(problem: Problem, solution: Solution, notation: Notation) -> Graph:
    """The problem with its verdicts, in the attributes that `to_draft` reads."""
    nodes = {
        node: {key: str(value) for key, value in solution[node]._asdict().items() if value is not None}
        for node in problem.nodes
    }
    for mark, node in problem.marks:
        nodes[node]["marks"] = f"{nodes[node].get('marks', '')} {mark}".strip()
    links = [
        Link(tail, head, False, {"claim": kind} if notation.has_kinds else {}) for tail, head, kind in problem.edges
    ]
    return Graph(nodes, links, dict(problem.settings))
