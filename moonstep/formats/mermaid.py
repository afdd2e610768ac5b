"""Mermaid's flowcharts."""

import html
import re
from collections.abc import Iterator
from itertools import product

from moonstep.formats import say
from moonstep.formats.graph import Graph, Link, to_draft
from moonstep.formats.source import Claim, Source
from solvers.core import InputError, Place
from solvers.draft import Draft
from solvers.limits import within

_OPENING = re.compile(
    r"(?:\s|%%[^\n]*|---\n(?:[^\n]*\n){0,99}?---)*+"
    r"(?:flowchart(?:-elk)?(?:[ \t]+(?:TB|TD|BT|LR|RL))?|graph[ \t]+(?:TB|TD|BT|LR|RL))(?=[ \t]*(?:[;\r\n%]|$))",
    re.IGNORECASE,
)
_STATEMENT = re.compile(r'(?:"[^"]*"|\[[^\[\]]*\]|\([^()]*\)|\|[^|]*\||[&#]\w+;|%(?!%)|[^;%])++|%%.*')
_STYLING = re.compile(r"(?:style|classDef|class|linkStyle|click|direction)\s+[\w,]|(?:accTitle|accDescr)\b|end$|%%")
_HIDES_A_LINK = re.compile(r"linkStyle.*((opacity|width):\s*0(?![.\d])|(display|stroke):\s*(none|transparent))")
_NODE = re.compile(
    r"""\s*+(?P<id>\w++(?:[-.]\w++)*+)
    (?: @\{(?P<data>[^}]*)\} | [ \t]*(?:[\[({]++[/\\]?|>) (?P<label>"[^"]*"|[^\])}]{0,999}?) [/\\]?[\])}]++ )?
    (?::::[\w-]*\w)?\s*+""",
    re.VERBOSE,
)
_LINK = re.compile(
    r"""(?P<back><|[ox](?=[-=]))?
    (?: (?:--|==|-\.)\s*+(?P<inside>"[^"]*"|[^-=.>\s][^\n]{0,200}?)\s*+(?=--[->ox]|==[=>ox]|\.+-) )?
    (?: (?P<invisible>~{3,}) | (?:-{2,}|={2,}|-?\.+-)(?P<forth>[>ox])? )
    \s*+(?:\|(?P<label>[^|]*)\|)?""",
    re.VERBOSE,
)


def claim(source: Source) -> Claim:
    return Claim.SURE if _OPENING.match(source.text) else Claim.NO


def read(source: Source) -> Draft:
    graph, groups = Graph(), {}
    for place in _statements(source.text):
        if group := re.match(r"subgraph\s+(\w+)?", place.text):
            groups[group[1]] = place
        elif _HIDES_A_LINK.match(place.text):
            raise InputError(say("hidden_link"), place)
        elif not _STYLING.match(place.text):
            _read_chain(place, graph)
    for name in groups.keys() & graph.nodes.keys():
        raise InputError(say("link_to_group", name=name), groups[name])
    return to_draft(graph, source)


def _statements(text: str) -> Iterator[Place]:
    if not (opening := _OPENING.match(text)):
        raise InputError(say("only_flowcharts"))
    for number, row in enumerate(text[opening.end() :].split("\n"), opening[0].count("\n") + 1):
        for statement in [row] if _STYLING.match(row.strip()) and row.count(";") < 2 else _STATEMENT.findall(row):
            if statement.strip():
                yield Place(number, statement.strip().removesuffix(";"))


def _read_chain(place: Place, graph: Graph) -> None:
    """Such as `a[Gate] & b --> c -. why .-> d`."""
    left, at = _read_nodes(place, 0, graph)
    while at < len(place.text):
        if not (link := _LINK.match(place.text, at)):
            raise InputError(say("bad_mermaid"), place)
        right, at = _read_nodes(place, link.end(), graph)
        tails, heads = (right, left) if link["back"] and not link["forth"] else (left, right)
        attributes = {"label": _text(link["label"] or link["inside"] or "")}
        both_ways = bool(link["back"]) == bool(link["forth"])
        if link["invisible"]:
            graph.invisible += 1
        else:
            within("edges", len(graph.links) + len(tails) * len(heads))
            graph.links += [Link(tail, head, both_ways, attributes) for tail, head in product(tails, heads)]
        left = right


def _read_nodes(place: Place, at: int, graph: Graph) -> tuple[list[str], int]:
    nodes = []
    while node := _NODE.match(place.text, at):
        about = graph.nodes.setdefault(node["id"], {})
        in_data = re.search(r'label:\s*("[^"]*"|[^,]*)', node["data"] or "")
        if label := node["label"] or (in_data and in_data[1]):
            about["label"] = _text(label)
        nodes.append(node["id"])
        if not place.text.startswith("&", at := node.end()):
            return nodes, at
        at += 1
    raise InputError(say("bad_mermaid"), place)


def _text(label: str) -> str:
    text = re.sub(r"<br\s*/?>", " ", label.strip().strip('"').strip("`"), flags=re.IGNORECASE)
    text = re.sub(r"#([a-z]+;)", r"&\1", re.sub(r"(?<!&)#(\d+;)", r"&#\1", text))  # Mermaid writes #quot; for &quot;
    return " ".join(html.unescape(text).split())
