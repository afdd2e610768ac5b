"""A run told for people: what is said at each step, and what changes."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from solvers.core import Edge, Problem
from solvers.words import Phrase

OPEN = "open"  # the state of a node that has no verdict yet
PANEL_ITEMS = 12
NOTHING: Mapping[Any, Any] = MappingProxyType({})


class Remark(NamedTuple):
    """A sentence and the nodes and edges that it is about.

    While it is shown, the nodes in `paint` take those states, and all others take `rest` if there is one.
    """

    sentence: Phrase
    nodes: Sequence[str] = ()
    edges: Sequence[Edge] = ()
    paint: Mapping[str, str] = NOTHING
    rest: str | None = None
    supposing: Phrase | None = None  # what is being supposed, for as long as it is


class Look(NamedTuple):
    state: str = OPEN
    badge: Phrase | None = None
    group: int = 0  # nodes that share a group above 0 are drawn together


class Panel(NamedTuple):
    """The first few items of one of the algorithm's data structures, each a label and a state."""

    title: str
    items: Sequence[tuple[str | Phrase, str]]
    total: int


class ToldStep(NamedTuple):
    """A step as it is told. It holds only what changed, so that recording a run is linear."""

    phase: str
    remark: Remark
    kind: str | None = None  # which names its line in the listings
    looks: Mapping[str, Look] = NOTHING
    kept: Sequence[Edge] = ()  # edges that decided a node, and stay marked
    panels: Sequence[Panel] = ()
    cells: Sequence[tuple[str, str, str | Phrase]] = ()  # what changed in the listings' arrays: array, node, content
    crossed: Sequence[Edge] = ()  # edges that are ruled out from now on
    turned: bool = False  # whether the remark's edges are shown turned round
    pulse: Literal["back", "forth"] | None = None  # the way that cause travels along the remark's edges
    wave: Remark | None = None  # what is said here when a run goes a whole depth at a time; without, it is passed over


class Excerpt(NamedTuple):
    """The part of a large problem that explains one node. A node in `folds` stands for a long stretch."""

    problem: Problem
    folds: Mapping[str, Phrase]
    caption: Phrase
    looks: Mapping[str, Look]


def fold[Item](items: Sequence[Item], first: int, last: int) -> tuple[Sequence[Item], int, Sequence[Item]]:
    """The two ends of a long sequence, and the number of items between them."""
    if len(items) <= first + last + 1:
        return items, 0, ()
    return items[:first], len(items) - first - last, items[len(items) - last :]
