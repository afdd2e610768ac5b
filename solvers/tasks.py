"""What a reader is asked to do in the course. A task is a dialogue: at each stage, every answer has its reply."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from solvers.core import Problem, Solution
from solvers.story import NOTHING, Look, Remark, ToldStep
from solvers.words import Phrase


class Answer(NamedTuple):
    choice: str | Phrase  # a node to click, or the words on a button
    then: Hashable | None  # the state that it leads to; None for a wrong answer
    reply: Sequence[Remark] = ()  # said together, over the picture of the last
    steps: Sequence[ToldStep] = ()  # what it changes


class Stage(NamedTuple):
    ask: Remark
    answers: Sequence[Answer] = ()  # none, when the task is done
    hint: Phrase | None = None


class Task(NamedTuple):
    first: Hashable
    stage: Callable[[Any], Stage]  # for a state
    opening: Sequence[ToldStep] = ()


class Piece(NamedTuple):
    """One of the shuffled lines that the loop is built from. Its words are the phrase `loop_NAME`."""

    name: str
    indent: int
    after: tuple[str, ...] = ()  # the lines that must come before it
    instead_of: str | None = None  # the right line, if this is a wrong one
    mistake: str | None = None  # that is made by using a wrong line, or by leaving out a right one


@dataclass(frozen=True, kw_only=True)
class Course:
    """The tasks that only this puzzle has."""

    tasks: Mapping[str, Callable[[Problem], Task]] = NOTHING
    node_tasks: Mapping[str, Callable[[Problem, str], Task]] = NOTHING  # those that are about one node
    loop: Sequence[Piece] = ()
    # Why a node does not have a value. Without this, its proof is given.
    refute: Callable[[Problem, Solution, str, str], Remark] | None = None


def wrong(choice: str | Phrase, *reply: Remark) -> Answer:
    return Answer(choice, None, reply)


def showing(looks: Mapping[str, Look], remark: Remark) -> ToldStep:
    return ToldStep("task", remark, looks=looks)
