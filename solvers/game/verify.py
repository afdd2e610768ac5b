"""Check a solution against the rules, one node at a time, without solving anything."""

from collections.abc import Iterator

from solvers.core import Problem, Solution, Verdict
from solvers.game.model import DRAW, LOSE, WIN, endings


def faults(problem: Problem, solution: Solution) -> Iterator[str]:
    """The nodes whose verdict breaks a rule. Depths count: without them a two-cycle could pass as a win and a loss."""
    ending = endings(problem)
    for node in problem.nodes:
        after = {edge.head: solution[edge.head] for edge in problem.leaving[node]}
        if node in ending or not after:
            value = ending.get(node, LOSE)
            sound = solution[node] == Verdict(value, None if value == DRAW else 0)
        else:
            sound = solution[node] in _justified(after)
        if not sound:
            yield node


def _justified(after: Solution) -> list[Verdict]:
    wins, losses, draws = (
        {node: verdict.depth or 0 for node, verdict in after.items() if verdict.value == value}
        for value in (WIN, LOSE, DRAW)
    )
    if draws and not losses:
        return [Verdict(DRAW, None, node) for node in draws]
    value, moves, best = (WIN, losses, min(losses.values())) if losses else (LOSE, wins, max(wins.values()))
    return [Verdict(value, best + 1, node) for node, depth in moves.items() if depth == best]
