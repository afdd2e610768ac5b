"""Counts, and then edges: `n m`, `n` and `m` on two lines, or one of them alone."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from moonstep.formats import say
from moonstep.formats.source import Claim, Source
from solvers.core import InputError, Place, Problem
from solvers.draft import Draft
from solvers.limits import within
from solvers.typed import NUMBER, Line
from solvers.typed import lines as typed_lines


class Counts(NamedTuple):
    numbers: list[int]
    rows: list[list[str]]  # the words of each line under them
    places: list[Place]  # of the counts, and then of each row
    on_two_lines: bool


def _counts(lines: Sequence[Line]) -> Counts | None:
    def numbers_in(line: Line) -> list[int]:
        is_bare = not line.quoted and re.fullmatch(r"[0-9]{1,9}([\s,;]+[0-9]{1,9}){0,2}", line.text)
        return [int(word) for word in line.words()] if is_bare else []

    first, second = [numbers_in(line) for line in lines[:2]] + [[]] * (2 - len(lines[:2]))
    on_two_lines = len(first) == len(second) == 1
    rest = lines[1 + on_two_lines :]
    if not first:
        return None
    places = [line.place for line in (lines[0], *rest)]
    return Counts(first + second * on_two_lines, [line.words() for line in rest], places, on_two_lines)


def claim(source: Source) -> Claim:
    begins_with_counts = _counts(list(islice(typed_lines(source.numbers.text), 2)))  # before all lines are read
    counts = begins_with_counts and _counts(source.lines)
    if not counts or (source.suffix in (".csv", ".tsv") and len(counts.numbers) > 1 and not counts.on_two_lines):
        return Claim.NO
    if len(counts.numbers) == 1 or counts.on_two_lines:
        is_exact = counts.on_two_lines and counts.rows and matches(counts.numbers[0], counts.numbers[1], counts.rows)
        if is_exact and _numbered(counts.numbers[0], counts.rows) and not source.notation.has_kinds:
            return Claim.SURE
        return Claim.MAYBE if stands_apart(counts.numbers[0], counts.rows, source.notation.has_kinds) else Claim.NO
    n, m, *more = counts.numbers
    if source.notation.has_kinds:
        return Claim.NO
    if matches(n, m, counts.rows):
        cannot_be_an_edge = m > n or source.text != source.typed.text  # a judge's sample begins with its counts
        return Claim.SURE if cannot_be_an_edge and not more and _numbered(n, counts.rows) else Claim.MAYBE
    return Claim.MAYBE if not more and nearly_matches(n, m, counts.rows) else Claim.NO


def stands_apart(number: int, rows: list[list[str]], of_players: bool) -> bool:
    """Whether a number alone on the first line is more likely a count than a node.

    >>> stands_apart(3, [["1", "2"], ["2", "3"]], False), stands_apart(3, [["1", "->", "3"]], False)
    (True, False)
    """
    if of_players:  # numbered seats may well be silent
        return any(len(row) > 1 or not row[0].isdigit() for row in rows) and not any(
            row[0][:1].isdigit() for row in rows
        )
    edges = [row for row in rows if len(row) > 1 or re.search("->|→", row[0])]
    are_bare = all(word.isalnum() for row in edges for word in row[:2])
    return bool(edges) and (are_bare or str(number) not in re.findall(r"\w+", " ".join(map(" ".join, edges))))


def matches(n: int, m: int, rows: list[list[str]]) -> bool:
    """There are m edges, among no more than n names.

    >>> matches(3, 2, [["1", "2"], ["2", "3"]]), matches(1, 2, [["2", "3"], ["3", "4"]])
    (True, False)
    """
    if len(rows) != m:
        return False
    ends = [re.findall(r"\w+", " ".join(row))[:2] for row in rows]
    names = {name for pair in ends for name in pair}
    return len(names) <= n and bool(_numbered(n, ends) or not ends or names.isdisjoint((str(n), str(m))))


def nearly_matches(n: int, m: int, rows: list[list[str]]) -> bool:
    """The edges are among n nodes, and are cut short or followed by more, such as a start and a target.

    >>> nearly_matches(3, 2, [["1", "2"], ["2", "3"], ["1", "3"]])
    True
    """
    if not rows or not _numbered(n, rows[:m]) or m < 2:
        return False
    has_a_query = len(rows) == m + 1 or (len(rows) > m and len(rows[m]) == 1)
    is_cut_short = m >= n and len(rows) > 1 and (len(rows) == m - 1 or any(str(n) in row[:2] for row in rows))
    return has_a_query or is_cut_short or (m >= n - 1 and len(rows) > m and bool(_numbered(n, rows)))


def _numbered(n: int, rows: list[list[str]]) -> range | None:
    """Nodes from 0 or from 1, if all the ends are among them."""
    ends = {word for row in rows for word in row[:2]}
    nodes = range(n) if "0" in ends else range(1, n + 1)
    return nodes if all(re.fullmatch("[0-9]{1,9}", end) and int(end) in nodes for end in ends) else None


def read(source: Source) -> Draft:
    if not (counts := _counts(source.lines)):
        raise InputError(say("expected_counts"), source.lines[0].place if source.lines else None)
    (n, *others), rows, (top, *places), _ = counts
    query = rows.pop() if others and len(rows) == others[0] + 1 and len(rows[-1]) == 2 else None
    are_edges = all(len(row) == 2 or (len(row) == 3 and NUMBER.fullmatch(row[2]) and row[1].isalnum()) for row in rows)
    nodes = _numbered(n, rows)
    if source.notation.has_kinds or not (others or nodes or n == len(rows)):
        raise InputError(say("count_or_name"), top)
    if not are_edges or (others and others[0] != len(rows)):
        raise InputError(say("expected_edges", m=others[0], found=len(rows)) if others else say("count_or_name"), top)
    if others and not nodes and not matches(n, len(rows), rows):
        raise InputError(say("expected_range", count=n), top)
    draft = Draft(notes=list(source.numbers.notes))
    within("nodes", len(nodes or ()))
    for node in nodes or ():
        draft.add_node(str(node))
    for row, place in zip(rows, places, strict=False):
        tail, head = (str(int(end)) if nodes else end for end in row[:2])
        draft.add_edge(tail, head, source.notation.kinds[0], place)
    if query and set(query) <= draft.nodes.keys():
        draft.marks = dict.fromkeys(zip(source.notation.pins, query, strict=False))
        draft.note(say("last_line_pins"))
    elif query:
        draft.note(say("last_line_unused"))
    if any(row[2:] for row in rows):
        draft.note(say("weights_unused"))
    if others[1:]:
        draft.note(say("third_count_unused"))
    return draft


def write(problem: Problem) -> str:
    rows = [(len(problem.nodes), len(problem.edges)), *(edge[:2] for edge in problem.edges)]
    return "".join(f"{one} {other}\n" for one, other in rows)
