"""A run told for people: what is said at each step, and what changes."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from functools import cache
from types import GeneratorType, MappingProxyType
from typing import Any, NamedTuple

from solvers.core import Edge, Problem
from solvers.words import Phrase

OPEN = "open"  # the state of a node that has no verdict yet
PANEL_ITEMS = 12
NOTHING: Mapping[Any, Any] = MappingProxyType({})


class Remark(NamedTuple):
    """A sentence and the nodes and edges that it is about.

    While it is shown, the nodes in `paint` take those states, and all others take `rest` if there is one.
    """

    sentence: Phrase
    nodes: Sequence[str] = ()
    edges: Sequence[Edge] = ()
    paint: Mapping[str, str] = NOTHING
    rest: str | None = None


class Look(NamedTuple):
    state: str = OPEN
    badge: Phrase | None = None
    group: int = 0  # nodes that share a group above 0 are drawn together


class Panel(NamedTuple):
    """The first few items of one of the algorithm's data structures, each a label and a state."""

    title: str
    items: Sequence[tuple[str | Phrase, str]]
    total: int


class ToldStep(NamedTuple):
    """A step as it is told. It holds only what changed, so that recording a run is linear."""

    phase: str
    remark: Remark
    code_line: int | None = None
    looks: Mapping[str, Look] = NOTHING
    kept: Sequence[Edge] = ()  # edges that decided a node, and stay marked
    panels: Sequence[Panel] = ()


class Excerpt(NamedTuple):
    """The part of a large problem that explains one node. A node in `folds` stands for a long stretch."""

    problem: Problem
    folds: Mapping[str, Phrase]
    caption: Phrase
    looks: Mapping[str, Look]


def fold[Item](items: Sequence[Item], first: int, last: int) -> tuple[Sequence[Item], int, Sequence[Item]]:
    """The two ends of a long sequence, and the number of items between them."""
    if len(items) <= first + last + 1:
        return items, 0, ()
    return items[:first], len(items) - first - last, items[len(items) - last :]


@cache
def listing(algorithm: Callable[..., object]) -> dict[int, str]:
    """The real source of an algorithm's body by line number, without its docstring and `yield` lines."""
    source, first = inspect.getsourcelines(algorithm)
    function = ast.parse("".join(source)).body[0]
    assert isinstance(function, ast.FunctionDef)
    hidden = {
        number
        for statement in ast.walk(function)
        if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Yield)
        for number in range(statement.lineno, (statement.end_lineno or 0) + 1)
    }
    start = function.body[1 if ast.get_docstring(function) else 0].lineno
    body = enumerate(textwrap.dedent("".join(source[start - 1 :])).splitlines(), start)
    return {first + number - 1: text for number, text in body if text and number not in hidden}


def watch[Yielded](run: Generator[Yielded]) -> Iterator[tuple[Yielded, int]]:
    """Each step of a run, with the number of the source line that it is paused on."""
    assert isinstance(run, GeneratorType)
    for step in run:
        assert run.gi_frame is not None
        yield step, run.gi_frame.f_lineno
