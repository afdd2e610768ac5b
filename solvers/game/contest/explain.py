"""One node of a contest-size game, explained without naming its other half a million moves."""

from functools import lru_cache

from solvers.core import InputError, Problem, Solution, Verdict, brief
from solvers.game import say
from solvers.game.algorithm import Graph, solve_graph
from solvers.game.contest.text import Queries
from solvers.game.model import LOSE, best_play, move
from solvers.lazy import np
from solvers.limits import within


def about(contest: Queries, index: int, node: str | None) -> tuple[Problem, Solution]:
    """The moves along best play from a node and from the start, and the verdicts that those touch."""
    within("nodes", contest.n)
    within("edges", contest.size(index)[1])
    names, marks = tuple(map(str, range(1, contest.n + 1))), contest.marks(index)
    start, target = (int(name) for _, name in marks)
    if node is not None and node not in names:
        raise InputError(say("no_such_node", name=brief(node)))
    moves, verdicts = _graph(contest).moves, _verdicts(contest, target)
    played = dict.fromkeys([*best_play(verdicts, start), *best_play(verdicts, int(node or start))])
    edges = dict.fromkeys((tail, head) for tail in played for head in moves[tail])
    touched = ((number, verdicts[number]) for number in {*played, *(head for _, head in edges)})
    solution = {
        str(number): Verdict(value, depth, str(via) if via else None) for number, (value, depth, via) in touched
    }
    return Problem(names, tuple(move(names[tail - 1], names[head - 1]) for tail, head in edges), marks), solution


@lru_cache(maxsize=1)
def _graph(contest: Queries) -> Graph[int]:
    def rows(keys: np.typing.NDArray[np.int32], values: np.typing.NDArray[np.int32]) -> dict[int, list[int]]:
        in_order = values[np.argsort(keys, kind="stable")].tolist()
        ends = np.bincount(keys, minlength=contest.n + 1).cumsum().tolist()
        return {node: in_order[ends[node - 1] : ends[node]] for node in range(1, contest.n + 1)}

    tails, heads = np.asarray(contest.moves, np.int32).reshape(-1, 2).T
    return Graph(rows(tails, heads), rows(heads, tails))


@lru_cache(maxsize=1)
def _verdicts(contest: Queries, target: int) -> dict[int, Verdict[int]]:
    return solve_graph(_graph(contest), {target: LOSE})
