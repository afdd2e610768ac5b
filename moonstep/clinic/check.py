"""Try a program until it fails, shrink the failure, and see whose known mistake it shares."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from moonstep.clinic import say
from moonstep.clinic.compare import compare, output_lines
from moonstep.clinic.gallery import smallest_failure
from moonstep.clinic.program import Program
from moonstep.clinic.trials import (
    SMALL_SIZES,
    Trial,
    clinic_of,
    judge_of,
    middling_trials,
    mistakes_of,
    shrink,
    small_trials,
    tier_trials,
    variants_that_print,
)
from solvers.puzzle import Contest, Puzzle
from solvers.story import NOTHING
from solvers.words import Phrase

SMALL_SECONDS = 5.0
SHRINKING_SECONDS = 20.0


class Failure(NamedTuple):
    kind: str  # that of a Difference or of an Outcome
    trouble: Phrase
    contest: Contest
    case: int
    expected: list[str]
    output: str


class Finding(NamedTuple):
    tried: int
    failure: Failure | None = None
    smallest: bool = False
    mistakes: tuple[str, ...] = ()
    tiers: Mapping[str, float | None] = NOTHING  # the slowest input's seconds, or None for a time-out


@dataclass
class Check:
    puzzle: Puzzle
    program: Program
    seconds: float  # of processor time, at contest size
    seed: int = 0
    watch: Callable[[list[Trial], Phrase], Iterable[Trial]] = lambda trials, stage: trials
    _seen: dict[str, tuple[Contest, list[str] | None]] = field(default_factory=dict)  # small inputs, with its output
    _slowest: float = 0

    def run(self) -> Finding:
        trials = [*small_trials(self.puzzle, self.seed), *middling_trials(self.puzzle, self.seed)]
        tried, failure, tiers = 0, None, dict[str, float | None]()
        for trial in self.watch(trials, say("trying")):
            tried += 1
            if failure := self._try(trial()):
                break
        # A program that is only slow is tried on every tier, since each has its points.
        for tier in clinic_of(self.puzzle).tiers if not failure else ():
            self._slowest, found = 0.0, None
            for trial in self.watch(tier_trials(self.puzzle, tier, self.seed), self.puzzle.say(f"tier_{tier.name}")):
                tried += 1
                if found := self._try(trial()):
                    break
            if found and found.kind != "timeout":
                failure, tiers = found, {}
                break
            failure, tiers[tier.name] = failure or found, None if found else self._slowest
        if not failure or failure.kind == "timeout":  # each try at shrinking that would cost the whole limit
            return Finding(tried, failure, tiers=tiers)
        failure, smallest = self._shrunk(failure)
        return Finding(tried, failure, smallest, self._mistakes(failure) if failure.kind == "wrong" else ())

    def _try(self, contest: Contest) -> Failure | None:
        text, nodes = contest.text(), max(contest.size(case)[0] for case in range(len(contest)))
        is_small = nodes <= max(SMALL_SIZES)
        outcome = self.program.run(
            text, max(min(self.seconds, SMALL_SECONDS), self.seconds / 6) if is_small else self.seconds
        )
        expected, self._slowest = judge_of(self.puzzle).answers(contest), max(self._slowest, outcome.seconds)
        if is_small and len(contest) <= 10:
            self._seen[text] = contest, None if outcome.kind else output_lines(outcome.output)
        if outcome.kind and outcome.trouble:
            # Output that was buffered is lost in a crash, but shrinking leaves the case that causes it last.
            return Failure(outcome.kind, outcome.trouble, contest, len(contest) - 1, expected, outcome.output)
        if difference := compare(expected, outcome.output):
            trouble = difference.describe([contest.label(case) for case in range(len(contest))])
            return Failure(difference.kind, trouble, contest, difference.case, expected, outcome.output)
        return None

    def _shrunk(self, failure: Failure) -> tuple[Failure, bool]:
        latest = failure

        def fails(contest: Contest) -> bool:
            nonlocal latest
            found = self._try(contest)
            latest = found if found and found.kind == failure.kind else latest
            return latest is found

        def size(found: tuple[Failure, bool]) -> tuple[int, int]:
            return found[0].contest.size(found[0].case)[0], len(found[0].contest.text())

        # Shrinking can stop short of the smallest, so it also starts from each known mistake's own smallest input.
        results: list[tuple[Failure, bool]] = []
        for trial in self.watch([lambda: failure.contest, *self._telling()], say("shrinking")):
            contest = trial()
            promising = not results or (
                failure.kind == "wrong" and len(contest.text()) < size(min(results, key=size))[1]
            )
            if contest is failure.contest or (promising and fails(contest)):
                finished = shrink(self.puzzle, contest, fails, SHRINKING_SECONDS)[1]
                results.append((latest, finished))
        return min(results, key=size)

    def _telling(self) -> list[Trial]:
        name, mistakes = self.puzzle.name, clinic_of(self.puzzle).mistakes
        return [partial(smallest_failure, name, variant) for variant in mistakes if variant.count(".") < 2]

    def _mistakes(self, failure: Failure) -> tuple[str, ...]:
        """The known mistakes that print what the program does, on every small input that it has been given."""
        variants = list(clinic_of(self.puzzle).mistakes) if failure.contest.text() in self._seen else []
        compared = set[str]()
        for trial in self.watch([*self._telling(), *small_trials(self.puzzle, self.seed)], say("comparing")):
            if variants and (contest := trial()).text() not in self._seen:
                self._try(contest)
            for text in self._seen.keys() - compared:
                variants = variants_that_print(self.puzzle, variants, *self._seen[text])
                compared.add(text)
        return tuple(mistakes_of(variants)) or self._cured(failure)

    def _cured(self, failure: Failure) -> tuple[str, ...]:
        """What some mistakes print depends on the order of a queue. They are known by what it takes to set them off."""
        if failure.contest.text() not in self._seen:
            return ()
        trials = [lambda: failure.contest, *self._telling(), *small_trials(self.puzzle, self.seed)]
        for mistake, cure in clinic_of(self.puzzle).cures.items():
            cured = (cure(trial()) for trial in self.watch(trials, say("comparing")))
            if not any(self._try(contest) for contest in cured if contest.size(0)[1]):
                return (mistake,)
        return ()
