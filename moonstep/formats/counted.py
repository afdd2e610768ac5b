"""`n m` and then m edges, with nodes numbered from 0 or from 1."""

from collections.abc import Iterable, Iterator

from moonstep.formats import say
from solvers.core import InputError, Place, Problem
from solvers.draft import Draft
from solvers.limits import within
from solvers.typed import Line, integer


def header(lines: Iterator[Line]) -> tuple[int, int] | None:
    """n and m, if the lines are in this form."""
    try:
        nodes, edges, _ = _parse(lines)
    except InputError:
        return None
    return nodes.stop - nodes.start, len(edges)


def read(lines: Iterator[Line], kind: str, draft: Draft) -> Draft:
    nodes, edges, weighted = _parse(lines)
    within("nodes", len(nodes))
    for node in nodes:
        draft.add_node(str(node))
    for tail, head, place in edges:
        draft.add_edge(str(tail), str(head), kind, place)
    if weighted:
        draft.note(say("weights_unused"))
    return draft


def _parse(lines: Iterator[Line]) -> tuple[range, list[tuple[int, int, Place]], bool]:
    first = next(lines, None)
    if first is None or len(first.words()) != 2:
        raise InputError(say("expected_counts"), first.place if first else None)
    n, m = _numbers(first.words(), first.place)
    edges, weighted = list[tuple[int, int, Place]](), False
    for line in lines:
        words = line.words()
        if len(words) not in (2, 3) or len(edges) == m:
            raise InputError(say("expected_edges", m=m), line.place)
        tail, head = _numbers(words[:2], line.place)
        edges.append((tail, head, line.place))
        weighted |= len(words) == 3
    if len(edges) != m:
        raise InputError(say("expected_edges", m=m), first.place)
    nodes = range(n) if any(0 in edge[:2] for edge in edges) else range(1, n + 1)
    for tail, head, place in edges:
        if tail not in nodes or head not in nodes:
            raise InputError(say("expected_range", first=str(nodes.start), last=str(nodes.stop - 1)), place)
    return nodes, edges, weighted


def _numbers(words: Iterable[str], place: Place) -> list[int]:
    return [integer(word, place) for word in words]


def write(problem: Problem) -> str:
    return f"{len(problem.nodes)} {len(problem.edges)}\n" + "".join(
        f"{tail} {head}\n" for tail, head, _ in problem.edges
    )
