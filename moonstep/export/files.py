"""Everything that can be taken home, chosen by a file's extension."""

from itertools import islice
from typing import TYPE_CHECKING

from moonstep.document.saved import Document, in_language
from moonstep.export import say
from moonstep.formats import dot, graphml, node_link, table
from moonstep.formats.graph import from_problem
from moonstep.formats.reading import Reading
from solvers.classics.menu import named_in
from solvers.core import InputError, brief
from solvers.registry import PUZZLES
from solvers.words import LANGUAGES

if TYPE_CHECKING:
    from moonstep.worker import Progress

_GRAPH_WRITERS = {".json": node_link.write, ".dot": dot.write, ".gv": dot.write, ".graphml": graphml.write}
PICTURES = (".html", ".png", ".svg", ".gif", ".pdf")
EXTENSIONS = (*PICTURES, ".toml", ".txt", ".in", ".csv", *_GRAPH_WRITERS)
CONTEST = ".in"


def check_extension(extension: str) -> None:
    if extension not in EXTENSIONS:
        raise InputError(say("no_such_export", name=brief(extension), names=", ".join(EXTENSIONS)))


def export(
    document: Document, extension: str, step: int | None = None, lang: str = "en", progress: Progress = lambda *_: None
) -> bytes:
    """Steps count from 0, as in the player. A picture is of the last by default, and a page opens on the first."""
    check_extension(extension)
    if lang not in LANGUAGES:
        raise InputError(say("no_such_language", name=brief(lang), names=list(LANGUAGES)))
    if extension in PICTURES:
        return _picture(document, extension, step, lang, progress)
    puzzle, reading = PUZZLES[document.puzzle], document.reading()
    if extension == CONTEST:
        return _for_the_judge(document, reading).encode()
    if extension == ".toml":
        reading.size(document.case - 1)  # which refuses a query or case that is not there
        if document.pins:
            document.problem()
        return document.with_only_the_puzzle().toml().encode()
    problem = reading.problem(document.case - 1, document.pins)
    match extension:
        case _ if not problem.nodes:
            raise InputError(say("empty"))
        case ".txt":
            text = puzzle.notation.write(problem)
        case ".csv":
            text = table.write(puzzle.solve(problem))
        case _:
            text = _GRAPH_WRITERS[extension](from_problem(problem, puzzle.solve(problem), puzzle.notation))
    return text.encode()


def _for_the_judge(document: Document, reading: Reading) -> str:
    judge, contest = reading.puzzle.needs(reading.puzzle.judge), reading.contest
    if contest is None or document.pins:
        if not (problem := reading.problem(document.case - 1, document.pins)).nodes:
            raise InputError(say("empty"))
        contest = judge.number(problem)
    if fault := judge.forbids(contest):
        raise InputError(fault)
    return str(contest.text())


def _picture(document: Document, extension: str, step: int | None, lang: str, progress: Progress) -> bytes:
    from moonstep.export import film, raster
    from moonstep.export.parts import moments
    from moonstep.export.svg import SvgPainter

    is_board = extension == ".html" and step is None and named_in(document.input)  # which may be too large to draw
    if not is_board:
        painter = SvgPainter.of(document, lang)
        last = sum(1 for _ in painter.puzzle.narrate(painter.problem)) - 1
        if step is not None and not 0 <= step <= last:
            raise InputError(say("no_such_step", step=step, last=last))
    match extension:
        case ".html":
            from moonstep.export.display import display
            from moonstep.export.page import single_page

            return single_page(display(document, lang, step), lang).encode()
        case ".gif":
            return film.gif(painter, progress)
        case ".pdf":
            return film.pdf(painter, in_language(document.title, lang), progress)
    svg = painter.captioned(
        next(islice(moments(painter.puzzle, painter.problem), last if step is None else step, None))
    )
    sharpness = 1.4 if painter.parts.is_dense else 2  # a mesh of edges is slow to compress, and shows no more for it
    return (
        raster.png(svg, round(min(sharpness * painter.width, 3200)))
        if extension == ".png"
        else raster.with_font(svg).encode()
    )
