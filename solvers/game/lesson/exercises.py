"""Games worth practising on, and what a student may answer."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from solvers.core import Problem, Solution
from solvers.game import say
from solvers.game.algorithm import solve
from solvers.game.contest.generators import generate
from solvers.game.lesson.narration import why_ended
from solvers.game.model import DRAW, LOSE, MOVE, move, successors
from solvers.lazy import nx
from solvers.puzzle import Clue, Ground
from solvers.story import Remark
from solvers.words import Phrase


def candidate(level: int, seed: int) -> Problem:
    shape, size = {1: ("acyclic", 6), 2: ("random", 8), 3: ("random", 12)}[level]
    problem = generate(shape, size, seed).problem(0)
    if level > 1:
        return problem
    # From a start left to chance, a game this small is nearly always lost in two moves.
    solution = solve(problem)
    wanted = (node for node, (_, depth, _) in solution.items() if depth == 3 or (depth == 2 and seed % 4 == 0))
    return problem.with_pin("start", next(wanted, problem.pin("target")))


def interesting(problem: Problem, solution: Solution, level: int) -> bool:
    """Easy games have no cycle. The others have draws too, and a hard one has a decided node on a cycle."""
    values = [verdict.value for verdict in solution.values()]
    if max(verdict.depth or 0 for verdict in solution.values()) < 2 + level // 2 + level // 3:
        return False
    if solution[problem.pin("start") or ""].depth in (0, 1) or (level > 1 and values.count(DRAW) < 2):
        return False
    graph = problem.graph(MOVE)
    if not nx.is_weakly_connected(graph) or not problem.entering[target := problem.pin("target") or ""]:
        return False
    graph.remove_node(target)
    on_cycles = (node for part in nx.strongly_connected_components(graph) if len(part) > 1 for node in part)
    return level < 3 or any(solution[node].value != DRAW for node in on_cycles)


def clue(problem: Problem, solution: Solution, node: str) -> Clue:
    value, _, via = solution[node]
    moves = successors(problem, node)
    objection = Remark(say("not_yet", node=node), [node], problem.leaving[node])
    if via is None:
        return Clue([Ground((), Remark(why_ended(problem, node, value), [node]))], objection)
    if value == DRAW:
        return Clue((), objection, Remark(say("left_drawn", node=node, after=via), [node], [move(node, via)]))
    if value == LOSE:
        every_move = Remark(say("all_moves_win", node=node, nodes=moves), [node], problem.leaving[node])
        return Clue([Ground(moves, every_move)], objection)
    losses = [after for after in moves if solution[after].value == LOSE]
    remarks = {after: Remark(say("step_win", node=node, after=after), [node], [move(node, after)]) for after in losses}
    return Clue([Ground([after], remark) for after, remark in remarks.items()], objection)


def changes(problem: Problem) -> Iterator[Problem]:
    for tail, head in [*permutations(problem.nodes, 2), *((node, node) for node in problem.nodes)]:
        if move(tail, head) not in problem.edges:
            yield replace(problem, edges=(*problem.edges, move(tail, head)))


def goal(problem: Problem, solution: Solution) -> Phrase:
    start = problem.pin("start") or problem.nodes[0]
    return say(f"goal_{solution[start].value}", node=start)
