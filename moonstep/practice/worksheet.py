"""A different puzzle for each student, one printed page each, and the key as a file of its own."""

from collections import deque
from pathlib import Path
from random import Random

import jinja2
from markupsafe import Markup

from moonstep.export.raster import Progress
from moonstep.export.svg import Moment, SvgPainter, moments
from moonstep.practice import say
from moonstep.practice.exercise import SEEDS, Exercise
from moonstep.scene.layout import arrange
from solvers.core import InputError
from solvers.registry import PUZZLES
from solvers.words import templates

MOST_STUDENTS = 300
_TEMPLATES = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True)


def deal(puzzle: str, level: int, students: int, seed: int) -> list[Exercise]:
    """Exercises that all differ. A larger class gets the same ones first."""
    if not 1 <= students <= MOST_STUDENTS:
        raise InputError(say("bad_class_size", limit=MOST_STUDENTS))
    rng, dealt = Random(seed), dict[object, Exercise]()
    while len(dealt) < students:
        exercise = Exercise(puzzle, level, rng.randrange(SEEDS))
        dealt.setdefault(frozenset(exercise.problem().edges), exercise)
    return list(dealt.values())


def worksheets(
    name: str, level: int, students: int, seed: int, lang: str, progress: Progress = lambda *_: None
) -> tuple[str, str]:
    """The students' sheets and the key, as two HTML files."""
    puzzle, sheets, answers = PUZZLES[name], [], []
    for done, exercise in enumerate(deal(name, level, students, seed), 1):
        problem = exercise.problem()
        painter, solution = SvgPainter(puzzle, problem, arrange(problem, {}), lang), puzzle.solve(problem)
        last = deque(moments(puzzle, problem), maxlen=1)[0]
        nodes = sorted(problem.nodes, key=lambda node: (len(node), node))
        sheets.append(
            {
                "code": exercise.code(),
                "picture": Markup(painter.picture(Moment())),
                "nodes": nodes,
                "facts": [fact.render(lang) for fact in puzzle.givens(problem)],
            }
        )
        proof = puzzle.prove(problem, solution, puzzle.subject(problem, solution))
        answers.append(
            {
                "code": exercise.code(),
                "picture": Markup(painter.picture(Moment(last.looks, last.kept))),
                "letters": {node: puzzle.say(f"letter_{solution[node].value}").render(lang) for node in nodes},
                "summary": puzzle.summary(problem, solution).render(lang),
                "proof": [remark.sentence.render(lang) for remark in proof],
            }
        )
        progress(done, students)
    words = {**templates(say.package, lang), **templates(puzzle.say.package, lang)}
    template = _TEMPLATES.get_template("worksheet.html")
    return template.render(lang=lang, words=words, sheets=sheets), template.render(
        lang=lang, words=words, answers=answers
    )
