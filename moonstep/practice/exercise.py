"""Endless puzzles. A level and a seed always give the same one, and a short code names it."""

import re
from functools import lru_cache
from random import Random
from typing import NamedTuple

from moonstep.practice import say
from solvers.core import Edge, InputError, Problem, brief
from solvers.registry import PUZZLES
from solvers.words import Phrase

LEVELS = (1, 2, 3)
SEEDS = 1_000_000
MOST_CANDIDATES = 100_000


class Exercise(NamedTuple):
    puzzle: str
    level: int
    seed: int

    def code(self) -> str:
        return f"{self.puzzle}-{self.level}-{self.seed}"

    def problem(self) -> Problem:
        return _drawn(self)[0]

    def goal(self) -> Phrase:
        return _drawn(self)[1]

    def changes_by(self, edge: Edge) -> dict[Edge | None, Problem]:
        """What drawing an edge can make of the puzzle, by the edge that it would replace."""
        puzzle, problem = PUZZLES[self.puzzle], self.problem()
        allowed = puzzle.needs(puzzle.exercises).changes(problem) if edge not in problem.edges else ()
        changes = (new for new in allowed if edge in new.edges)
        return {next((old for old in problem.edges if old not in new.edges), None): new for new in changes}

    def judge(self, changed: Problem) -> tuple[bool, Phrase]:
        """Whether a changed puzzle meets the goal, and what to tell the student."""
        puzzle = PUZZLES[self.puzzle]
        if not puzzle.is_solvable(solution := puzzle.solve(changed)):
            return False, say("no_world")
        reached = puzzle.needs(puzzle.exercises).goal(changed, solution)
        return (True, say("built", goal=reached)) if reached == self.goal() else (False, say("not_built", goal=reached))


def from_code(code: str) -> Exercise:
    found = re.fullmatch(r"(.+)-([123])-([0-9]{1,6})", re.sub(r"[\s_–—－-]+", "-", code.strip().lower()))
    if not found or found[1] not in PUZZLES:
        raise InputError(say("bad_code", code=brief(code)))
    return Exercise(found[1], int(found[2]), int(found[3]))


@lru_cache(maxsize=512)  # the largest class's worksheets fit
def _drawn(exercise: Exercise) -> tuple[Problem, Phrase]:
    """The first interesting candidate, and a goal that one change to it is seen to meet."""
    puzzle, rng = PUZZLES[exercise.puzzle], Random(exercise.code())
    exercises = puzzle.needs(puzzle.exercises)
    for _ in range(MOST_CANDIDATES):
        problem = exercises.candidate(exercise.level, rng.getrandbits(32))
        if not exercises.interesting(problem, solution := puzzle.solve(problem), exercise.level):
            continue
        changes, now = list(exercises.changes(problem)), exercises.goal(problem, solution)
        rng.shuffle(changes)
        for changed in changes:
            after = puzzle.solve(changed)
            if puzzle.is_solvable(after) and (goal := exercises.goal(changed, after)) != now:
                return problem, goal
    raise AssertionError(f"{exercise.puzzle} has no interesting candidate at level {exercise.level}")
