"""Retrograde analysis. The programs in listings/ make the same steps in the same order."""

from collections import deque
from collections.abc import Collection, Hashable, Iterator, Mapping
from typing import NamedTuple

from solvers.core import Problem, Solution, Step, Verdict
from solvers.game.model import DRAW, LOSE, WIN, endings


class Graph[Node: Hashable](NamedTuple):
    moves: Mapping[Node, Collection[Node]]
    before: Mapping[Node, Collection[Node]]  # the same, turned round


def graph_of[Node: Hashable](moves: Mapping[Node, Collection[Node]]) -> Graph[Node]:
    before: dict[Node, list[Node]] = {node: [] for node in moves}
    for node, afters in moves.items():
        for after in afters:
            before[after].append(node)
    return Graph(moves, before)


def problems_graph(problem: Problem) -> Graph[str]:
    """Turned round in the order of the edges, as a program that reads them does."""
    moves = {node: [edge.head for edge in edges] for node, edges in problem.leaving.items()}
    return Graph(moves, {node: [edge.tail for edge in edges] for node, edges in problem.entering.items()})


class State[Node: Hashable](NamedTuple):
    verdict: dict[Node, Verdict[Node]]
    queue: deque[Node]
    moves_left: dict[Node, int]


def start[Node: Hashable](graph: Graph[Node]) -> State[Node]:
    return State({}, deque(), {node: len(moves) for node, moves in graph.moves.items()})


def steps[Node: Hashable](graph: Graph[Node], ending: Mapping[Node, str], state: State[Node]) -> Iterator[Step[Node]]:
    return map(Step._make, _analyse(graph, ending, state))


def _analyse[Node: Hashable](
    graph: Graph[Node], ending: Mapping[Node, str], state: State[Node]
) -> Iterator[tuple[str, Node | None, Node | None]]:
    """Give every node a verdict, in O(nodes + moves). The queue is first in, first out, which makes depths exact."""
    verdict, queue, moves_left = state
    # 1. Where the game ends, the value is certain. A tie decides nothing else, so it stays out of the queue.
    for node in graph.moves:
        if ending.get(node) == DRAW:
            verdict[node] = Verdict(DRAW)
            yield "ending", node, None
        elif node in ending or moves_left[node] == 0:
            verdict[node] = Verdict(ending.get(node, LOSE), 0)
            queue.append(node)
            yield "ending", node, None
    while queue:
        node = queue.popleft()
        yield "take", node, None
        value, depth = verdict[node].value, (verdict[node].depth or 0) + 1
        for before in graph.before[node]:
            if before in verdict:
                yield "skip", before, node
            # 2. One move to a loss makes a win.
            elif value == LOSE:
                verdict[before] = Verdict(WIN, depth, node)
                queue.append(before)
                yield "win", before, node
            # 3. When every move has led to a win, the node is lost.
            else:
                moves_left[before] -= 1
                yield "rule_out", before, node
                if moves_left[before] == 0:
                    verdict[before] = Verdict(LOSE, depth, node)
                    queue.append(before)
                    yield "lose", before, node
    # 4. The rest are draws.
    for node in graph.moves:
        if node not in verdict:
            verdict[node] = Verdict(DRAW, None, _safe(graph, verdict, node))
    yield "draws", None, None


def _safe[Node: Hashable](graph: Graph[Node], verdict: Mapping[Node, Verdict[Node]], node: Node) -> Node:
    for after in graph.moves[node]:
        if after not in verdict or verdict[after].value == DRAW:
            return after
    raise AssertionError("a node whose moves all lead to wins is lost")


def solve_graph[Node: Hashable](graph: Graph[Node], ending: Mapping[Node, str]) -> dict[Node, Verdict[Node]]:
    state = start(graph)
    deque(_analyse(graph, ending, state), maxlen=0)  # naming each step's parts would double the time
    return {node: state.verdict[node] for node in graph.moves}


def solve(problem: Problem) -> Solution:
    return solve_graph(problems_graph(problem), endings(problem))
