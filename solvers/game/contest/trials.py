"""Inputs to try a program on, and how to make one smaller."""

from collections.abc import Callable, Iterator

from solvers.game.contest.text import Queries, from_pairs, pairs
from solvers.puzzle import Tier
from solvers.shrink import cuts, without

SAMPLES = ("7 7 1  1 2  2 3  3 4  4 5  3 6  7 5  6 7  1 5", "5 5 2  1 2  2 3  3 1  3 4  4 5  1 5  4 3")
EDGE_CASES = (
    "2 1 2  1 2  1 2  2 1",
    "3 1 1  1 2  1 3",  # a dead end, and a target out of reach
    "3 2 1  1 3  3 2  1 3",  # a target with a move
    "3 3 2  1 2  2 1  2 3  1 3  2 3",  # a cycle that is no draw
    "3 2 1  1 2  2 1  1 3",  # a cycle that is one
    "4 5 1  1 2  1 3  2 3  3 2  2 4  1 4",  # a cycle that is entered twice, for a search in either order
    "4 5 1  2 4  3 2  2 3  1 3  1 2  1 4",
    "3 3 1  1 1  1 2  2 3  1 3",  # a self-loop
    "3 3 1  1 2  1 2  2 3  1 3",  # a repeated edge
    "3 4 1  1 2  1 2  1 1  2 3  1 3",
    "4 3 4  1 2  2 3  3 4  1 4  1 3  1 2  1 4",  # one graph, several targets
)
TIERS = (
    Tier("small", (("sparse", 1000, 10), ("random", 1000, 10), ("chain", 1000, 10))),
    Tier(
        "few_queries",
        (("acyclic", 40_000, 10), ("ring-jumps", 40_000, 10), ("sparse", 100_000, 10), ("chain", 100_000, 10)),
    ),
    Tier("chain", (("chain", 100_000, 500),)),
    Tier("all", tuple((shape, 100_000, 500) for shape in ("random", "acyclic", "ring-jumps"))),
)


def _without_moves(contest: Queries, unwanted: Callable[[int, int], bool]) -> Queries:
    return from_pairs(contest.n, (pair for pair in pairs(contest.moves) if not unwanted(*pair)), pairs(contest.queries))


CURES: dict[str, Callable[[Queries], Queries]] = {
    "repeats": lambda contest: from_pairs(contest.n, dict.fromkeys(pairs(contest.moves)), pairs(contest.queries)),
    "loops": lambda contest: _without_moves(contest, lambda tail, head: tail == head),
    "state": lambda contest: from_pairs(contest.n, pairs(contest.moves), pairs(contest.queries)[-1:]),
    "target": lambda contest: _without_moves(
        last := CURES["state"](contest), lambda tail, head: tail == last.queries[1]
    ),
}


def smaller(contest: Queries) -> Iterator[Queries]:
    n, moves, queries = contest.n, pairs(contest.moves), pairs(contest.queries)
    for cut in cuts(len(queries)):
        yield from_pairs(n, moves, without(queries, cut))
    if (compact := _renumbered(moves, queries, {})).n < n:
        yield compact
    for cut in cuts(len(moves)):
        yield from_pairs(n, without(moves, cut), queries)
    # Merge the ends of a move, or of two in a row, which keeps the players' turns as they were.
    for tail, head in moves:
        for path in [[head], *([head, after] for middle, after in moves if middle == head)]:
            merged = dict.fromkeys(path, tail)
            rest = [pair for pair in moves if pair not in zip([tail, *path], path, strict=False)]
            candidate = _renumbered(rest, queries, merged)
            if rest and candidate.n < n and all(start != target for start, target in pairs(candidate.queries)):
                yield candidate


def _renumbered(moves: list[tuple[int, int]], queries: list[tuple[int, int]], merged: dict[int, int]) -> Queries:
    """Without the nodes that nothing names, and with the others in their old order."""
    used = sorted({merged.get(node, node) for pair in moves + queries for node in pair})
    numbers = {node: number for number, node in enumerate(used, 1)}

    def renumber(rows: list[tuple[int, int]]) -> list[tuple[int, int]]:
        return [(numbers[merged.get(one, one)], numbers[merged.get(other, other)]) for one, other in rows]

    return from_pairs(len(used), renumber(moves), renumber(queries))
