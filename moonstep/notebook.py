"""A run, for a notebook: as the player, as a picture, and as plain data.

Each function takes a game's graph alone, as `solve_game` does; or a puzzle's name and its source, which may also be
text in any form or statements; or `example=NAME`. `start` and `target` move those of a game.
"""

from html import escape
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict, Unpack

from moonstep import library
from moonstep.formats import say
from solvers.core import InputError, brief
from solvers.registry import PUZZLES, puzzle_named
from solvers.story import Remark
from solvers.words import LANGUAGES

if TYPE_CHECKING:
    from moonstep.document.saved import Document


class Which(TypedDict, total=False):
    example: str | None
    start: object
    target: object


class Shown(NamedTuple):
    """A whole page with the player in it. A notebook displays it in a frame."""

    html: str
    height: int

    def _repr_html_(self) -> str:
        style = f"width:100%;height:{self.height:d}px;border:0"
        return f'<iframe title="Moonstep" allow="fullscreen" style="{style}" srcdoc="{escape(self.html)}"></iframe>'

    def __repr__(self) -> str:
        return "<Moonstep player>"


class Svg(str):
    """Text, which a notebook displays as the picture."""

    def _repr_svg_(self) -> str:
        return str(self)


def show(
    puzzle: Any = "game",
    source: Any = None,
    *,
    step: int = 0,
    lang: str = "en",
    height: int = 560,
    **which: Unpack[Which],
) -> Shown:
    """The player, open at a step.

    >>> show("werewolf", "Ann: Ann is a werewolf", step=2)
    <Moonstep player>
    """
    from moonstep.export.files import export

    return Shown(export(_document(puzzle, source, **which), ".html", step, lang).decode(), height)


def picture(
    puzzle: Any = "game", source: Any = None, *, step: int | None = None, lang: str = "en", **which: Unpack[Which]
) -> Svg:
    """One step as SVG; the last, unless another is named.

    >>> picture([("a", "b")], step=3)[:4]
    '<svg'
    """
    from moonstep.export.files import export

    return Svg(export(_document(puzzle, source, **which), ".svg", step, lang).decode())


def steps(
    puzzle: Any = "game", source: Any = None, *, lang: str = "en", **which: Unpack[Which]
) -> list[dict[str, Any]]:
    """Each step: its phase and kind, its sentence, the nodes and edges that it is about, and the states that it set.

    >>> [(step["kind"], step["states"]) for step in steps([("a", "b")])[3:6]]
    [('ending', {'b': 'lose'}), ('take', {}), ('win', {'a': 'win'})]
    """
    document = _document(puzzle, source, **which)
    return [
        {"phase": step.phase, "kind": step.kind, **_plain(step.remark, lang)}
        | {"states": {node: look.state for node, look in step.looks.items()}}
        for step in PUZZLES[document.puzzle].narrate(document.problem())
    ]


def proof(
    puzzle: Any = "game", source: Any = None, *, node: object, lang: str = "en", **which: Unpack[Which]
) -> list[dict[str, Any]]:
    """Why a node has its verdict, a line at a time.

    >>> proof([("a", "b")], node="a")[0]["sentence"]
    'a wins in 1 move. Move to b, which is lost for the other player.'
    """
    document = _document(puzzle, source, **which)
    chosen, problem = PUZZLES[document.puzzle], document.problem()
    if str(node) not in problem.nodes:
        raise InputError(say("no_such_node", name=brief(str(node))))
    prove = chosen.long_proofs.prove if chosen.long_proofs else chosen.prove
    return [_plain(remark, lang) for remark in prove(problem, chosen.solve(problem), str(node))]


def _plain(remark: Remark, lang: str) -> dict[str, Any]:
    if lang not in LANGUAGES:
        raise InputError(say("no_such_language", name=brief(lang), names=list(LANGUAGES)))
    return {
        "sentence": remark.sentence.render(lang),
        "nodes": list(remark.nodes),
        "edges": [edge[:2] for edge in remark.edges],
    }


def _document(
    puzzle: Any, source: Any, example: str | None = None, start: object = None, target: object = None
) -> Document:
    from moonstep.document import catalogue
    from moonstep.document.saved import Document, open_file

    if not isinstance(puzzle, str):
        puzzle, source = "game", puzzle
    chosen = puzzle_named(puzzle)
    if example is not None:
        document = catalogue.example(example)
    elif source is None or isinstance(source, str | bytes):
        document = open_file(chosen, source or b"")
    else:
        problem = library.said(chosen, source).problem() if chosen.notation.has_kinds else library.as_problem(source)
        document = Document(puzzle=puzzle).as_typed(problem)
    pins = {mark: str(node) for mark, node in {"start": start, "target": target}.items() if node is not None}
    return document.changed(pins=document.pins | pins)
