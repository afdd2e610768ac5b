"""Small pictures of a puzzle before it is solved, as SVG."""

from dataclasses import replace
from functools import lru_cache
from urllib.parse import quote
from xml.etree.ElementTree import tostring

from moonstep.document.saved import Document
from moonstep.export.elements import add, root
from moonstep.export.parts import Moment
from moonstep.export.svg import SvgPainter
from moonstep.scene import theme
from moonstep.scene.layout import Layout, arrange
from moonstep.scene.theme import LIGHT
from solvers.classics.menu import classic, named_in
from solvers.core import InputError, Problem
from solvers.puzzle import Puzzle
from solvers.registry import PUZZLES

LARGEST_THUMBNAIL = 120  # nodes, or edges
CELL = 48


def as_address(svg: str) -> str:
    return f"data:image/svg+xml;charset=utf-8,{quote(svg, safe=' =/:,()')}"  # base64 would compress badly


def graph(puzzle: Puzzle, problem: Problem, layout: Layout, lang: str) -> str:
    return SvgPainter(puzzle, problem, layout, lang).picture(Moment())


def board(game: str) -> str:
    """A classic game's first position."""
    chosen = classic(game)
    plan = chosen.board()
    centres, held = [complex(*cell) * CELL for cell in plan.cells], plan.pieces(chosen.rules().start)
    xs, ys = [at.real for at in centres] or [0], [at.imag for at in centres] or [0]
    size = complex(max(xs) - min(xs) + CELL, max(ys) - min(ys) + CELL)
    picture = root(size, f"{min(xs) - CELL / 2:.0f} {min(ys) - CELL / 2:.0f}")
    drawing = add(picture, "g", transform=f"scale({CELL})", stroke=LIGHT["edge"], stroke_width=0.04)
    for one, other in plan.lines:
        add(drawing, "path", d="M{} {}L{} {}".format(*plan.cells[one], *plan.cells[other]))
    for at, (x, y) in enumerate(plan.cells):
        cell = add(drawing, "g", transform=f"translate({x} {y})", fill=LIGHT["panel"])
        if plan.squares:
            add(cell, "rect", x=-0.5, y=-0.5, width=1, height=1)
        else:
            add(cell, "circle", r=0.42)
        if piece := held.get(at):
            fill = theme.PIECE_FILLS.get(piece, LIGHT["ink"])
            add(cell, "path", d=theme.PIECES.get(piece, theme.DISC), fill=fill, stroke=LIGHT["ink"])
    return tostring(picture, "unicode")


def thumbnail(document: Document) -> str | None:
    """None, if the document cannot be read."""
    return _thumbnail(document.model_dump_json())


@lru_cache(maxsize=256)
def _thumbnail(saved: str) -> str | None:
    document = Document.model_validate_json(saved)
    try:
        if game := named_in(document.input):
            return board(game)
        problem = document.problem()
    except InputError:
        return None
    nodes = dict.fromkeys(problem.nodes[:LARGEST_THUMBNAIL])
    edges = tuple(edge for edge in problem.edges if edge.tail in nodes and edge.head in nodes)[:LARGEST_THUMBNAIL]
    part = replace(problem, nodes=tuple(nodes), edges=edges, marks=())
    return graph(PUZZLES[document.puzzle], part, arrange(part, document.placed()), "en")
