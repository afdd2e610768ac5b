"""JSON, or Python's dicts and lists, as plain data. Numbers stay as they were written, since they are names."""

import ast
import json
import re
import textwrap
import warnings
from functools import lru_cache
from typing import Any, NamedTuple

from moonstep.formats import say
from solvers.core import InputError, Place, brief
from solvers.limits import within

TEXT_PAIR = re.compile(r"""['"](\w+)['"]\s*:\s*['"]([^'"]*)['"]""")
_WRAPPERS = ("OutEdgeView", "OutEdgeDataView", "DiGraph", "add_edges_from")  # networkx's, round a list of edges
_OPENING = re.compile(
    rf"""(?:\s|\#[^\n]*|\w+\s*=\s*(?:\d+|'\w*'|"\w*")[,;]?)*+
    (?: (?:\w+\s*(?::[\w\[\], |]+)?=\s*)? (?:[\w.]*(?:{"|".join(_WRAPPERS)})\(\s*)?
        (?: \{{(?:\s|\#[^\n]*)*+(?:["'}}(]|-?\w+\s*:) | \[(?:\s|\#[^\n]*)*+(?:[\[\]{{("']|\d+\s*,) ) )""",
    re.VERBOSE,
)
_CONSTANTS = {"true": True, "false": False, "null": None}


class Tuple(list[Any]):
    """Python's, which is an edge or a node, and never a list of moves."""


class Literal(NamedTuple):
    data: Any
    name: str = ""  # of the variable that holds it
    others: dict[str, str] = {}  # noqa: RUF012  # the values of other variables, such as `n = 4`


def opens(text: str) -> bool:
    return bool(_OPENING.match(text)) and not re.match(r"\s*\[[^\n]*\]\s*(->|→)", text)


@lru_cache(maxsize=1)  # several forms ask
def parsed(text: str) -> Literal:
    within("bytes", len(text))
    try:
        return Literal(json.loads(text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_object))
    except json.JSONDecodeError as error:
        broken = InputError(say("bad_json"), Place(error.lineno, text[max(error.pos - 30, 0) : error.pos + 30]))
    except RecursionError:
        raise InputError(say("too_deep")) from None
    if re.match(r'\s*[\[{][\s\[{]*"', text) and len(text) > 100_000:
        raise broken
    within("python_bytes", len(text))
    return _python(text)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise InputError(say("key_twice", key=brief(key)))
    return found


def _python(text: str) -> Literal:
    """It is parsed, and never run."""
    rows = text.split("\n")
    code = re.sub(r"(?<=[\d\]}]),\s*(?=\w+\s*=[^=])", "; ", textwrap.dedent(text))  # LeetCode's `n = 2, edges = …`
    try:
        with warnings.catch_warnings(action="ignore"):
            variables = dict(_assigned(statement) for statement in ast.parse(code).body)
        values = {name: _data(node) for name, node in variables.items()}
    except SyntaxError as error:
        number = min(error.lineno or 1, len(rows))
        raise InputError(say("bad_json"), Place(number, rows[number - 1])) from None
    except RecursionError, MemoryError, ValueError:
        raise InputError(say("too_deep")) from None
    graphs = [name for name, value in values.items() if isinstance(value, list | dict)]
    others = {name: str(value) for name, value in values.items() if name not in graphs}
    if len(graphs) == 1:
        return Literal(values[graphs[0]], graphs[0], others)
    if {"nodes", "edges"} == set(graphs):
        return Literal({name: values[name] for name in graphs}, others=others)
    raise InputError(say("one_variable"))


def _assigned(statement: ast.stmt) -> tuple[str, ast.expr]:
    match statement:
        case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
            return name, value
        case ast.Expr(value):
            return f"line {statement.lineno}", value
    raise SyntaxError("", ("", statement.lineno, 0, ""))


def _data(node: ast.expr | None) -> Any:
    match node:
        case ast.Constant(bool() | None as value):
            return value
        case ast.Constant(str() | int() | float() as value):
            return str(value)
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
            return f"-{number}"
        case ast.Name(name):
            return _CONSTANTS.get(name, name)
        case ast.Tuple(items):
            return Tuple(map(_data, items))
        case ast.List(items) | ast.Set(items):
            return list(map(_data, items))
        case ast.Dict(keys, values):
            return _object([(_key(_data(key)), _data(value)) for key, value in zip(keys, values, strict=True)])
        case ast.Call(ast.Name("set"), [], []):
            return []
        case ast.Call(ast.Name(name) | ast.Attribute(_, name), [inner], []) if name in _WRAPPERS:
            return _data(inner)
    raise SyntaxError("", ("", node.lineno if node else 1, 0, ""))


def _key(key: object) -> str:
    return f"({', '.join(map(str, key))})" if isinstance(key, list) else str(key)


def are_positions(data: object, loops: bool) -> bool:
    """Whether data can be adjacency lists, in which item i has the moves of node i.

    >>> are_positions([["1"], ["0", "1"]], loops=True), are_positions([["1"], ["0", "1"]], loops=False)
    (True, False)
    """
    if not isinstance(data, list) or not all(type(heads) is list for heads in data):
        return False
    positions = set(map(str, range(len(data))))
    moves = ((str(tail), head) for tail, heads in enumerate(data) for head in heads)
    return all(isinstance(head, str) and head in positions and (loops or head != tail) for tail, head in moves)
