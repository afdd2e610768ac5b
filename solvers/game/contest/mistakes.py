"""Wrong solvers, as students write them. "cycle.start" is one way to make the mistake "cycle"."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from solvers.core import Problem
from solvers.game.algorithm import Graph, solve_graph
from solvers.game.contest.text import Queries, pairs
from solvers.game.model import DRAW, LOSE, MOVE, WIN, successors
from solvers.lazy import nx
from solvers.puzzle import Decisions
from solvers.story import OPEN


def _by_queue(contest: Queries, *faults: str) -> Iterator[Decisions]:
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
        decided = list(value.items())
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
                    decided.append((tail, value[tail]))
        if "hide waiting" in faults:
            value = {node: value[node] for node in done}
        settled, default = dict(decided), LOSE if "no draws" in faults else DRAW
        decided += [(node, value.get(node, default)) for node in nodes if node not in settled]
        yield [(str(node), result) for node, result in decided]


def _cycles_drawn(contest: Queries, spreading: bool) -> Iterator[Decisions]:
    for index in range(len(contest)):
        problem = contest.problem(index)
        graph, target = problem.graph(MOVE), problem.pin("target") or ""
        graph.remove_edges_from(list(graph.out_edges(target)))
        on_cycles = [node for part in nx.strongly_connected_components(graph) if len(part) > 1 for node in part]
        drawn = dict.fromkeys([*on_cycles, *nx.nodes_with_selfloops(graph)], DRAW)
        solution = solve_graph(Graph(graph.succ, graph.pred), (drawn if spreading else {}) | {target: LOSE})
        values = {node: verdict.value for node, verdict in solution.items()} | drawn
        yield [(node, values[node]) for node in dict.fromkeys([target, *drawn, *values])]


def _by_search(contest: Queries, on_path: str, order: int, stops: bool) -> Iterator[Decisions]:
    """A memoised depth-first search. A node on its own path counts as `on_path`, and it `stops` at a winning move."""

    def search(problem: Problem, node: str, value: dict[str, str], decided: Decisions) -> str:
        if node not in value:
            value[node], found = on_path, set[str]()
            decided.append((node, OPEN))
            for after in successors(problem, node)[::order]:
                if not (stops and LOSE in found):
                    found.add(search(problem, after, value, decided))
            value[node] = WIN if LOSE in found else DRAW if DRAW in found else LOSE
            decided.append((node, value[node]))
        return value[node]

    for index in range(len(contest)):
        problem = contest.problem(index)
        decided = [(problem.pin("target") or "", LOSE)]
        search(problem, problem.pin("start") or "", dict(decided), decided)
        yield decided


def _with(*faults: str) -> Callable[[Queries], Iterator[Decisions]]:
    return lambda contest: _by_queue(contest, *faults)


MISTAKES: dict[str, Callable[[Queries], Iterator[Decisions]]] = {
    "wait": _with("wait", "hide waiting"),
    "wait.marked": _with("wait"),
    "cycle": partial(_cycles_drawn, spreading=True),
    "cycle.start": partial(_cycles_drawn, spreading=False),
    "search": partial(_by_search, on_path=DRAW, order=1, stops=True),
    **{
        f"search.{on_path}.{order}.{stops}": partial(_by_search, on_path=on_path, order=order, stops=stops)
        for on_path, order, stops in list(product((DRAW, LOSE, WIN), (1, -1), (True, False)))[1:]
    },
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
EXAMPLES = {
    "wait": "4 4 1  1 2  2 3  3 1  3 4  1 4",
    "cycle": "5 5 1  1 2  2 3  3 4  4 2  4 5  1 5",
    "search": "4 5 1  1 2  1 3  2 3  3 2  2 4  1 4",
    "target": "4 3 1  2 1  3 2  4 3  4 2",
    "dead_ends": "4 3 1  1 2  2 4  1 3  1 4",
    "draw_as_loss": "4 4 1  1 2  2 1  2 3  3 4  1 4",
    "loops": "4 4 1  1 2  2 2  2 3  3 4  1 4",
    "repeats": "4 4 1  1 2  2 3  2 3  3 4  1 4",
    "state": "4 3 2  1 2  2 3  3 4  1 4  1 3",
}
