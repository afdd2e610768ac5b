"""From a saved puzzle to something that can be drawn."""

from collections.abc import Mapping

from moonstep.document.saved import Document
from moonstep.export.svg import Still
from moonstep.scene.layout import arrange
from solvers.limits import LIMITS, within
from solvers.registry import PUZZLES


def can_draw(nodes: int, edges: int) -> bool:
    return nodes <= LIMITS["drawn_nodes"] and edges <= LIMITS["drawn_edges"]


def sketch(document: Document, lang: str) -> Still:
    reading = document.reading()
    for limit, count in zip(("drawn_nodes", "drawn_edges"), reading.size(document.case - 1), strict=True):
        within(limit, count)
    problem = reading.problem(document.case - 1, document.pins)
    return Still(PUZZLES[document.puzzle], problem, arrange(problem, document.placed(), grid=reading.grid), lang)


def as_saved(positions: Mapping[str, complex]) -> dict[str, tuple[float, float]]:
    return {node: (place.real, place.imag) for node, place in positions.items()}
