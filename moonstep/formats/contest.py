"""Contest text, which each puzzle's judge reads."""

from itertools import islice
from typing import Any

from moonstep.formats import say
from moonstep.formats.source import OPENING_ROWS, Claim, Source
from solvers.core import InputError
from solvers.draft import Draft
from solvers.typed import lines


def claim(source: Source) -> Claim:
    judge = source.puzzle.judge
    if not judge or not judge.fits(lambda: lines(source.numbers.text)):
        return Claim.NO
    if source.suffix in (".csv", ".tsv"):  # a table's first row may just be longer than the others
        try:
            read_all(source)
        except InputError:
            return Claim.NO
    widths = [len(line.words()) for line in islice(lines(source.numbers.text), OPENING_ROWS)]
    could_be_weighted_edges = len(widths) > 2 and set(widths) == {3} and not source.notation.has_kinds
    return Claim.MAYBE if could_be_weighted_edges else Claim.SURE


def read_all(source: Source) -> Any:
    judge, text = source.puzzle.needs(source.puzzle.judge), source.numbers.text
    scanned = judge.scan(text.encode(errors="replace"))
    return judge.read(lines(text)) if scanned is None else scanned


def read(source: Source) -> Draft:
    """Its first problem: to show what it would give, or for the lines of rules beside it."""
    contest = read_all(source)
    if len(contest) > 1 and source.ruled[1]:
        raise InputError(say("rule_for_many", count=len(contest)), source.ruled[1][0].place)
    problem = contest.problem(0)
    nodes, edges, marks = dict.fromkeys(problem.nodes), dict.fromkeys(problem.edges), dict.fromkeys(problem.marks)
    return Draft(nodes, edges, marks, notes=list(source.numbers.notes))
