"""The scene's nodes and edges, as pyvis builds them for vis-network."""

from collections.abc import Mapping
from functools import lru_cache

from pyvis.network import Network

from moonstep.scene import paths, schema, theme
from moonstep.scene.arcs import Route
from moonstep.scene.layout import Layout
from moonstep.scene.recording import Recorder

_OPTIONS = {
    "physics": False,
    "layout": {"improvedLayout": False},
    "interaction": {"selectable": False, "selectConnectedEdges": False, "zoomSpeed": 0.6},
    "edges": {
        "width": theme.SIZES["edge"],
        "smooth": {"type": "curvedCW", "roundness": 0.12},
        "selfReference": {"size": 26},
    },
}


class _Network(Network):  # type: ignore[misc]
    def get_nodes(self) -> object:
        """pyvis looks for both ends of each edge in this, which would be a list."""
        return self.node_map


@lru_cache(maxsize=4096)  # an edit leaves nearly every route as it was
def _drawn(route: Route) -> dict[str, object]:
    middle = paths.middle(route)
    return {
        "curve": paths.curve(route),
        "arrowhead": paths.arrowhead(route),
        "turned": paths.turned_arrowhead(route),
        "middle": (round(middle.real), round(middle.imag)),
    }


def graph(recorder: Recorder, layout: Layout, labels: Mapping[str, str] = {}) -> schema.Graph:
    """The nodes and edges that the layout has. `labels` stand in for some of the names."""
    network, numbers = _Network(directed=True), recorder.node
    marks: dict[str, list[str]] = {}
    for mark, node in recorder.problem.marks:
        marks.setdefault(node, []).append(mark)
    for node in (node for node in numbers if node in layout.positions):
        name, place, marked = labels.get(node, node), layout.positions[node], marks.get(node, [])
        tag = " · ".join(recorder.word(f"mark_{mark}") for mark in marked)
        drawing = {"span": theme.node_width(name), "marks": marked, "tag": tag, "tag_span": theme.tag_width(tag)}
        network.add_node(numbers[node], theme.label(name), "custom", x=place.real, y=place.imag, **drawing)
    for edge, number in recorder.edge.items():
        if route := layout.routes.get(edge):
            dashes = edge.kind != recorder.puzzle.notation.kinds[0]
            network.add_edge(
                numbers[edge.tail], numbers[edge.head], id=number, kind=edge.kind, dashes=dashes, **_drawn(route)
            )
    nodes, edges, *_ = network.get_network_data()
    shapes, (corner, size) = sorted({style.shape for style in theme.STYLES.values()}), layout.box()
    return {
        "nodes": nodes,
        "edges": edges,
        "options": _OPTIONS,
        "box": (corner.real, corner.imag, size.real, size.imag),
        "dense": len(edges) > theme.DENSE_FROM * len(nodes),
        "outlines": {
            span: {shape: theme.outline(shape, span) for shape in shapes}
            for span in sorted({theme.HEIGHT, *(node["span"] for node in nodes)})
        },
    }
