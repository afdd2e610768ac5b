"""The changes to a problem that can be drawn on its picture. One that names a deleted node changes nothing."""

import unicodedata
from dataclasses import replace
from itertools import count

from moonstep.document import say
from solvers.core import Edge, InputError, Problem
from solvers.draft import Draft
from solvers.puzzle import Notation


def fresh_name(problem: Problem) -> str:
    taken = set(problem.nodes)
    return next(name for number in count(1) if (name := str(number)) not in taken)


def add_node(problem: Problem, node: str) -> Problem:
    return replace(problem, nodes=(*problem.nodes, node))


def delete_node(problem: Problem, node: str) -> Problem:
    return replace(
        problem,
        nodes=tuple(other for other in problem.nodes if other != node),
        edges=tuple(edge for edge in problem.edges if node not in (edge.tail, edge.head)),
        marks=tuple((mark, marked) for mark, marked in problem.marks if marked != node),
    )


def rename(problem: Problem, old: str, new: str) -> Problem:
    new = unicodedata.normalize("NFC", new)
    if old == new or old not in problem.nodes:
        return problem
    Draft().add_node(new)  # which refuses what cannot be a name
    if new in problem.nodes:
        raise InputError(say("name_taken", name=new))
    now = {node: node for node in problem.nodes} | {old: new}
    return replace(
        problem,
        nodes=tuple(now.values()),
        edges=tuple(Edge(now[tail], now[head], kind) for tail, head, kind in problem.edges),
        marks=tuple((mark, now[node]) for mark, node in problem.marks),
    )


def toggle_mark(notation: Notation, problem: Problem, node: str, mark: str) -> Problem:
    """A mark that is no pin. A node has at most one of these."""
    if node not in problem.nodes or mark not in notation.marks:
        return problem
    others = tuple((other, marked) for other, marked in problem.marks if marked != node or other in notation.pins)
    return replace(problem, marks=others if (mark, node) in problem.marks else (*others, (mark, node)))


def change_edge(notation: Notation, problem: Problem, old: Edge | None, new: Edge | None) -> Problem:
    edges = [edge for edge in problem.edges if edge != old or edge == new]
    if new and new not in edges:
        if not {new.tail, new.head} <= set(problem.nodes) or new.kind not in notation.kinds:
            return problem
        edges = [*(edge for edge in edges if not (notation.one_edge_each and edge.tail == new.tail)), new]
    return replace(problem, edges=tuple(edges))
