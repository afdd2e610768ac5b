"""From a document to what a page shows. Anything large is done by a worker, so that other users do not wait for it."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from moonstep.document.saved import Document, open_file
from moonstep.export.files import export
from moonstep.export.raster import Progress
from moonstep.export.sketch import can_draw, sketch
from moonstep.export.svg import Moment, Still
from moonstep.formats.reading import Reading, read
from moonstep.formats.sheet import is_workbook
from moonstep.scene.board import board_scene
from moonstep.scene.layout import Layout, arrange
from moonstep.scene.network import excerpt_scene, scene
from moonstep.worker import Worker, WorkerLost
from moonstep.workspace import say
from solvers.classics.menu import has_classic
from solvers.core import InputError, Problem, Solution, brief
from solvers.registry import PUZZLES
from solvers.story import Look
from solvers.words import Phrase

LIGHT_TEXT = 30_000  # characters
LIGHT, MEDIUM = 120, 1_200  # nodes and edges together
PATIENCE = 180  # seconds

# An edit in class should not queue behind someone's upload, or behind a dense layout.
_READER, _MEDIUM_DRAWER, _HEAVY_DRAWER = Worker(), Worker(), Worker()


class Survey(NamedTuple):
    form: str
    description: Phrase
    labels: list[Phrase]  # of a contest text's queries or cases
    answers: list[str]
    problem: Problem | None  # if it can be drawn
    grid: Mapping[str, tuple[int, int]]


class Picture(NamedTuple):
    solution: Solution
    layout: Layout
    scene: str


def _by[Result](worker: Worker | None, function: Callable[..., Result], *args: object) -> Result:
    try:
        return worker.call(PATIENCE, function, *args) if worker else function(*args)
    except WorkerLost:
        raise InputError(say("too_slow", seconds=PATIENCE)) from None


def warm_up() -> None:
    for worker in (_MEDIUM_DRAWER, _READER):
        worker.call(PATIENCE, _json, None)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def opened(puzzle: str, data: bytes, name: str) -> Document:
    return _by(_READER if len(data) > LIGHT_TEXT or is_workbook(data) else None, _opened, puzzle, data, name)


def _opened(puzzle: str, data: bytes, name: str) -> Document:
    return open_file(PUZZLES[puzzle], data, name)


def survey(document: Document) -> Survey:
    return _by(_READER if len(document.input) > LIGHT_TEXT or has_classic(document.input) else None, _survey, document)


def _survey(document: Document) -> Survey:
    reading, answers = _read(document.puzzle, document.input, document.form)
    index = document.case - 1
    problem = reading.problem(index, document.pins) if can_draw(*reading.size(index)) else None
    labels = [reading.contest.label(case) for case in range(len(answers))]
    return Survey(reading.form, reading.describe(index), labels, answers, problem, reading.grid)


@lru_cache(maxsize=2)
def _read(name: str, text: str, form: str | None) -> tuple[Reading, list[str]]:
    reading = read(PUZZLES[name], text, form=form)
    return reading, [] if reading.contest is None else PUZZLES[name].judge.answers(reading.contest)


def picture(
    puzzle: str,
    problem: Problem,
    lang: str,
    placed: Mapping[str, complex] = {},
    before: Layout | None = None,
    grid: Mapping[str, tuple[int, int]] = {},
) -> Picture:
    weight = len(problem.nodes) + len(problem.edges)
    worker = None if weight <= LIGHT else _MEDIUM_DRAWER if weight <= MEDIUM else _HEAVY_DRAWER
    return _by(worker, _picture, puzzle, problem, lang, placed, before, grid)


def _picture(
    name: str,
    problem: Problem,
    lang: str,
    placed: Mapping[str, complex],
    before: Layout | None,
    grid: Mapping[str, tuple[int, int]],
) -> Picture:
    solution, layout = PUZZLES[name].solve(problem), arrange(problem, placed, before, grid)
    return Picture(solution, layout, _json(scene(PUZZLES[name], problem, solution, layout, lang)))


def excerpt(document: Document, node: str | None, lang: str) -> tuple[Phrase, str | None]:
    """The answer to a problem that is too large to draw, and a scene of the part that explains one node."""
    return _by(_READER, _excerpt, document, node, lang)


def _excerpt(document: Document, node: str | None, lang: str) -> tuple[Phrase, str | None]:
    puzzle = PUZZLES[document.puzzle]
    problem, solution = _solved(document.puzzle, document.input, document.form, document.case, *document.pins.items())
    if node is not None and node not in solution:
        raise InputError(say("no_such_node", name=brief(node)))
    played = puzzle.excerpt and _json(
        excerpt_scene(puzzle, problem, solution, node or puzzle.subject(problem, solution), lang)
    )
    return puzzle.summary(problem, solution), played


@lru_cache(maxsize=1)
def _solved(name: str, text: str, form: str | None, case: int, *pins: tuple[str, str]) -> tuple[Problem, Solution]:
    problem = _read(name, text, form)[0].problem(case - 1, dict(pins))
    return problem, PUZZLES[name].solve(problem)


@lru_cache(maxsize=16)
def board(game: str, lang: str) -> tuple[str, bool]:
    """A classic game's scene, and whether its whole graph can be drawn."""
    return _by(_MEDIUM_DRAWER, _board, game, lang)


def _board(game: str, lang: str) -> tuple[str, bool]:
    played = board_scene(game, lang)
    return _json(played), can_draw(len(played["names"]), sum(map(len, played["board"]["clicks"])))


def exported(document: Document, extension: str, step: int | None, lang: str, progress: Progress) -> bytes:
    drawn = len(document.positions)  # none, if it is too large to draw
    if not drawn or (drawn > LIGHT and extension != ".gif"):
        return _by(_HEAVY_DRAWER, export, document, extension, step, lang)
    return export(document, extension, step, lang, progress)


def thumbnail(document: Document) -> str | None:
    """A small picture of the answer, if the document can be read."""
    return _thumbnail(document.model_dump_json())


@lru_cache(maxsize=256)
def _thumbnail(saved: str) -> str | None:
    document = Document.model_validate_json(saved)
    puzzle = PUZZLES[document.puzzle]
    try:
        problem = document.problem()
        solution = puzzle.solve(problem)
        if len(problem.nodes) > LIGHT and puzzle.excerpt:
            problem = puzzle.excerpt(problem, solution, puzzle.subject(problem, solution)).problem
            layout = arrange(problem, {})
        else:
            layout = sketch(document, "en").layout
    except InputError:
        return None
    looks = {node: Look(solution[node].value) for node in problem.nodes}
    bare = replace(problem, marks=(), edges=problem.edges if len(problem.edges) <= LIGHT else ())
    return Still(puzzle, bare, layout, "en").picture(Moment(looks))
