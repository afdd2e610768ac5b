"""What a check found, in words."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from moonstep.clinic import say
from moonstep.clinic.check import Failure, Finding
from moonstep.clinic.compare import output_lines
from moonstep.clinic.trials import clinic_of
from moonstep.document import link
from moonstep.document.saved import Document
from solvers.core import InputError, brief
from solvers.limits import can_draw
from solvers.puzzle import Puzzle
from solvers.words import Phrase

USUAL_PORT = 8501
MOST_LINES = 30


class Reporting(NamedTuple):
    port: int  # of the app, for the link
    lang: str
    saved: bool  # whether the failing input is written to a file


def report(puzzle: Puzzle, finding: Finding, options: Reporting) -> Iterator[Phrase | str]:
    if not (failure := finding.failure):
        yield from (say("cleared", count=finding.tried), *_tiers(puzzle, finding))
        return
    if finding.tiers:
        yield from (failure.trouble, say("only_slow"), *_tiers(puzzle, finding))
        yield from [] if options.saved else [say("offer_save")]
        return
    yield from (failure.trouble, "")
    yield say("input_smallest" if finding.smallest else "input_as_found", count=finding.tried - 1)
    yield from _indented(failure.contest.text().splitlines())
    yield from (say("right_output"), *_indented(failure.expected))
    yield from (say("your_output"), *_indented(failure.output.splitlines()))
    yield from _explained(puzzle, failure, options)
    if failure.kind == "wrong":
        yield ""
        if len(finding.mistakes) > 1:
            yield say("alike", count=len(finding.mistakes))
        for mistake in finding.mistakes:
            key = "likely" if len(finding.mistakes) == 1 else "one_of"
            yield say(key, mistake=puzzle.say(f"mistake_{mistake}"), advice=puzzle.say(f"advice_{mistake}"))
        if not finding.mistakes:
            yield say("unknown_mistake")


def _tiers(puzzle: Puzzle, finding: Finding) -> Iterator[Phrase]:
    yield say("tiers")
    for name, seconds in finding.tiers.items():
        tier = puzzle.say(f"tier_{name}")
        yield say("tier_failed", tier=tier) if seconds is None else say("tier_passed", tier=tier, used=f"{seconds:.2f}")


def _explained(puzzle: Puzzle, failure: Failure, options: Reporting) -> Iterator[Phrase | str]:
    """Only a wrong answer has a proof against it."""
    document = Document(puzzle=puzzle.name, input=failure.contest.text(), form="contest", case=failure.case + 1)
    address = None
    if can_draw(*failure.contest.size(failure.case)):
        problem = failure.contest.problem(failure.case)
        if failure.kind == "wrong":
            solution = puzzle.solve(problem)
            node = clinic_of(puzzle).witness(problem, solution, output_lines(failure.output)[failure.case])
            worlds = puzzle.worlds if node is None else None
            proof = worlds.afterword(problem, solution) if worlds else puzzle.prove(problem, solution, node or "")
            yield from ("", puzzle.summary(problem, solution))
            yield from (say("proof_line", line=line.sentence) for line in proof)
        with suppress(InputError):
            last_step = sum(1 for _ in puzzle.narrate(problem)) - 1
            address = link.address(f"http://127.0.0.1:{options.port}", document, last_step)
    if address:
        start = "moonstep" + f" --port {options.port}" * (options.port != USUAL_PORT)
        yield from ("", say("open_it", command=start), f"  {address}&lang={options.lang}")
    else:
        yield from ("", say("no_link"), say("upload_saved" if options.saved else "offer_save"))


def _indented(lines: list[str]) -> Iterator[Phrase | str]:
    yield from (f"  {brief(line)}" for line in lines[:MOST_LINES])
    if len(lines) > MOST_LINES:
        yield say("more_lines", count=len(lines) - MOST_LINES)
