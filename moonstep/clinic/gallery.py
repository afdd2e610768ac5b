"""Each known mistake on an example that shows it well, and on the smallest input that it fails."""

from functools import cache, lru_cache
from itertools import chain, islice
from typing import NamedTuple

from moonstep.clinic.trials import clinic_of, judge_of, mistaken_output, shrink, small_trials
from solvers.core import Problem
from solvers.puzzle import Contest, Decisions
from solvers.registry import PUZZLES
from solvers.story import Look
from solvers.typed import lines

STARTS = 4  # failing inputs that are shrunk, of which the smallest is kept


class Exhibit(NamedTuple):
    puzzle: str
    mistake: str
    contest: Contest

    @property
    def output(self) -> str:
        return "".join(f"{line}\n" for line in mistaken_output(PUZZLES[self.puzzle], self.mistake, self.contest))

    def first_wrong(self) -> tuple[Problem, Decisions]:
        """The first problem that the mistake gets wrong, and what it decides there."""
        puzzle, contest = PUZZLES[self.puzzle], self.contest
        clinic, answers = clinic_of(puzzle), judge_of(puzzle).answers(contest)
        runs = zip(
            map(contest.problem, range(len(contest))), clinic.mistakes[self.mistake](contest), answers, strict=True
        )
        return next(
            (problem, decided) for problem, decided, right in runs if clinic.output(problem, dict(decided)) != right
        )


@cache
def smallest_failure(name: str, variant: str) -> Contest:
    puzzle = PUZZLES[name]

    def fails(contest: Contest) -> bool:
        return mistaken_output(puzzle, variant, contest) != judge_of(puzzle).answers(contest)

    examples = (exhibit.contest for exhibit in exhibits(name).values())
    failing = islice(filter(fails, chain(examples, (trial() for trial in small_trials(puzzle)))), STARTS)
    shrunk = (shrink(puzzle, contest, fails, seconds=60)[0] for contest in failing)
    return min(shrunk, key=lambda contest: (contest.size(0)[0], len(contest.text())))


@cache
def exhibits(name: str) -> dict[str, Exhibit]:
    puzzle = PUZZLES[name]
    examples = clinic_of(puzzle).examples.items()
    return {mistake: Exhibit(name, mistake, judge_of(puzzle).read(lines(text))) for mistake, text in examples}


@lru_cache(maxsize=64)
def pictures(exhibit: Exhibit, lang: str) -> list[tuple[str, str]]:
    """The mistake's colours and its answer, and then the right ones."""
    from moonstep.export.parts import Moment
    from moonstep.export.svg import SvgPainter
    from moonstep.scene.layout import arrange

    puzzle, (problem, decided) = PUZZLES[exhibit.puzzle], exhibit.first_wrong()
    right = {node: verdict.value for node, verdict in puzzle.solve(problem).items()}
    painter = SvgPainter(puzzle, problem, arrange(problem, {}), lang)

    def picture(values: dict[str, str]) -> str:
        return painter.picture(
            Moment({node: Look(value, puzzle.say(f"letter_{value}")) for node, value in values.items()})
        )

    return [(picture(values), clinic_of(puzzle).output(problem, values)) for values in (dict(decided), right)]
