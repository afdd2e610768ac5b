"""The Scene: the network that pyvis builds, and the script that is played on it."""

from collections.abc import Mapping

from pyvis.network import Network

from moonstep.scene import paths, theme
from moonstep.scene.layout import Layout, fresh
from moonstep.scene.recording import Json, Script
from solvers.core import Edge, Problem, Solution
from solvers.puzzle import Puzzle
from solvers.story import Look, Remark, ToldStep

LONGEST_PROOF = 40  # lines beside an excerpt

_OPTIONS = {
    "physics": False,
    "layout": {"improvedLayout": False},
    "interaction": {"selectable": False, "selectConnectedEdges": False, "zoomSpeed": 0.6},
    "edges": {"width": 2, "smooth": {"type": "curvedCW", "roundness": 0.12}, "selfReference": {"size": 26}},
}


def scene(puzzle: Puzzle, problem: Problem, solution: Solution, layout: Layout, lang: str) -> Json:
    script, frames = Script(puzzle, problem, lang), list(puzzle.narrate(problem))
    return script.vocabulary() | network(script, layout) | script.run(frames) | script.arguments(solution, frames)


def excerpt_scene(puzzle: Puzzle, problem: Problem, solution: Solution, node: str, lang: str) -> Json:
    """One still step: the part of a large problem that explains a node."""
    assert puzzle.excerpt
    part, folds, caption = puzzle.excerpt(problem, solution, node)
    labels = {folded: label.render(lang) for folded, label in folds.items()}
    # A fold is laid out as wide as its label, which is made distinct from every name.
    wide = {name: f"{labels[name]}{' ' * at}\n" if name in labels else name for at, name in enumerate(part.nodes)}
    edges = {edge: Edge(wide[edge.tail], wide[edge.head], edge.kind) for edge in part.edges}
    places, routes = fresh(tuple(wide.values()), tuple(edges.values()))
    layout = Layout({name: places[wide[name]] for name in wide}, {edge: routes[edges[edge]] for edge in edges})
    looks = {name: Look(solution[name].value, puzzle.badge(solution[name])) for name in part.nodes if name not in folds}
    best = [edge for edge in part.edges if solution[edge.tail].via == edge.head]
    script = Script(puzzle, part, lang)
    run = script.run([ToldStep("answer", Remark(caption, [node], best), looks=looks)])
    proof = script.remarks(puzzle.prove(problem, solution, node)[:LONGEST_PROOF])
    return script.vocabulary() | network(script, layout, labels) | run | {"afterword": proof}


def network(script: Script, layout: Layout, labels: Mapping[str, str] = {}) -> Json:
    """`labels` stand in for some of the names."""
    problem, net = script.problem, Network(directed=True)
    net.options = _OPTIONS
    marks: dict[str, list[str]] = {}
    for mark, node in problem.marks:
        marks.setdefault(node, []).append(mark)
    for node, number in script.node.items():
        name, place = labels.get(node, node), layout.positions[node]
        width = theme.node_width(name)
        net.add_node(
            number, theme.label(name), "custom", x=place.real, y=place.imag, span=width, marks=marks.get(node, [])
        )
    for edge, number in script.edge.items():
        route = layout.routes[edge]
        drawing = {"curve": paths.curve(route), "arrowhead": paths.arrowhead(route)}
        dashes = edge.kind != script.puzzle.notation.kinds[0]
        net.add_edge(
            script.node[edge.tail], script.node[edge.head], id=number, kind=edge.kind, dashes=dashes, **drawing
        )
    nodes, edges, *_ = net.get_network_data()
    shapes, (corner, size) = {style.shape for style in theme.TONES.values()}, layout.box()
    return {
        "nodes": nodes,
        "edges": edges,
        "options": net.options,
        "box": [corner.real, corner.imag, size.real, size.imag],
        "dense": len(edges) > paths.DENSE_FROM * len(nodes),
        "sizes": {"height": theme.HEIGHT, "name": theme.NAME_SIZE, "badge": theme.BADGE_SIZE, "tag": theme.TAG_SIZE},
        "outlines": {
            span: {shape: theme.outline(shape, span) for shape in sorted(shapes)}
            for span in sorted({theme.HEIGHT, *(node["span"] for node in nodes)})
        },
    }
