"""Retrograde analysis. The programs in listings/ make the same steps in the same order."""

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
    # 1. Where the game ends, the value is certain. A tie decides nothing else, so it stays out of the queue.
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
                yield Step("skip", before, node)
            # 2. One move to a loss makes a win.
            elif verdict[node].value == LOSE:
                verdict[before] = Verdict(WIN, depth, node)
                queue.append(before)
                yield Step("win", before, node)
            # 3. When every move has led to a win, the node is lost.
            else:
                moves_left[before] -= 1
                yield Step("rule_out", before, node)
                if moves_left[before] == 0:
                    verdict[before] = Verdict(LOSE, depth, node)
                    queue.append(before)
                    yield Step("lose", before, node)
    # 4. The rest are draws.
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
