"""Wrong solvers, as students write them. "cycle.search" is one way to make the mistake "cycle"."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial

from solvers.game.algorithm import solve_graph
from solvers.game.contest.text import Queries, pairs
from solvers.game.model import DRAW, LOSE, MOVE, WIN
from solvers.lazy import nx

type Values = dict[str, str]


def _by_queue(contest: Queries, *faults: str) -> Iterator[Values]:
    """The usual contest program, with some faults in it."""
    nodes = range(1, contest.n + 1)
    moves = [(tail, head) for tail, head in pairs(contest.moves) if tail != head or "no loops" not in faults]
    degree, before = dict.fromkeys(nodes, 0), {node: list[int]() for node in nodes}
    for tail, _ in set(moves) if "count once" in faults else moves:
        degree[tail] += 1
    for tail, head in dict.fromkeys(moves) if "store once" in faults else moves:
        before[head].append(tail)
    value: dict[int, str] = {}
    left = dict(degree)
    for _, target in pairs(contest.queries):
        value = value if "old values" in faults else {}
        left = left if "old counts" in faults else dict(degree)
        queue = deque(node for node in nodes if node == target or not (left[node] or "no dead ends" in faults))
        if "target first" in faults:
            queue = deque(dict.fromkeys([target, *queue]))
        value |= dict.fromkeys(queue, LOSE)
        done = set(value) - ({target} if "relabel" in faults else set())
        while queue:
            node = queue.popleft()
            for tail in before[node]:
                if tail in done:
                    continue
                left[tail] -= 1
                if value[node] == LOSE:
                    value[tail] = WIN
                if left[tail] == 0 or (value[node] == LOSE and "wait" not in faults):
                    value.setdefault(tail, LOSE)
                    done.add(tail)
                    queue.append(tail)
        if "hide waiting" in faults:
            value = {node: value[node] for node in done}
        yield {str(node): value.get(node, LOSE if "no draws" in faults else DRAW) for node in nodes}


def _cycles_drawn(contest: Queries, spreading: bool) -> Iterator[Values]:
    for index in range(len(contest)):
        problem = contest.problem(index)
        graph, target = problem.graph(MOVE), problem.pin("target") or ""
        graph.remove_edges_from(list(graph.out_edges(target)))
        on_cycles = [node for part in nx.strongly_connected_components(graph) if len(part) > 1 for node in part]
        drawn = dict.fromkeys([*on_cycles, *nx.nodes_with_selfloops(graph)], DRAW)
        solution = solve_graph(graph, (drawn if spreading else {}) | {target: LOSE})
        yield {node: verdict.value for node, verdict in solution.items()} | drawn


def _by_search(contest: Queries) -> Iterator[Values]:
    """A memoised depth-first search that takes a node on its own path for a draw."""
    for index in range(len(contest)):
        problem = contest.problem(index)
        graph, target = problem.graph(MOVE), problem.pin("target") or ""
        graph.remove_edges_from(list(graph.out_edges(target)))
        value = dict.fromkeys(graph, DRAW)
        for node in nx.dfs_postorder_nodes(graph, problem.pin("start")):
            after = {value[head] for head in graph[node]}
            value[node] = WIN if LOSE in after else DRAW if DRAW in after else LOSE
        yield value


def _with(*faults: str) -> Callable[[Queries], Iterator[Values]]:
    return lambda contest: _by_queue(contest, *faults)


MISTAKES: dict[str, Callable[[Queries], Iterator[Values]]] = {
    "wait": _with("wait", "hide waiting"),
    "wait.marked": _with("wait"),
    "cycle": partial(_cycles_drawn, spreading=True),
    "cycle.start": partial(_cycles_drawn, spreading=False),
    "cycle.search": _by_search,
    "target": _with("relabel"),
    "target.first": _with("relabel", "target first"),
    "dead_ends": _with("no dead ends"),
    "draw_as_loss": _with("no draws"),
    "loops": _with("no loops"),
    "repeats": _with("store once"),
    "repeats.counted": _with("count once"),
    "state": _with("old values"),
    "state.counts": _with("old counts"),
    "state.both": _with("old values", "old counts"),
}
