"""Tests for a coach's own judge: the samples, small inputs that catch every known mistake, and then each tier."""

from collections.abc import Iterator
from typing import NamedTuple

from moonstep.clinic import say
from moonstep.clinic.gallery import exhibits
from moonstep.clinic.trials import clinic_of, judge_of, mistaken_output, mistakes_of, small_trials, tier_trials
from moonstep.worker import Progress
from solvers.puzzle import Contest, Puzzle, Tier
from solvers.words import Phrase

LIST = "tests.txt"


class Test(NamedTuple):
    tier: Tier
    contest: Contest
    about: Phrase


def suite(puzzle: Puzzle, seed: int, lang: str, progress: Progress) -> dict[str, bytes]:
    small, tiers = _small(puzzle, seed), clinic_of(puzzle).tiers
    total = len(small) + sum(len(tier.inputs) for tier in tiers)
    files, rows, tier = {}, [say("suite_title", puzzle=puzzle.say("title"), seed=str(seed))], None
    for number, test in enumerate((test for tests in (small, _large(puzzle, seed)) for test in tests), 1):
        files[f"{number}.in"] = test.contest.text().encode()
        files[f"{number}.out"] = "".join(f"{line}\n" for line in judge_of(puzzle).answers(test.contest)).encode()
        if test.tier != tier:
            tier = test.tier
            rows.append(say("suite_tier", tier=puzzle.say(f"tier_{tier.name}")))
        rows.append(say("suite_test", number=number, about=test.about))
        progress(number, total)
    return files | {LIST: "".join(f"{row.render(lang)}\n" for row in rows).encode()}


def _small(puzzle: Puzzle, seed: int) -> list[Test]:
    """After the samples, whichever input catches most of the ways to err that are still uncaught."""
    clinic = clinic_of(puzzle)
    contests = [
        *(trial() for trial in small_trials(puzzle, seed)),
        *(it.contest for it in exhibits(puzzle.name).values()),
    ]
    caught = []
    for contest in contests:
        right = judge_of(puzzle).answers(contest)
        caught.append([variant for variant in clinic.mistakes if mistaken_output(puzzle, variant, contest) != right])
    chosen = list(range(len(clinic.samples)))
    while uncaught := set(clinic.mistakes).difference(*(caught[at] for at in chosen)):
        best = max(range(len(contests)), key=lambda at: len(uncaught.intersection(caught[at])))
        assert best not in chosen, f"no small input catches {uncaught}"
        chosen.append(best)

    def about(at: int) -> Phrase:
        # A mistake is named where its plainest form fails; the other forms are caught without a mention.
        names = [puzzle.say(f"mistake_{mistake}") for mistake in mistakes_of(caught[at]) if mistake in caught[at]]
        catches = (
            say("suite_catches", mistakes=[say("suite_quoted", name=name) for name in names])
            if names
            else say("suite_other_forms" if caught[at] else "suite_none")
        )
        return say("suite_sample" if at < len(clinic.samples) else "suite_small", catches=catches)

    return [Test(clinic.tiers[0], contests[at], about(at)) for at in chosen]


def _large(puzzle: Puzzle, seed: int) -> Iterator[Test]:
    for tier in clinic_of(puzzle).tiers:
        for (shape, size, _), trial in zip(tier.inputs, tier_trials(puzzle, tier, seed), strict=True):
            about = say(
                "suite_deep" if shape == "chain" else "suite_large", shape=puzzle.say(f"shape_{shape}"), size=size
            )
            yield Test(tier, trial(), about)
