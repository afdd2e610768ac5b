"""What "Predict" asks before a deduction, with every answer and its reason."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from moonstep.scene import say
from solvers.core import Problem, Solution
from solvers.puzzle import Puzzle
from solvers.story import OPEN, ToldStep
from solvers.words import Phrase

ASKED_UP_TO = 40  # nodes, since each question carries an answer for every one


class Question(NamedTuple):
    """About `node`, and answered with a state; or, without one, answered with a node."""

    prompt: Phrase
    node: str | None
    answers: Mapping[str, tuple[bool, Phrase]]


def questions(puzzle: Puzzle, problem: Problem, solution: Solution, frames: Sequence[ToldStep]) -> dict[int, Question]:
    """By the step that would give the answer away."""
    asked: dict[int, Question] = {}
    known: dict[str, str] = {}
    *decisive, leftover = (state for state, tone in puzzle.states.items() if tone != "void")
    for step, frame in enumerate(frames if len(problem.nodes) <= ASKED_UP_TO else ()):
        news = {node: look.state for node, look in frame.looks.items() if look.state != OPEN and node not in known}
        node, state = next(iter(news.items()), ("", OPEN))
        if state == leftover or (state in decisive and len(decisive) > 1 and len(asked) % 2):
            answers = {other: (other == state, frame.remark.sentence) for other in (*decisive, leftover)}
            asked[step] = Question(say("ask_how", node=node), node, answers)
        elif state in decisive:
            waiting = (other for other in problem.nodes if other not in known)
            answers = {other: puzzle.exercises.justify(problem, solution, known, other) for other in waiting}
            asked[step] = Question(puzzle.say("ask_which"), None, answers)
        known |= news
    return asked
