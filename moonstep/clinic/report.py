"""What a check found, in words."""

from collections.abc import Iterator

from moonstep.clinic import say
from moonstep.clinic.check import Finding
from moonstep.document import link
from moonstep.document.saved import Document
from solvers.core import InputError, brief
from solvers.limits import can_draw
from solvers.puzzle import Puzzle
from solvers.words import Phrase

APP = "http://127.0.0.1:8501"
MOST_LINES = 30


def report(puzzle: Puzzle, finding: Finding) -> Iterator[Phrase | str]:
    if not (failure := finding.failure):
        yield say("cleared", count=finding.tried)
        return
    text = failure.contest.text()
    yield from (
        failure.trouble,
        "",
        say("input_smallest" if finding.smallest else "input_as_found", count=finding.tried - 1),
    )
    yield from _indented(text.splitlines())
    yield from (say("right_output"), *_indented(failure.expected))
    yield from (say("your_output"), *_indented(failure.output.splitlines()))
    if can_draw(*failure.contest.size(failure.case)):
        problem = failure.contest.problem(failure.case)
        solution = puzzle.solve(problem)
        proof = puzzle.prove(problem, solution, puzzle.subject(problem, solution))
        yield from ("", puzzle.summary(problem, solution))
        yield from (say("proof_line", line=line.sentence) for line in proof)
        document = Document(puzzle=puzzle.name, input=text, form="contest", case=failure.case + 1)
        try:
            yield from (
                "",
                say("open_it"),
                "  " + link.address(APP, document, sum(1 for _ in puzzle.narrate(problem)) - 1),
            )
        except InputError as error:
            yield from ("", error.phrase)
    if failure.kind == "wrong":
        yield ""
        if len(finding.mistakes) > 1:
            yield say("alike", count=len(finding.mistakes))
        for mistake in finding.mistakes:
            key = "likely" if len(finding.mistakes) == 1 else "one_of"
            yield say(key, mistake=puzzle.say(f"mistake_{mistake}"), advice=puzzle.say(f"advice_{mistake}"))
        if not finding.mistakes:
            yield say("unknown_mistake")


def _indented(lines: list[str]) -> Iterator[Phrase | str]:
    yield from (f"  {brief(line)}" for line in lines[:MOST_LINES])
    if len(lines) > MOST_LINES:
        yield say("more_lines", count=len(lines) - MOST_LINES)
