"""What every puzzle is made of: a problem, the steps that solve it and a verdict for each node."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from solvers import say
from solvers.lazy import nx
from solvers.words import Phrase


class Edge(NamedTuple):
    tail: str
    head: str
    kind: str


@dataclass(frozen=True)
class Problem:
    """A graph with named nodes. A mark, such as ("target", "3"), sits on a node; a setting is about the whole."""

    nodes: tuple[str, ...] = ()
    edges: tuple[Edge, ...] = ()
    marks: tuple[tuple[str, str], ...] = ()
    settings: tuple[tuple[str, str], ...] = ()

    @cached_property
    def leaving(self) -> dict[str, list[Edge]]:
        return self._edges_by(0)

    @cached_property
    def entering(self) -> dict[str, list[Edge]]:
        return self._edges_by(1)

    def derived[Fact](self, make: Callable[[Problem], Fact]) -> Fact:
        """What a puzzle works out from this problem, once."""
        facts: dict[object, Fact] = vars(self).setdefault("facts", {})
        return facts[make] if make in facts else facts.setdefault(make, make(self))

    def _edges_by(self, end: int) -> dict[str, list[Edge]]:
        edges: dict[str, list[Edge]] = {node: [] for node in self.nodes}
        for edge in self.edges:
            edges[edge[end]].append(edge)
        return edges

    def graph(self, kind: str) -> nx.DiGraph[str]:
        graph: nx.DiGraph[str] = nx.DiGraph()
        graph.add_nodes_from(self.nodes)
        graph.add_edges_from(edge[:2] for edge in self.edges if edge.kind == kind)
        return graph

    def pin(self, mark: str) -> str | None:
        """The node under a mark that only one node can have."""
        return next((node for name, node in self.marks if name == mark), None)

    def with_pin(self, mark: str, node: str | None) -> Problem:
        others = tuple(pair for pair in self.marks if pair[0] != mark)
        if node is not None and node not in self.nodes:
            raise InputError(say("no_such_node", name=node))
        return replace(self, marks=others if node is None else (*others, (mark, node)))


class Step[Node = str](NamedTuple):
    """One thing that an algorithm has just done, to a node or along the edge from `node` to `other`."""

    kind: str
    node: Node | None = None
    other: Node | None = None


class Verdict[Node = str](NamedTuple):
    """A node's answer and its certificate: the neighbour that it rests on, and how far off certainty began."""

    value: str
    depth: int | None = None
    via: Node | None = None


type Solution = dict[str, Verdict]


class Place(NamedTuple):
    """A line of the user's input."""

    number: int
    text: str


class InputError(ValueError):
    """Input that cannot be used.

    `forms` are readings to choose from, each with what it would give. `elsewhere` is a puzzle that would take it.
    """

    def __init__(
        self, phrase: Phrase, place: Place | None = None, forms: Mapping[str, Phrase] = {}, elsewhere: str | None = None
    ) -> None:
        super().__init__(phrase, place, forms, elsewhere)
        self.phrase, self.place, self.forms, self.elsewhere = phrase, place, forms, elsewhere

    def render(self, lang: str) -> str:
        if self.place is None:
            return self.phrase.render(lang)
        return say("at_line", line=str(self.place.number), text=brief(self.place.text), fault=self.phrase).render(lang)

    def __str__(self) -> str:
        return self.render("en")


def brief(text: str) -> str:
    """Enough of the user's text to recognise it in a message."""
    text = text.strip()
    return "".join(letter if letter.isprintable() else " " for letter in text[:60]) + "…" * (len(text) > 60)
