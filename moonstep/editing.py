"""One change to a problem, as it is drawn on the picture, and what the change did."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from moonstep.document.saved import Document
from moonstep.scene import say
from solvers.core import Edge, InputError, Problem, Solution
from solvers.draft import Draft
from solvers.puzzle import Notation
from solvers.registry import PUZZLES
from solvers.story import Remark
from solvers.typed import comments


def fresh_name(problem: Problem) -> str:
    taken = set(problem.nodes)
    return next(name for number in count(1) if (name := str(number)) not in taken)


def edit(notation: Notation, problem: Problem, action: str, *names: str) -> Problem:
    """An action on something that has just been deleted does nothing."""
    nodes, edges, marks = problem.nodes, problem.edges, problem.marks
    match action, *names:
        case "add", node:
            return replace(problem, nodes=(*nodes, node))
        case "delete", node:
            kept = tuple(edge for edge in edges if node not in edge[:2])
            marks = tuple(pair for pair in marks if pair[1] != node)
            return replace(problem, nodes=tuple(other for other in nodes if other != node), edges=kept, marks=marks)
        case "rename", old, new if old != new:
            Draft().add_node(new)
            if new in nodes:
                raise InputError(say("name_taken", name=new))
            now = {node: node for node in nodes} | {old: new}
            edges = tuple(Edge(now[tail], now[head], kind) for tail, head, kind in edges)
            marks = tuple((mark, now[node]) for mark, node in marks)
            return replace(problem, nodes=tuple(now[node] for node in nodes), edges=edges, marks=marks)
        case "mark", node, mark if node in nodes and mark in notation.marks:
            if (mark, node) in marks:
                return replace(problem, marks=tuple(pair for pair in marks if pair != (mark, node)))
            if mark in notation.pins:
                return problem.with_pin(mark, node)
            others = (pair for pair in marks if pair[1] != node or pair[0] in notation.pins)
            return replace(problem, marks=(*others, (mark, node)))
        case "link", tail, head, kind if tail in nodes and head in nodes and kind in notation.kinds:
            kept = tuple(edge for edge in edges if not (notation.one_edge_each and edge.tail == tail))
            return replace(problem, edges=tuple(dict.fromkeys((*kept, Edge(tail, head, kind)))))
        case "unlink", tail, head, kind:
            return replace(problem, edges=tuple(edge for edge in edges if edge != (tail, head, kind)))
        case "relink", tail, head, kind, *new:
            return edit(notation, edit(notation, problem, "unlink", tail, head, kind), "link", *new)
    return problem


def rewritten(document: Document, problem: Problem) -> Document:
    """The document with its text written again from the problem. The user's comments stay, at the top."""
    kept = comments(document.input) if document.form in (None, "edges") else []
    text = "".join(f"{comment}\n" for comment in kept) + PUZZLES[document.puzzle].notation.write(problem)
    return document.changed(input=text, form="edges", case=1, pins={}, expected={})


def is_small_change(old: Problem, new: Problem) -> bool:
    """Whether new text is an edit of the old puzzle, and not another one."""
    differences = len(set(old.edges) ^ set(new.edges))
    return not set(old.nodes).isdisjoint(new.nodes) and differences <= max(2, (len(old.edges) + len(new.edges)) // 3)


def news(before: Mapping[str, str], solution: Solution) -> Remark:
    changed = [node for node, verdict in solution.items() if before.get(node, verdict.value) != verdict.value]
    return Remark(say("changed" if changed else "unchanged", count=len(changed), nodes=changed), changed)
