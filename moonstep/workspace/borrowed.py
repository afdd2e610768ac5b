"""An example's title and lesson. They are about the example, and pass for the user's puzzle only while it is that."""

import hashlib

from pydantic import BaseModel

from moonstep.document.saved import Document, Translated
from solvers.core import Problem, Solution


class Borrowed(BaseModel, frozen=True):
    example: Translated  # its title
    words: dict[str, Translated]  # the title and the lesson, but for one that the user has written since
    signatures: frozenset[str]


def signatures(document: Document, problem: Problem | None, solution: Solution | None) -> frozenset[str]:
    """Two puzzles that share one of these have the same text, or the same graph and values up to order or names."""
    facts: list[object] = [(document.puzzle, document.input, document.pins)]
    if problem and solution:
        for names in (problem.nodes, sorted(problem.nodes)):
            number = {node: at for at, node in enumerate(names)}
            edges = sorted((number[tail], number[head], kind) for tail, head, kind in problem.edges)
            facts.append((edges, [solution[node].value for node in names], problem.settings))
    return frozenset(hashlib.sha256(repr(fact).encode()).hexdigest()[:12] for fact in facts)
