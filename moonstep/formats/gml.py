"""GML. networkx's reader refuses Chinese labels, missing labels and repeated edges."""

import html
import re

from moonstep.formats import say
from moonstep.formats.graph import Attributes, Graph, Link
from solvers.core import InputError, Place

DEEPEST = 50
_TOKEN = re.compile(r'"[^"]*"|#.*|[\[\]]|[^\s\[\]"]+|"')

type Items = list[tuple[str, str | Items]]


def read(text: str) -> Graph:
    bodies = _lists(_parse(text), "graph")
    if len(bodies) != 1:
        raise InputError(say("bad_gml"))
    graph = Graph(attributes=_texts(bodies[0]))
    for node in map(_texts, _lists(bodies[0], "node")):
        graph.nodes[_required(node, "node", "id")] = {"label": node.get("name", "")} | node
    for edge in map(_texts, _lists(bodies[0], "edge")):
        both_ways = edge.get("directed", graph.attributes.get("directed", "0")).lower() in ("0", "false")
        graph.links.append(Link(_required(edge, "edge", "source"), _required(edge, "edge", "target"), both_ways, edge))
    return graph


def _parse(text: str) -> Items:
    open_lists: list[Items] = [[]]
    key = None
    for found in _TOKEN.finditer(text):
        token = found[0]
        if token.startswith("#"):
            continue
        if key is None and token == "]" and len(open_lists) > 1:
            open_lists.pop()
        elif key is None and token[0] not in '[]"':
            key = token.lower()
        elif key is None or token in ("]", '"'):
            number = text.count("\n", 0, found.start())
            raise InputError(say("bad_gml"), Place(number + 1, text.split("\n")[number]))
        else:
            value: str | Items = [] if token == "[" else re.sub(r"&#?\w{1,9};", _entity, token.strip('"'))
            open_lists[-1].append((key, value))
            key = None
            if isinstance(value, list):
                open_lists.append(value)
            if len(open_lists) > DEEPEST:
                raise InputError(say("too_deep"))
    if key or len(open_lists) > 1:
        raise InputError(say("bad_gml"))
    return open_lists[0]


def _entity(found: re.Match[str]) -> str:
    return html.unescape(found[0])


def _lists(items: Items, wanted: str) -> list[Items]:
    return [value for key, value in items if key == wanted and isinstance(value, list)]


def _texts(items: Items) -> Attributes:
    return {key: value for key, value in items if isinstance(value, str)}


def _required(attributes: Attributes, what: str, key: str) -> str:
    if key not in attributes:
        raise InputError(say("missing", what=what, key=key))
    return attributes[key]
