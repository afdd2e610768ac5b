"""Each known mistake on its smallest counter-example. They are found, and not stored."""

from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from moonstep.clinic.trials import clinic_of, judge_of, mistaken_output, shrink, small_trials
from solvers.puzzle import Contest
from solvers.registry import PUZZLES
from solvers.story import Look

STARTS = 4  # failing inputs that are shrunk, of which the smallest is kept


class Exhibit(NamedTuple):
    puzzle: str
    variant: str
    contest: Contest

    @property
    def mistake(self) -> str:
        return self.variant.partition(".")[0]

    @property
    def output(self) -> str:
        return "".join(f"{line}\n" for line in mistaken_output(PUZZLES[self.puzzle], self.variant, self.contest))


@cache
def counter_example(name: str, variant: str) -> Exhibit:
    puzzle = PUZZLES[name]

    def fails(contest: Contest) -> bool:
        return mistaken_output(puzzle, variant, contest) != judge_of(puzzle).answers(contest)

    failing = islice(filter(fails, (trial() for trial in small_trials(puzzle))), STARTS)
    shrunk = (shrink(puzzle, contest, fails, seconds=60)[0] for contest in failing)
    return Exhibit(name, variant, min(shrunk, key=lambda contest: (contest.size(0)[0], len(contest.text()))))


def exhibits(name: str) -> list[Exhibit]:
    return [counter_example(name, variant) for variant in clinic_of(PUZZLES[name]).mistakes if "." not in variant]


@lru_cache(maxsize=64)
def pictures(exhibit: Exhibit, lang: str) -> list[tuple[str, str]]:
    """The first problem that the mistake gets wrong, with its colours and its answer, and then with the right ones."""
    from moonstep.export.svg import Moment, SvgPainter
    from moonstep.scene.layout import arrange

    puzzle, contest = PUZZLES[exhibit.puzzle], exhibit.contest
    clinic, answers = clinic_of(puzzle), judge_of(puzzle).answers(contest)
    runs = (
        (case, contest.problem(case), dict(values))
        for case, values in enumerate(clinic.mistakes[exhibit.variant](contest))
    )
    problem, wrong = next(
        (problem, values) for case, problem, values in runs if clinic.output(problem, values) != answers[case]
    )
    right = {node: verdict.value for node, verdict in puzzle.solve(problem).items()}
    painter = SvgPainter(puzzle, problem, arrange(problem, {}), lang)
    return [
        (
            painter.picture(
                Moment({node: Look(values[node], puzzle.say(f"letter_{values[node]}")) for node in problem.nodes})
            ),
            clinic.output(problem, values),
        )
        for values in (wrong, right)
    ]
