"""From a document to what a page shows. Anything large is done by a worker, so that other users do not wait for it."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from moonstep.document.saved import Document, from_toml, open_file
from moonstep.export.files import export
from moonstep.export.raster import Progress
from moonstep.formats.forms import FORMS, form_of
from moonstep.formats.reading import Reading, read
from moonstep.formats.saved import is_saved
from moonstep.formats.source import Source
from moonstep.formats.workbook import is_workbook
from moonstep.scene.boards import board_scene
from moonstep.scene.layout import Layout, arrange
from moonstep.scene.scenes import as_json, excerpt_scene, run_scene
from moonstep.worker import Worker, WorkerLost
from moonstep.workspace import say
from solvers.classics import say as classics_say
from solvers.classics.menu import has_classic, parts_of
from solvers.core import InputError, Problem, Solution, brief
from solvers.limits import can_draw
from solvers.registry import PUZZLES
from solvers.story import Remark
from solvers.words import LANGUAGES, Phrase

LIGHT_TEXT = 30_000  # characters
LIGHT, MEDIUM = 120, 1_200  # nodes and edges together
PATIENCE = 180  # seconds

# An edit in class should not queue behind someone's upload, or behind a dense layout.
_READER, _MEDIUM_DRAWER, _HEAVY_DRAWER = Worker(), Worker(), Worker()


class Survey(NamedTuple):
    """What a document says, before any of it is solved or drawn."""

    form: str
    description: Phrase
    labels: list[Phrase]  # of a contest text's queries or cases
    answers: list[str]
    written_pins: dict[str, str]  # the text's own
    problem: Problem | None  # if it can be drawn
    grid: Mapping[str, tuple[int, int]]


class Solved(NamedTuple):
    solution: Solution
    layout: Layout
    scene: str


class Excerpt(NamedTuple):
    """For a problem that is too large to draw."""

    answer: Phrase
    scene: str | None  # of the part that explains one node


class Board(NamedTuple):
    name: str
    scene: str
    can_be_drawn: bool  # as a graph
    verdict: Phrase | None  # the judge's, for a game that has grids of its own to be solved on


def _by[Result](worker: Worker | None, function: Callable[..., Result], *args: object) -> Result:
    try:
        return worker.call(PATIENCE, function, *args) if worker else function(*args)
    except WorkerLost:
        raise InputError(say("too_slow", seconds=PATIENCE)) from None


def warm_up() -> None:
    for worker in (_MEDIUM_DRAWER, _READER):
        worker.call(PATIENCE, as_json, None)


def beside[Result](document: Document, function: Callable[..., Result], *args: object) -> Result:
    """Call a function that reads a document."""
    heavy = len(document.input) > LIGHT_TEXT or has_classic(document.input)
    return _by(_READER if heavy else None, function, *args)


def opened(puzzle: str, data: bytes, name: str) -> Document:
    return _by(_READER if len(data) > LIGHT_TEXT or is_workbook(data) else None, _opened, puzzle, data, name)


def _opened(puzzle: str, data: bytes, name: str) -> Document:
    document = open_file(PUZZLES[puzzle], data, name)
    if not document.input.strip() and not document.title:
        raise InputError(say("empty"))
    return document if document.title else document.changed(title=name)


def random(name: str, shape: str, size: int, seed: int) -> Document:
    puzzle = PUZZLES[name]
    title = say("random_title", shape=puzzle.say(f"shape_{shape}"), size=size, seed=str(seed))
    text = puzzle.needs(puzzle.judge).generate(shape, size, seed, None).text()
    return Document(puzzle=name, title={lang: title.render(lang) for lang in LANGUAGES}, input=text)


def answered_form(document: Document) -> str | None:
    """The document's form, if that settles a question which its text would raise."""
    try:
        if document.form and len(document.input) <= LIGHT_TEXT:
            form_of(Source(PUZZLES[document.puzzle], document.input))
    except InputError as error:
        return document.form if document.form in error.forms else None
    return None


def shareable(document: Document) -> Document:
    is_own_text = document.form and not FORMS[document.form].holds_more
    return document if is_own_text else beside(document, Document.with_only_the_puzzle, document)


def survey(document: Document) -> Survey:
    return beside(document, _survey, document)


def _survey(document: Document) -> Survey:
    if document.form is None and is_saved(document.input):  # a saved puzzle that was typed, and did not open
        from_toml(document.input)
    reading, answers = _read(document.puzzle, document.input, document.form)
    index = document.case - 1
    problem = reading.problem(index, document.pins) if can_draw(*reading.size(index)) else None
    labels = [reading.contest.label(case) for case in range(len(answers))]
    marks = reading.single.marks if reading.contest is None else reading.contest.marks(index)
    written = {mark: node for mark, node in marks if mark in reading.puzzle.notation.pins}
    return Survey(reading.form, reading.describe(index), labels, answers, written, problem, reading.draft.grid)


@lru_cache(maxsize=2)
def _read(name: str, text: str, form: str | None) -> tuple[Reading, list[str]]:
    reading = read(PUZZLES[name], text, form=form)
    puzzle = reading.puzzle
    return reading, [] if reading.contest is None else puzzle.needs(puzzle.judge).answers(reading.contest)


def solved(
    puzzle: str,
    problem: Problem,
    lang: str,
    placed: Mapping[str, complex] = {},
    before: Layout | None = None,
    grid: Mapping[str, tuple[int, int]] = {},
) -> Solved:
    return _by(_drawer(problem), _solved, puzzle, problem, lang, placed, before, grid)


def _drawer(problem: Problem) -> Worker | None:
    weight = len(problem.nodes) + len(problem.edges)
    return None if weight <= LIGHT else _MEDIUM_DRAWER if weight <= MEDIUM else _HEAVY_DRAWER


def _solved(
    name: str,
    problem: Problem,
    lang: str,
    placed: Mapping[str, complex],
    before: Layout | None,
    grid: Mapping[str, tuple[int, int]],
) -> Solved:
    solution, layout = PUZZLES[name].solve(problem), arrange(problem, placed, before, grid)
    return Solved(solution, layout, as_json(run_scene(PUZZLES[name], problem, solution, layout, lang)))


def supposed(name: str, problem: Problem, roles: Mapping[str, str]) -> Remark:
    try:
        return _by(_drawer(problem), _supposed, name, problem, roles)
    except InputError as error:
        return Remark(error.phrase)


def _supposed(name: str, problem: Problem, roles: Mapping[str, str]) -> Remark:
    """The roles may have been given out on an older picture."""
    worlds = PUZZLES[name].needs(PUZZLES[name].worlds)
    found = worlds.suppose(problem, {node: roles[node] for node in problem.nodes if roles.get(node) in worlds.roles})
    return found._replace(paint=dict(found.paint))


def excerpt(document: Document, node: str | None, lang: str) -> Excerpt:
    return _by(_READER, _excerpt, document, node, lang)


def _excerpt(document: Document, node: str | None, lang: str) -> Excerpt:
    puzzle = PUZZLES[document.puzzle]
    problem, solution = _whole(document.puzzle, document.input, document.form, document.case, *document.pins.items())
    if node is not None and node not in solution:
        raise InputError(say("no_such_node", name=brief(node)))
    scene = puzzle.excerpt and as_json(
        excerpt_scene(puzzle, problem, solution, node or puzzle.subject(problem, solution), lang)
    )
    return Excerpt(puzzle.summary(problem, solution), scene)


@lru_cache(maxsize=1)
def _whole(name: str, text: str, form: str | None, case: int, *pins: tuple[str, str]) -> tuple[Problem, Solution]:
    problem = _read(name, text, form)[0].problem(case - 1, dict(pins))
    return problem, PUZZLES[name].solve(problem)


@lru_cache(maxsize=16)
def board(game: str, lang: str) -> Board:
    return _by(_MEDIUM_DRAWER, _board, game, lang)


def _board(game: str, lang: str) -> Board:
    scene = board_scene(game, lang)
    moves = sum(len(position["moves"]) for position in scene["positions"])
    grids = scene["board"] and scene["board"]["grids"]
    verdict = classics_say(f"judge_{scene['positions'][0]['value']}", reason=grids["reasons"][0]) if grids else None
    return Board(parts_of(game)[0], as_json(scene), not grids and can_draw(len(scene["names"]), moves), verdict)


def exported(document: Document, extension: str, step: int | None, lang: str, progress: Progress) -> bytes:
    drawn = len(document.positions)  # none, if it is too large to draw
    if not drawn or (drawn > LIGHT and extension not in (".gif", ".pdf")):
        return _by(_HEAVY_DRAWER, export, document, extension, step, lang)
    return export(document, extension, step, lang, progress)
