"""A problem while it is being read. Every reader fills one, so all of them share its checks."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from solvers import say
from solvers.core import Edge, InputError, Place, Problem, brief
from solvers.limits import within
from solvers.words import Phrase

_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass
class Draft:
    nodes: dict[str, Place | None] = field(default_factory=dict)
    edges: dict[Edge, Place | None] = field(default_factory=dict)
    marks: dict[tuple[str, str], Place | None] = field(default_factory=dict)
    settings: dict[str, str] = field(default_factory=dict)
    grid: dict[str, tuple[int, int]] = field(default_factory=dict)  # where nodes belong, if the puzzle says so
    notes: list[Phrase] = field(default_factory=list)
    repeats: int = 0

    def add_node(self, name: str, place: Place | None = None) -> None:
        if name in self.nodes:
            return
        if not name.strip() or _UNWRITABLE.search(name):
            raise InputError(say("bad_name", name=brief(name)), place)
        within("name", len(name), place)
        within("nodes", len(self.nodes) + 1, place)
        self.nodes[name] = place

    def add_edge(self, tail: str, head: str, kind: str, place: Place | None = None, both_ways: bool = False) -> None:
        self.add_node(tail, place)
        self.add_node(head, place)
        within("edges", len(self.edges) + self.repeats + 1, place)
        edge = Edge(tail, head, kind)
        self.repeats += edge in self.edges
        self.edges.setdefault(edge, place)
        if both_ways:
            self.edges.setdefault(Edge(head, tail, kind), place)

    def rename(self, meant: Mapping[str, str]) -> None:
        """Names that turn out to be other spellings."""
        nodes, self.nodes = self.nodes, {}
        for name, place in nodes.items():
            self.nodes.setdefault(meant.get(name, name), place)
        self.marks = {(mark, meant.get(name, name)): place for (mark, name), place in self.marks.items()}
        self.edges = {
            Edge(meant.get(tail, tail), meant.get(head, head), kind): place
            for (tail, head, kind), place in self.edges.items()
        }

    def note(self, phrase: Phrase) -> None:
        if phrase not in self.notes:
            self.notes.append(phrase)

    def rows_that_name(self, node: str) -> set[int]:
        places = [place for edge, place in self.edges.items() if node in edge[:2]]
        places += [place for (_, marked), place in self.marks.items() if marked == node]
        return {place.number for place in (self.nodes[node], *places) if place}

    def problem(self) -> Problem:
        for (_, node), place in self.marks.items():
            if node not in self.nodes:
                raise InputError(say("no_such_node", name=brief(node)), place)
        return Problem(tuple(self.nodes), tuple(self.edges), tuple(self.marks), tuple(self.settings.items()))
