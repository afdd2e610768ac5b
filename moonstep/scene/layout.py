"""Where nodes and edges go. Graphviz is given numbers and sizes, never a user's text."""

import threading
from cmath import rect
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import count
from math import ceil, sqrt, tau
from typing import NamedTuple

import networkx as nx
import numpy as np
import pygraphviz

from moonstep.scene import arcs
from moonstep.scene.arcs import ARROW, GAP, Obstacles, Route
from moonstep.scene.theme import HEIGHT, node_width
from solvers.core import Edge, Problem

PROJECTOR = 860 + 440j  # the picture on a 1280×720 screen
PHONE = 300 + 320j
PITCH = HEIGHT + 52  # between the centres of neighbours
ROWS_MUST_GAIN = 4  # in shorter edges, since in rows any long one runs through nodes
_GRAPHVIZ = threading.Lock()

type Positions = dict[str, complex]


class Layout(NamedTuple):
    positions: Positions
    routes: dict[Edge, Route]

    def box(self) -> tuple[complex, complex]:
        """The top left corner and the size."""
        points = [point for route in self.routes.values() for point in _outer(route)]
        for node, centre in self.positions.items():
            reach = complex(node_width(node), HEIGHT) / 2 + 16 + 16j
            points += [centre - reach, centre + reach]
        xs, ys = (
            [point.real for point in points] or [0, PROJECTOR.real],
            [point.imag for point in points] or [0, PROJECTOR.imag],
        )
        return complex(min(xs), min(ys)), complex(max(xs) - min(xs), max(ys) - min(ys))

    def zoom(self, screen: complex = PROJECTOR) -> float:
        size = self.box()[1]
        return min(screen.real / size.real, screen.imag / size.imag, 1.3)


def _outer(route: Route) -> Iterator[complex]:
    for at in range(0, len(route) - 2, 3):
        start, one, other, end = route[at : at + 4]
        middle = (start + 3 * one + 3 * other + end) / 8
        yield from (start, middle - 12 - 12j, middle + 12 + 12j)


def arrange(
    problem: Problem,
    placed: Mapping[str, complex],
    before: Layout | None = None,
    grid: Mapping[str, tuple[int, int]] = {},
) -> Layout:
    """A layout that keeps the nodes in `placed` where they are, and each route of `before` that still serves."""
    positions = {node: placed[node] for node in problem.nodes if node in placed}
    if grid and not positions and len(grid) == len(problem.nodes):
        across = max(map(node_width, grid)) + 20
        positions = {node: complex(x * across, y * (HEIGHT + 20)) for node, (x, y) in grid.items()}
    if not positions:
        return fresh(problem.nodes, problem.edges)
    if before is None and _suits_dot(problem.nodes, problem.edges):
        before = fresh(problem.nodes, problem.edges)  # most saved positions are these, and its routes are the best
    if 2 * len(positions) < len(problem.nodes):
        before = _fresh_round(problem, positions)
        positions = {n: at for n, at in before.positions.items() if _is_free(n, at, positions)} | positions
    for node in problem.nodes:
        if node not in positions:
            neighbours = [end for edge in problem.leaving[node] + problem.entering[node] for end in edge[:2]]
            near = [positions[end] for end in neighbours if end in positions] or list(positions.values())
            positions[node] = _free_place(node, sum(near) / len(near), positions)
    positions = {node: positions[node] for node in problem.nodes}
    kept = _still_serving(problem, positions, before) if before else {}
    return Layout(positions, kept | arcs.route((e for e in problem.edges if e not in kept), problem.edges, positions))


def _still_serving(problem: Problem, positions: Positions, before: Layout) -> dict[Edge, Route]:
    moved = {node: place for node, place in positions.items() if before.positions.get(node) != place}
    changed = {frozenset(edge[:2]) for edge in before.routes.keys() ^ set(problem.edges)}
    obstacles = Obstacles(moved)
    return {
        edge: route
        for edge in problem.edges
        if (route := before.routes.get(edge))
        and frozenset(edge[:2]) not in changed
        and not (edge.tail in moved or edge.head in moved)
        and not (moved and len(positions) <= arcs.CAREFUL_UP_TO and obstacles.crossed(edge, route))
    }


def _fresh_round(problem: Problem, placed: Positions) -> Layout:
    """A fresh layout, shifted to agree with a node that has its place. Adding many nodes one by one makes a heap."""
    positions, routes = fresh(problem.nodes, problem.edges)
    node, place = next(iter(placed.items()))
    shift = place - positions[node]
    shifted = {edge: tuple(point + shift for point in route) for edge, route in routes.items()}
    return Layout({node: at + shift for node, at in positions.items()}, shifted)


def _is_free(node: str, place: complex, taken: Positions) -> bool:
    return not any(
        abs((place - centre).imag) < 98 and abs((place - centre).real) < (node_width(other) + node_width(node)) / 2 + 36
        for other, centre in taken.items()
    )


def _free_place(node: str, near: complex, taken: Positions) -> complex:
    rings = (near + ring * PITCH * rect(1, tau * at / (6 * ring)) for ring in count(1) for at in range(6 * ring))
    return next(place for place in map(rounded, rings) if _is_free(node, place, taken))


def rounded(place: complex) -> complex:
    return complex(round(place.real), round(place.imag))


def node_at(place: complex, positions: Mapping[str, complex]) -> str | None:
    under = (
        node
        for node, centre in positions.items()
        if abs((place - centre).real) <= node_width(node) / 2 and abs((place - centre).imag) <= HEIGHT / 2
    )
    return next(under, None)


def _suits_dot(nodes: tuple[str, ...], edges: tuple[Edge, ...]) -> bool:
    """dot draws best, but its time grows with the crossings: to seconds on more than this."""
    return len(nodes) <= 200 and len(edges) <= min(100 + 1.2 * len(nodes), 330)


@lru_cache(maxsize=64)
def fresh(nodes: tuple[str, ...], edges: tuple[Edge, ...]) -> Layout:
    if not nodes:
        return Layout({}, {})
    if not _suits_dot(nodes, edges):
        return _spread(nodes, edges)
    across = _dot(nodes, edges, "LR")
    if across.zoom() > 1.1 or len(edges) > 120:
        return max((across, *_folded(across, edges)), key=Layout.zoom)
    best = max((across, _dot(nodes, edges, "TB")), key=lambda layout: layout.zoom() * (1.1 if layout is across else 1))
    return max((best, *_folded(across, edges)), key=lambda layout: layout.zoom() * (1.3 if layout is best else 1))


def upright(problem: Problem, across: Layout) -> Layout | None:
    """A layout from top to bottom, if that is much larger on a phone."""
    down = _dot(problem.nodes, problem.edges, "TB") if problem.nodes and across.zoom(PHONE) < 0.8 else across
    return down if down.zoom(PHONE) > 1.1 * across.zoom(PHONE) else None


def _graphviz(nodes: tuple[str, ...], edges: tuple[Edge, ...], engine: str, **options: str) -> Layout:
    ids = {node: str(number) for number, node in enumerate(nodes)}
    rows = [f"graph [{' '.join(f'{key}={value}' for key, value in options.items())}]"]
    rows.append(f'node [label="" fixedsize=true height={(HEIGHT + 2 * GAP) / 72}] edge [arrowsize={ARROW / 10}]')
    for node in nodes:
        shape = "circle" if node_width(node) == HEIGHT else "box"
        rows.append(f"{ids[node]} [shape={shape} width={(node_width(node) + 2 * GAP) / 72}]")
    rows += [f"{ids[tail]} -> {ids[head]} [id={number}]" for number, (tail, head, _) in enumerate(edges)]
    with _GRAPHVIZ:
        graph = pygraphviz.AGraph(string="digraph {" + "\n".join(rows) + "}")
        graph.layout(engine)
        positions = {nodes[int(node)]: _point(node.attr["pos"]) for node in graph.nodes()}
        splines = {edges[int(edge.attr["id"])]: edge.attr["pos"] for edge in graph.edges()} if engine == "dot" else {}
        graph.close()
    routes = {}
    for edge, spline in splines.items():
        if spline and spline.startswith("e,"):
            tip, *points = map(_point, spline[2:].split())
            routes[edge] = (*points, tip)
    return Layout(positions, routes)


def _point(text: str) -> complex:
    x, y = map(float, text.split(","))
    return complex(round(x), round(-y))


def _dot(nodes: tuple[str, ...], edges: tuple[Edge, ...], direction: str) -> Layout:
    effort = {"nslimit": "2", "mclimit": "0.3"} if len(edges) > 120 else {}
    options = {"rankdir": direction, "ranksep": "0.5", "nodesep": "0.35", "pack": "16", "packmode": "array", **effort}
    positions, routes = _shelved(_graphviz(nodes, edges, "dot", **options), edges)
    obstacles = Obstacles(positions)
    # dot now and then cuts a corner, or gives up on an edge.
    astray = [edge for edge in edges if edge not in routes or obstacles.crossed(edge, routes[edge])]
    arced = arcs.route(astray, edges, positions)
    return Layout(positions, arced | routes | {e: arc for e, arc in arced.items() if not obstacles.crossed(e, arc)})


def _shelved(layout: Layout, edges: tuple[Edge, ...]) -> Layout:
    """The separate parts of a graph, on shelves as wide as suits a projector. Graphviz packs for a square."""
    graph = nx.Graph(edge[:2] for edge in edges)
    graph.add_nodes_from(layout.positions)
    parts = [
        Layout(
            {node: place for node, place in layout.positions.items() if node in part},
            {edge: route for edge, route in layout.routes.items() if edge.tail in part},
        )
        for part in nx.connected_components(graph)
    ]
    boxes = sorted(((*part.box(), part) for part in parts), key=lambda box: -box[1].imag)

    def shelves(width: float) -> Layout:
        packed, cursor, bottom = Layout({}, {}), 0j, 0.0
        for corner, size, part in boxes:
            cursor = complex(0, bottom) if cursor.real + size.real > width else cursor
            shift = rounded(cursor - corner)
            packed.positions.update({node: place + shift for node, place in part.positions.items()})
            packed.routes.update({edge: tuple(at + shift for at in route) for edge, route in part.routes.items()})
            cursor, bottom = cursor + size.real + 12, max(bottom, cursor.imag + size.imag + 12)
        return packed

    if len(parts) == 1:
        return layout
    widths = np.geomspace(max(size.real for _, size, _ in boxes), sum(size.real + 12 for _, size, _ in boxes), 12)
    return max(map(shelves, widths[::-1]), key=Layout.zoom)


def _folded(layout: Layout, edges: tuple[Edge, ...]) -> Iterator[Layout]:
    """A long, thin layout wound into rows, if its edges can still clear the nodes."""
    corner, size = layout.box()
    rows = round(sqrt(size.real / (size.imag + 20) * PROJECTOR.imag / PROJECTOR.real))
    if rows < 2:
        return
    columns = {x: at for at, x in enumerate(sorted({place.real for place in layout.positions.values()}))}
    length, across = ceil(len(columns) / rows), max(map(node_width, layout.positions)) + PITCH - HEIGHT
    positions = {}
    for node, place in layout.positions.items():
        row, column = divmod(columns[place.real], length)
        x = across * (length - 1 - column if row % 2 else column)
        positions[node] = complex(x, round(place.imag - corner.imag + row * (size.imag + 20)))
    routes, obstacles = arcs.route(edges, edges, positions), Obstacles(positions)
    if not any(obstacles.crossed(edge, route) for edge, route in routes.items()):
        yield Layout(positions, routes)


def _spread(nodes: tuple[str, ...], edges: tuple[Edge, ...]) -> Layout:
    """neato's picture, with each node on the nearest free point of a lattice: its own overlap removal is slow."""
    sample = tuple(edge for edge in edges[:: len(edges) // 5000 + 1] if edge.tail != edge.head)
    rough = np.array(
        list(
            _graphviz(
                nodes, sample, "neato", mode="sgd", maxiter="8", packmode="array", splines="none"
            ).positions.values()
        )
    )
    across = max(map(node_width, nodes)) + PITCH - HEIGHT
    columns = ceil(sqrt(2 * len(nodes) * PROJECTOR.real / PROJECTOR.imag * PITCH / across))
    rows = ceil(2 * len(nodes) / columns)
    row, column = np.divmod(np.arange(rows * columns), columns)
    lattice = (column + row % 2 / 2) * across + 1j * row * PITCH
    x, y = ((axis - axis.min()) / max(np.ptp(axis), 1) for axis in (rough.real, rough.imag))
    positions = {}
    for node, wish in zip(nodes, x * columns * across + 1j * y * rows * PITCH, strict=True):
        nearest = abs(lattice - wish).argmin()
        positions[node], lattice[nearest] = complex(lattice[nearest]), np.inf
    in_rows = _in_rows(nodes, edges, across)
    if ROWS_MUST_GAIN * _length(edges, in_rows) <= _length(edges, positions):
        positions = in_rows
    return Layout(positions, arcs.route(edges, edges, positions))


def _in_rows(nodes: tuple[str, ...], edges: tuple[Edge, ...], across: float) -> Positions:
    """To and fro, in the order of a walk from the ends. It suits a long, thin graph, which neato leaves in a knot."""
    graph: nx.Graph[str] = nx.Graph(edge[:2] for edge in edges)
    graph.add_nodes_from(nodes)
    entered, order = {edge.head for edge in edges}, dict[str, None]()
    for first in sorted(nodes, key=lambda node: (graph.degree[node], node in entered)):
        if first not in order:
            order |= dict.fromkeys(nx.dfs_preorder_nodes(graph, first))
    length = ceil(sqrt(len(nodes) * PROJECTOR.real / PROJECTOR.imag * PITCH / across))
    places = ((node, *divmod(at, length)) for at, node in enumerate(order))
    return {node: complex(across * (length - 1 - x if y % 2 else x), y * PITCH) for node, y, x in places}


def _length(edges: tuple[Edge, ...], positions: Positions) -> float:
    """Of all edges, squared so that a few long ones count for much."""
    return sum(abs(positions[tail] - positions[head]) ** 2 for tail, head, _ in edges)
