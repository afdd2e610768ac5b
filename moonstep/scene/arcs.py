"""Routes for the edges that Graphviz has not routed. A point is a complex number here."""

from cmath import rect
from collections.abc import Iterable, Mapping
from math import tau

import numpy as np

from moonstep.scene.theme import DENSE_FROM, HEIGHT, node_width
from solvers.core import Edge

type Route = tuple[complex, ...]  # a chain of cubic Bézier curves, and then the arrow's tip

ARROW = 14
GAP = 4  # between a node and its edges
CAREFUL_UP_TO = 250  # nodes
_BENDS = [0.0, *(side * bend for bend in (0.14, 0.26, 0.4, 0.6, 0.85, 1.2) for side in (1, -1))]
_T = np.linspace(0, 1, 24)[:, None]
_BEZIER = np.hstack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])


class Obstacles:
    def __init__(self, positions: Mapping[str, complex]) -> None:
        self._names = np.array(list(positions), object)
        self._centres = np.array(list(positions.values()), complex)
        self._sides = np.array([(node_width(node) - HEIGHT) / 2 for node in positions])

    def crossed(self, edge: Edge, route: Route, margin: float = 0) -> int:
        """How many nodes a route runs through, apart from its own two."""
        points = np.concatenate([_BEZIER @ route[at : at + 4] for at in range(0, len(route) - 2, 3)])
        offsets = points[:, None] - self._centres
        near = np.hypot(np.maximum(abs(offsets.real) - self._sides, 0), offsets.imag) < HEIGHT / 2 + margin
        return sum(name not in edge[:2] for name in self._names[near.any(axis=0)])


def route(edges: Iterable[Edge], every: Iterable[Edge], positions: Mapping[str, complex]) -> dict[Edge, Route]:
    """The straightest arc for each edge that clears the nodes and the other edges between the same two."""
    obstacles, routes = Obstacles(positions), {}
    between: dict[frozenset[str], list[Edge]] = {}
    for edge in every:
        between.setdefault(frozenset(edge[:2]), []).append(edge)
    careful = len(positions) <= CAREFUL_UP_TO and len(between) <= min(DENSE_FROM * len(positions), 3 * CAREFUL_UP_TO)
    for edge in edges:
        fellows = between[frozenset(edge[:2])]
        lane = [fellow for fellow in fellows if fellow.tail == edge.tail].index(edge)
        if edge.tail == edge.head:
            choices = (_loop(edge.tail, positions, tau * (turn / 4 + lane / 2 - 0.125)) for turn in range(4))
        else:
            bends = _BENDS if len(fellows) == 1 else _BENDS[1 + 4 * lane :: 2]
            choices = (_arc(edge, positions, bend) for bend in bends)
        fewest = len(positions)
        for choice in choices:
            crossed = obstacles.crossed(edge, choice, margin=8) if careful else 0
            if crossed < fewest:
                fewest, routes[edge] = crossed, choice
            if not crossed:
                break
    return routes


def _rim(node: str, towards: complex) -> complex:
    """From a node's centre to where an edge in that direction begins."""
    unit = towards / abs(towards) if towards else 1 + 0j
    across, up = node_width(node) / 2 + GAP, HEIGHT / 2 + GAP
    return unit * up if across == up else unit / (abs(unit.real / across) ** 3 + abs(unit.imag / up) ** 3) ** (1 / 3)


def _arc(edge: Edge, positions: Mapping[str, complex], bend: float) -> Route:
    tail, head = positions[edge.tail], positions[edge.head]
    pull = (tail + head) / 2 - 1j * bend * (head - tail)
    start, reach = tail + _rim(edge.tail, pull - tail), _rim(edge.head, pull - head)
    end = head + reach * (1 + ARROW / abs(reach))
    pull = pull if bend else (start + end) / 2
    return start, (start + 2 * pull) / 3, (end + 2 * pull) / 3, end, head + reach


def _loop(node: str, positions: Mapping[str, complex], angle: float) -> Route:
    out, back = rect(1, angle - 0.45), rect(1, angle + 0.45)
    start, tip = positions[node] + _rim(node, out), positions[node] + _rim(node, back)
    return start, start + 56 * out, tip + 56 * back, tip + ARROW * back, tip
