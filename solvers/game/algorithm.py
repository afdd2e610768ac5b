"""Retrograde analysis. The player shows the body of `steps` as it stands here."""

from collections import deque
from collections.abc import Generator, Hashable, Mapping
from typing import NamedTuple

from solvers.core import Problem, Solution, Step, Verdict
from solvers.game.model import DRAW, LOSE, MOVE, WIN, endings
from solvers.lazy import nx


class State[Node: Hashable](NamedTuple):
    verdict: dict[Node, Verdict[Node]]
    queue: deque[Node]
    moves_left: dict[Node, int]


def start[Node: Hashable](graph: nx.DiGraph[Node]) -> State[Node]:
    return State({}, deque(), {node: len(moves) for node, moves in graph.adjacency()})


def steps[Node: Hashable](
    graph: nx.DiGraph[Node], ending: Mapping[Node, str], state: State[Node]
) -> Generator[Step[Node]]:
    """Give every node a verdict, in O(nodes + moves). The queue is first in, first out, which makes depths exact."""
    verdict, queue, moves_left = state
    for node in graph:
        if ending.get(node) == DRAW:
            verdict[node] = Verdict(DRAW)
            yield Step("ending", node)
        elif node in ending or moves_left[node] == 0:
            verdict[node] = Verdict(ending.get(node, LOSE), 0)
            queue.append(node)
            yield Step("ending", node)
    while queue:
        node = queue.popleft()
        yield Step("take", node)
        depth = (verdict[node].depth or 0) + 1
        for before in graph.predecessors(node):
            if before in verdict:
                continue
            if verdict[node].value == LOSE:
                verdict[before] = Verdict(WIN, depth, node)
                yield Step("win", before, node)
            elif moves_left[before] > 1:
                moves_left[before] -= 1
                yield Step("rule_out", before, node)
                continue
            else:
                verdict[before] = Verdict(LOSE, depth, node)
                yield Step("lose", before, node)
            queue.append(before)
    for node in graph:
        if node not in verdict:
            verdict[node] = Verdict(DRAW, None, _safe(graph, verdict, node))
    yield Step("draws")


def _safe[Node: Hashable](graph: nx.DiGraph[Node], verdict: Mapping[Node, Verdict[Node]], node: Node) -> Node:
    return next(after for after in graph[node] if after not in verdict or verdict[after].value == DRAW)


def solve_graph[Node: Hashable](graph: nx.DiGraph[Node], ending: Mapping[Node, str]) -> dict[Node, Verdict[Node]]:
    state = start(graph)
    deque(steps(graph, ending, state), maxlen=0)
    return {node: state.verdict[node] for node in graph}


def solve(problem: Problem) -> Solution:
    return solve_graph(problem.graph(MOVE), endings(problem))
