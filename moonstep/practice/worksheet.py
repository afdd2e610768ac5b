"""A different puzzle for each student, one printed page each, and the key as a file of its own."""

import hashlib
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from io import BytesIO
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import jinja2
from markupsafe import Markup

from moonstep.document.saved import Document, in_language
from moonstep.export.parts import Moment, moments
from moonstep.export.svg import SvgPainter
from moonstep.practice import say
from moonstep.practice.exercise import SEEDS, Exercise
from moonstep.scene.layout import arrange
from moonstep.worker import Progress
from solvers.core import Edge, InputError
from solvers.registry import PUZZLES
from solvers.words import templates

MOST_STUDENTS = 300
MOST_NODES = 28  # two rows of a sheet's table
_TEMPLATES = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True)


class Task(NamedTuple):
    """One student's puzzle."""

    name: str  # on the key only: a code opens the answer, and a title may give it away
    painter: SvgPainter
    has_code: bool = False


class Worksheets(NamedTuple):
    name: str
    sheets: str
    key: str

    def packed(self) -> bytes:
        """In one file, so that a key cannot be of other sheets."""
        with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
            archive.writestr(f"{self.name}-sheets.html", self.sheets)
            archive.writestr(f"{self.name}-key.html", self.key)
        return file.getvalue()


def _check_class(students: int) -> None:
    if not 1 <= students <= MOST_STUDENTS:
        raise InputError(say("bad_class_size", limit=MOST_STUDENTS))


def deal(puzzle: str, level: int, students: int, seed: int, lang: str) -> Iterator[Task]:
    """Exercises that all differ. A larger class gets the same ones first."""
    _check_class(students)
    rng, dealt = Random(seed), set[frozenset[Edge]]()
    while len(dealt) < students:
        exercise = Exercise(puzzle, level, rng.randrange(SEEDS))
        if (edges := frozenset((problem := exercise.problem()).edges)) not in dealt:
            dealt.add(edges)
            yield Task(exercise.code(), SvgPainter(PUZZLES[puzzle], problem, arrange(problem, {}), lang), has_code=True)


def deal_own(documents: Mapping[str, Document], students: int, lang: str) -> Iterator[Task]:
    """A teacher's puzzles, by their files' names, given out in turn."""
    _check_class(students)
    tasks = []
    for name, document in documents.items():
        try:
            if not 0 < document.reading().size(document.case - 1)[0] <= MOST_NODES:
                raise InputError(say("bad_size", limit=MOST_NODES))
            painter = SvgPainter.of(document, lang)
        except InputError as error:
            raise InputError(say("in_file", name=name, fault=error.phrase)) from None
        if "start" in painter.puzzle.notation.pins and not painter.problem.pin("start"):  # the task asks about it
            painter = replace(painter, problem=painter.problem.with_pin("start", painter.problem.nodes[0]))
        tasks.append(Task(in_language(document.title, lang) or name, painter))
    return islice(cycle(tasks), students)


def worksheets(tasks: Iterable[Task], students: int, lang: str, progress: Progress = lambda *_: None) -> Worksheets:
    """The set's name tells nothing of its seed, which would give a student the key."""
    pages, digest = [], hashlib.sha256()
    for done, task in enumerate(tasks, 1):
        pages.append(_page(task))
        digest.update(repr(task.painter.problem).encode())
        progress(done, students)
    name, template = digest.hexdigest()[:6].upper(), _TEMPLATES.get_template("worksheet.html")
    common = {"lang": lang, "words": templates(say.package, lang), "set_name": name}
    return Worksheets(name, template.render(common, sheets=pages), template.render(common, answers=pages))


def _page(task: Task) -> dict[str, object]:
    puzzle, problem, lang = task.painter.puzzle, task.painter.problem, task.painter.lang
    solution, last = puzzle.solve(problem), deque(moments(puzzle, problem), maxlen=1)[0]
    nodes = sorted(problem.nodes, key=lambda node: (len(node), node))
    proof = puzzle.prove(problem, solution, puzzle.subject(problem, solution))
    return {
        "name": task.name,
        "has_code": task.has_code,
        "words": templates(puzzle.say.package, lang),
        "facts": [fact.render(lang) for fact in puzzle.givens(problem)],
        "picture": Markup(task.painter.picture(Moment())),
        "solved": Markup(task.painter.picture(replace(last, remark=None))),
        "letters": [(node, puzzle.say(f"letter_{solution[node].value}").render(lang)) for node in nodes],
        "summary": deque(puzzle.narrate(problem), maxlen=1)[0].remark.sentence.render(lang),
        "proof": [remark.sentence.render(lang) for remark in proof],
    }
