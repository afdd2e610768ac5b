"""From a document to what a page shows. In the server, all that a user's input can make long is done in a worker."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, NamedTuple

from moonstep.clinic.trials import clinic_of, mistakes_of, variants_that_print
from moonstep.document import link
from moonstep.document.saved import Document, from_toml, open_file
from moonstep.export.files import export
from moonstep.formats.forms import FORMS, form_of
from moonstep.formats.saved import is_saved
from moonstep.formats.source import Source
from moonstep.practice.exercise import Exercise
from moonstep.practice.worksheet import deal, deal_own, worksheets
from moonstep.scene.boards import board_scene
from moonstep.scene.layout import Layout, arrange
from moonstep.scene.scenes import as_json, excerpt_scene, run_scene
from moonstep.worker import report
from moonstep.workspace import say
from moonstep.workspace.pool import Waiter
from solvers.classics import say as classics_say
from solvers.classics.menu import parts_of
from solvers.core import InputError, Problem, Solution, brief
from solvers.limits import can_draw
from solvers.puzzle import Contest
from solvers.registry import PUZZLES
from solvers.story import Remark
from solvers.words import LANGUAGES, Phrase

LONGEST_DOUBTED = 30_000  # characters

WAITER = ContextVar[Waiter | None]("waiter", default=None)  # the present tab's. With none, a job is a plain call


def run[Result](function: Callable[..., Result], *args: object) -> Result:
    waiter = WAITER.get()
    result: Result = waiter.run(function, *args) if waiter else function(*args)
    return result


def in_this_process() -> AbstractContextManager[object]:
    return WAITER.set(None)


@contextmanager
def hurrying(is_hurried: bool) -> Iterator[None]:
    """Meanwhile, a job that turns out to be long is stopped."""
    if not (is_hurried and (waiter := WAITER.get())):
        yield
        return
    before, waiter.is_hurried = waiter.is_hurried, True
    try:
        yield
    finally:
        waiter.is_hurried = before


def job[Function: Callable[..., Any]](function: Function) -> Function:
    """A worker finds it by its name, and has no waiter."""

    @wraps(function)
    def asking(*args: object) -> object:
        return run(asking, *args) if WAITER.get() else function(*args)

    return asking  # type: ignore[return-value]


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


@job
def opened(puzzle: str, data: bytes, name: str) -> Document:
    document = open_file(PUZZLES[puzzle], data, name)
    if not document.input.strip() and not document.title:
        raise InputError(say("empty"))
    return document if document.title else document.changed(title=name)


@job
def random(name: str, shape: str, size: int, seed: int) -> Document:
    puzzle = PUZZLES[name]
    title = say("random_title", shape=puzzle.say(f"shape_{shape}"), size=size, seed=str(seed))
    text = puzzle.needs(puzzle.judge).generate(shape, size, seed, None).text()
    return Document(puzzle=name, title={lang: title.render(lang) for lang in LANGUAGES}, input=text)


def answered_form(document: Document) -> str | None:
    """The document's form, if that settles a question which its text would raise."""
    return _answered_form(document) if document.form and len(document.input) <= LONGEST_DOUBTED else None


@job
def _answered_form(document: Document) -> str | None:
    try:
        form_of(Source(PUZZLES[document.puzzle], document.input))
    except InputError as error:
        return document.form if document.form in error.forms else None
    return None


def shareable(document: Document) -> Document:
    is_own_text = document.form and not FORMS[document.form].holds_more
    return document if is_own_text else run(Document.with_only_the_puzzle, document)


@job
def unpacked(token: str) -> Document:
    return link.unpack(token)


@job
def survey(document: Document) -> Survey:
    if document.form is None and is_saved(document.input):  # a saved puzzle that was typed, and did not open
        from_toml(document.input)
    reading = document.reading()
    answers = [] if reading.contest is None else _answers(document.puzzle, reading.contest)
    index = document.case - 1
    problem = reading.problem(index, document.pins) if can_draw(*reading.size(index)) else None
    labels = [reading.contest.label(case) for case in range(len(answers))]
    marks = reading.single.marks if reading.contest is None else reading.contest.marks(index)
    written = {mark: node for mark, node in marks if mark in reading.puzzle.notation.pins}
    return Survey(reading.form, reading.describe(index), labels, answers, written, problem, reading.draft.grid)


@lru_cache(maxsize=2)
def _answers(name: str, contest: Contest) -> list[str]:
    return PUZZLES[name].needs(PUZZLES[name].judge).answers(contest)


@job
def solved(
    name: str,
    problem: Problem,
    lang: str,
    placed: Mapping[str, complex] = {},
    before: Layout | None = None,
    grid: Mapping[str, tuple[int, int]] = {},
) -> Solved:
    solution, layout = PUZZLES[name].solve(problem), arrange(problem, placed, before, grid)
    return Solved(solution, layout, as_json(run_scene(PUZZLES[name], problem, solution, layout, lang)))


@job
def proved(name: str, problem: Problem, node: str) -> list[Remark]:
    puzzle = PUZZLES[name]
    proof = puzzle.needs(puzzle.long_proofs).prove(problem, puzzle.solve(problem), node)
    return [remark._replace(paint=dict(remark.paint)) for remark in proof]


def supposed(name: str, problem: Problem, roles: Mapping[str, str]) -> Remark:
    try:
        return _supposed(name, problem, roles)
    except InputError as error:
        return Remark(error.phrase)


@job
def _supposed(name: str, problem: Problem, roles: Mapping[str, str]) -> Remark:
    """The roles may have been given out on an older picture."""
    worlds = PUZZLES[name].needs(PUZZLES[name].worlds)
    found = worlds.suppose(problem, {node: roles[node] for node in problem.nodes if roles.get(node) in worlds.roles})
    return found._replace(paint=dict(found.paint))


@job
def excerpt(document: Document, node: str | None, lang: str) -> Excerpt:
    puzzle = PUZZLES[document.puzzle]
    contest = document.reading().contest
    if contest and puzzle.judge and puzzle.judge.about and not document.pins:
        problem, solution = puzzle.judge.about(contest, document.case - 1, node)
    else:
        problem, solution = _whole(
            document.puzzle, document.input, document.form, document.case, *document.pins.items()
        )
    if node is not None and node not in solution:
        raise InputError(say("no_such_node", name=brief(node)))
    scene = puzzle.excerpt and as_json(
        excerpt_scene(puzzle, problem, solution, node or puzzle.subject(problem, solution), lang)
    )
    return Excerpt(puzzle.summary(problem, solution), scene)


@lru_cache(maxsize=1)
def _whole(name: str, text: str, form: str | None, case: int, *pins: tuple[str, str]) -> tuple[Problem, Solution]:
    problem = Document(puzzle=name, input=text, form=form).reading().problem(case - 1, dict(pins))
    return problem, PUZZLES[name].solve(problem)


@lru_cache(maxsize=16)
def board(game: str, lang: str) -> Board:
    return _board(game, lang)


@job
def _board(game: str, lang: str) -> Board:
    scene = board_scene(game, lang)
    moves = sum(len(position["moves"]) for position in scene["positions"])
    grids = scene["board"] and scene["board"]["grids"]
    verdict = classics_say(f"judge_{scene['positions'][0]['value']}", reason=grids["reasons"][0]) if grids else None
    return Board(parts_of(game)[0], as_json(scene), not grids and can_draw(len(scene["names"]), moves), verdict)


@job
def exported(document: Document, extension: str, step: int | None, lang: str) -> bytes:
    return export(document, extension, step, lang, report)


@job
def handout(like: Exercise, own: Mapping[str, bytes], students: int, seed: int, lang: str) -> tuple[str, bytes]:
    """Worksheets and their key, with the file's name."""
    documents = {name: opened(like.puzzle, data, name) for name, data in own.items()}
    tasks = deal_own(documents, students, lang) if own else deal(like.puzzle, like.level, students, seed, lang)
    sheets = worksheets(tasks, students, lang, report)
    return f"worksheets-{sheets.name}.zip", sheets.packed()


@job
def mistakes_that_print(document: Document, output: list[str]) -> list[str]:
    puzzle, contest = PUZZLES[document.puzzle], document.reading().contest
    return mistakes_of(variants_that_print(puzzle, clinic_of(puzzle).mistakes, contest, output[: len(contest)]))
