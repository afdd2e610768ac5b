import json
from argparse import Namespace
from collections.abc import Iterable, Iterator
from typing import Any

from moonstep.commands import say, source
from moonstep.commands.progress import progress_bar
from moonstep.formats.reading import Reading, read
from moonstep.formats.saved import is_saved
from solvers.core import InputError, Problem
from solvers.puzzle import Puzzle
from solvers.registry import PUZZLES


def run(options: Namespace) -> None:
    data = source.data(options)
    with progress_bar(options.lang):
        reading, case, pins = _read(options, data)
        lines = _answer(options, reading, case, pins)
    source.tell_notes(reading, options.lang)
    print("".join(f"{line}\n" for line in lines), end="")


def _answer(options: Namespace, reading: Reading, case: int, pins: dict[str, str]) -> list[str]:
    puzzle = PUZZLES[options.puzzle]
    if reading.contest is None and not reading.single.nodes:
        raise InputError(say("empty"))
    if options.json:
        problems = reading.problems(pins) if case == 0 else [reading.problem(case, pins)]
        return [json.dumps(_report(puzzle, problems), ensure_ascii=False)]
    if reading.contest is not None and not pins:
        return puzzle.needs(puzzle.judge).answers(reading.contest)
    return list(_table(puzzle, reading.problem(case, pins), options.lang))


def _read(options: Namespace, data: bytes) -> tuple[Reading, int, dict[str, str]]:
    if options.rules:
        return Reading(PUZZLES[options.puzzle], "edges", single=source.by_rules(options)), 0, source.pins(options)
    # Dropping zero bytes is enough to find two ASCII keys in UTF-16 too.
    if options.example or is_saved(data[:100_000].replace(b"\0", b"").decode("ascii", "ignore")):
        document = source.document(options, data)
        return document.reading(), document.case - 1, document.pins
    return read(PUZZLES[options.puzzle], data, source.name(options), options.format), 0, source.pins(options)


def _report(puzzle: Puzzle, problems: Iterable[Problem]) -> dict[str, Any]:
    if puzzle.report:
        return puzzle.report(problems)
    solution = puzzle.solve(next(iter(problems)))
    return {"nodes": {node: verdict._asdict() for node, verdict in solution.items()}}


def _table(puzzle: Puzzle, problem: Problem, lang: str) -> Iterator[str]:
    from wcwidth import ljust, width

    solution = puzzle.solve(problem)
    values = {verdict.value for verdict in solution.values()}
    names = {value: puzzle.say(f"state_{value}").render(lang) for value in values}
    rows = [[phrase.render(lang) for phrase in (puzzle.say("node"), say("value"), say("depth"), say("via"))]]
    if (stand_ins := puzzle.legend(problem)) and puzzle.play:
        shown = {node: stand_ins[at.value].render(lang) for node, at in puzzle.play(problem, solution).items()}
    else:
        shown = {node: names[verdict.value] for node, verdict in solution.items()}
    for node, (_, depth, via) in solution.items():
        rows.append(
            [_one_line(node), _one_line(shown[node]), "" if depth is None else str(depth), _one_line(via or "")]
        )
    columns = [column for column in zip(*rows, strict=True) if any(column[1:])]
    widths = [max(map(width, column)) + 2 for column in columns]
    for row in zip(*columns, strict=True):
        yield "".join(map(ljust, row, widths, strict=True)).rstrip()
    yield _one_line(puzzle.summary(problem, solution).render(lang))


def _one_line(text: str) -> str:
    return " ".join(text.split())
