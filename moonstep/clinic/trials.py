"""The inputs that a program is tried on, smallest first, and shrinking the one that it fails."""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from solvers.puzzle import Clinic, Contest, Judge, Puzzle, Tier
from solvers.typed import lines

SMALL_SIZES = (3, 4, 5, 6, 7, 8, 10, 12, 16, 30)

type Trial = Callable[[], Contest]  # made when its turn comes, since the large ones take a while


def clinic_of(puzzle: Puzzle) -> Clinic[Any]:
    return puzzle.needs(puzzle.clinic)


def judge_of(puzzle: Puzzle) -> Judge[Any]:
    return puzzle.needs(puzzle.judge)


def small_trials(puzzle: Puzzle, seed: int = 0) -> list[Trial]:
    clinic, judge = clinic_of(puzzle), judge_of(puzzle)
    fixed = [partial(lambda text: judge.read(lines(text)), text) for text in (*clinic.samples, *clinic.edge_cases)]
    drawn = [(shape, size) for size in SMALL_SIZES for shape in judge.shapes]
    return [*fixed, *(partial(_with_edges, puzzle, *pair, seed + number, 6) for number, pair in enumerate(drawn))]


def middling_trials(puzzle: Puzzle, seed: int = 0) -> list[Trial]:
    judge = judge_of(puzzle)
    return [partial(judge.generate, shape, size, seed, 4) for size in (200, 1000) for shape in judge.shapes]


def tier_trials(puzzle: Puzzle, tier: Tier, seed: int = 0) -> list[Trial]:
    return [partial(judge_of(puzzle).generate, shape, size, seed, count) for shape, size, count in tier.inputs]


def _with_edges(puzzle: Puzzle, shape: str, size: int, seed: int, count: int) -> Contest:
    drawn: Iterator[Contest] = (
        judge_of(puzzle).generate(shape, size, seed + 1000 * again, count) for again in range(100)
    )
    return next(contest for contest in drawn if contest.size(0)[1])


def shrink(puzzle: Puzzle, contest: Contest, fails: Callable[[Contest], bool], seconds: float) -> tuple[Contest, bool]:
    """The input with all taken out that can be, and whether that was finished in time."""
    deadline = time.monotonic() + seconds
    while True:
        for smaller in clinic_of(puzzle).smaller(contest):
            if time.monotonic() > deadline:
                return contest, False
            if fails(smaller):
                contest = smaller
                break
        else:
            return contest, True


def variants_that_print(
    puzzle: Puzzle, variants: Iterable[str], contest: Contest, output: list[str] | None
) -> list[str]:
    return [variant for variant in variants if mistaken_output(puzzle, variant, contest) == output]


def mistakes_of(variants: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(variant.partition(".")[0] for variant in variants))


def mistaken_output(puzzle: Puzzle, variant: str, contest: Contest) -> list[str]:
    clinic = clinic_of(puzzle)
    return [
        clinic.output(contest.problem(case), dict(decided))
        for case, decided in enumerate(clinic.mistakes[variant](contest))
    ]
