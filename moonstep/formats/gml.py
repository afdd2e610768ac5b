"""GML. networkx's reader refuses Chinese labels, missing labels and repeated edges."""

import html
import re

from moonstep.formats import say
from moonstep.formats.graph import COMMENTS, Attributes, Graph, Link, to_draft
from moonstep.formats.source import Claim, Source
from solvers.core import InputError, Place
from solvers.draft import Draft

DEEPEST = 50
_TOKEN = re.compile(r'"[^"]*"|#.*|[\[\]]|[^\s\[\]"]+|"')
_OPENING = re.compile(rf'{COMMENTS}(\w++\s++("[^"]*"|[\d.]+)\s++){{0,9}}graph\s*\[', re.IGNORECASE | re.DOTALL)

type Items = list[tuple[str, str | Items]]


def claim(source: Source) -> Claim:
    return Claim.SURE if _OPENING.match(source.text) else Claim.NO


def read(source: Source) -> Draft:
    bodies = _lists(_parse(source.text), "graph")
    if len(bodies) != 1:
        raise InputError(say("bad_gml"))
    graph = Graph(attributes=_texts(bodies[0]))
    for node in map(_texts, _lists(bodies[0], "node")):
        graph.nodes[_required(node, "node", "id")] = {"label": node.get("name", "")} | node
    for items in _lists(bodies[0], "edge"):
        edge, drawn = _texts(items), _texts(next(iter(_lists(items, "graphics")), []))
        tail, head = _required(edge, "edge", "source"), _required(edge, "edge", "target")
        if drawn.get("visible") == "0":
            graph.invisible += 1
        elif arrowheads := _arrowheads(drawn):
            graph.add_drawn(tail, head, *arrowheads, edge)
        else:
            both_ways = edge.get("directed", graph.attributes.get("directed", "0")).lower() in ("0", "false")
            graph.links.append(Link(tail, head, both_ways, edge))
    return to_draft(graph, source)


def _arrowheads(drawn: Attributes) -> tuple[bool, bool] | None:
    """At the tail and at the head, as GML itself or yEd gives them."""
    if "sourcearrow" in drawn or "targetarrow" in drawn:
        return drawn.get("sourcearrow", "none") != "none", drawn.get("targetarrow", "none") != "none"
    ends = {"first": (True, False), "last": (False, True), "both": (True, True), "none": (False, False)}
    return ends.get(drawn.get("arrow", ""))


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
