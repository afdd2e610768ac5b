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


def questions(puzzle: Puzzle, problem: Problem, solution: Solution, told: Sequence[ToldStep]) -> dict[int, Question]:
    """By the step that would give the answer away."""
    asked: dict[int, Question] = {}
    known: dict[str, str] = {}
    *decisive, leftover = puzzle.values
    for step, now in enumerate(told if puzzle.exercises and len(problem.nodes) <= ASKED_UP_TO else ()):
        news = {node: look.state for node, look in now.looks.items() if look.state != OPEN and node not in known}
        node, state = next(iter(news.items()), ("", OPEN))
        if state == leftover or (state in decisive and len(decisive) > 1 and len(asked) % 2):
            answers = {other: (other == state, now.remark.sentence) for other in (*decisive, leftover)}
            asked[step] = Question(say("ask_how", node=node), node, answers)
        elif state in decisive:
            waiting = (other for other in problem.nodes if other not in known)
            answers = {
                other: puzzle.needs(puzzle.exercises).justify(problem, solution, known, other) for other in waiting
            }
            asked[step] = Question(puzzle.say("ask_which"), None, answers)
        known |= news
    return asked
