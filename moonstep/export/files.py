"""Everything that can be taken home, chosen by a file's extension."""

from itertools import islice
from typing import TYPE_CHECKING

from moonstep.document.saved import Document, in_language
from moonstep.export import say
from moonstep.formats import dot, graphml, node_link, table
from moonstep.formats.graph import from_problem
from moonstep.formats.reading import Reading
from solvers.core import InputError, brief
from solvers.registry import PUZZLES
from solvers.words import LANGUAGES

if TYPE_CHECKING:
    from moonstep.export.raster import Progress
    from moonstep.scene.schema import Cue

_GRAPH_WRITERS = {".json": node_link.write, ".dot": dot.write, ".gv": dot.write, ".graphml": graphml.write}
PICTURES = (".html", ".png", ".svg", ".gif")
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
    from moonstep.export.svg import SvgPainter, moments

    painter = SvgPainter.of(document, lang)
    puzzle, problem = painter.puzzle, painter.problem
    last = sum(1 for _ in puzzle.narrate(problem)) - 1
    if step is not None and not 0 <= step <= last:
        raise InputError(say("no_such_step", step=step, last=last))
    if extension == ".html":
        from moonstep.export.page import page
        from moonstep.scene.scenes import judged, lesson, run_scene

        title = in_language(document.title, lang) or puzzle.say("title").render(lang)
        scene = run_scene(puzzle, problem, puzzle.solve(problem), painter.layout, lang)
        cue: Cue = {"step": step or 0, "lesson": lesson(in_language(document.lesson, lang), lang)}
        if (contest := document.reading().contest) and not document.pins:
            cue["judged"] = judged(puzzle.needs(puzzle.judge).answers(contest)[document.case - 1], lang)
        return page(scene, title, cue).encode()
    from moonstep.export import raster

    if extension == ".gif":
        return raster.gif(painter, progress)
    svg = painter.captioned(next(islice(moments(puzzle, problem), last if step is None else step, None)))
    return raster.png(svg, min(2 * painter.width, 3200)) if extension == ".png" else raster.with_font(svg).encode()
