"""DOT, read by Graphviz's own parser. A user's file is never drawn, since `image=` would read local files."""

import html
import os
import re
import tempfile
import warnings
from itertools import batched
from typing import Any

from moonstep.formats import say
from moonstep.formats.graph import COMMENTS, KIND_KEYS, Attributes, Graph, to_draft
from moonstep.formats.source import Claim, Source
from moonstep.worker import Lodger, Unfinished, WorkerDied
from solvers.core import InputError, Place
from solvers.draft import Draft
from solvers.limits import within

# The parser prints its errors, and a few lines such as `{a b …} -> {c d …}` can keep it busy for minutes.
_PARSER = Lodger()
_ESCAPES = {"n": "\n", "l": "\n", "r": "\n"}
_DRAWN = ("dir", "arrowhead", "arrowtail", "style", "color")
_GUARD = "\ue000"  # before a name that begins with %, which Graphviz would take for one of its own
_OPENING = re.compile(
    rf'{COMMENTS}(strict\s+)?(di)?graph\b{COMMENTS}("[^"]*"|[\w.]+)?{COMMENTS}\{{', re.IGNORECASE | re.DOTALL
)
_TOKEN = re.compile(
    r'"(?:[^"\\]|\\.)*+"|(?P<comment>(?://|#)[^\n]*|/\*.*?(?:\*/|\Z))|<(?:[^<>]|<[^<>]*>)*+>|\w+|\S', re.DOTALL
)
_NAME = r'(?:"(?:[^"\\]|\\.)*+"|-?[\w.]++)'
_LINK = re.compile(rf"\s*+-[->]\s*+({_NAME})")
_ATTRIBUTES = r'\s*+\[(?:"(?:[^"\\]|\\.)*+"|[^\]"])*+\]'
_CHAIN_OR_TOKEN = re.compile(
    rf"(?P<first>{_NAME})(?P<links>(?:{_LINK.pattern})++)(?P<attributes>(?:{_ATTRIBUTES})++)?|{_TOKEN.pattern}",
    re.DOTALL,
)
_GOES_ON = re.compile(rf"{COMMENTS}[-:+,\[]", re.DOTALL)  # a statement, after such a chain
LONGEST_CHAIN = 500


def claim(source: Source) -> Claim:
    return Claim.SURE if _OPENING.match(source.text) else Claim.NO


def read(source: Source) -> Draft:
    try:
        graph = _PARSER.call(5 + len(source.text) / 100_000, _parse, source.text)
    except TimeoutError:
        raise InputError(say("dot_too_large")) from None
    except WorkerDied:
        raise Unfinished(say("dot_parser_died")) from None
    return to_draft(graph, source)


def _parse(text: str) -> Graph:
    parsed = _by_graphviz(text)
    within("edges", parsed.number_of_edges())
    graph = Graph(attributes={key: _unguarded(value) for key, value in parsed.graph_attr.items()})
    keys = [key for key in (*KIND_KEYS, *_DRAWN) if key in parsed.edge_attr]
    for edge in parsed.edges():
        attributes = {key: edge.attr[key] or "" for key in keys}
        if _is_invisible(attributes):
            graph.invisible += 1
            continue
        direction = attributes.get("dir") or ("forward" if parsed.directed else "none")
        at_tail = direction in ("back", "both") and attributes.get("arrowtail") != "none"
        at_head = direction in ("forward", "both") and attributes.get("arrowhead") != "none"
        graph.add_drawn(_unguarded(edge[0]), _unguarded(edge[1]), at_tail, at_head, attributes)
    for node in parsed.nodes():
        name = _unguarded(node)
        if "invis" not in (node.attr["style"] or ""):  # else it is there for the layout, unless an edge shows it
            label = _label(_unguarded(node.attr["label"] or ""), name)
            graph.nodes[name] = {"label": label, "marks": node.attr["marks"] or ""}
    return graph


def _by_graphviz(text: str) -> Any:
    """It only warns where it splits a name such as 1a, and it stops after the first graph."""
    import pygraphviz

    # The text is Unicode by now, whatever `charset` says.
    code = re.sub(r'\bcharset\s*=\s*"?[\w-]+"?', "charset=utf8", text)
    if '"%' in code:
        code = _TOKEN.sub(lambda token: re.sub('^"%', f'"{_GUARD}%', token[0]), code)
    if any(part.count("->") + part.count("--") > LONGEST_CHAIN for part in code.split(";")):
        code = _CHAIN_OR_TOKEN.sub(_in_stretches, code)
    with tempfile.TemporaryFile() as complaints, warnings.catch_warnings(action="ignore"):
        os.dup2(complaints.fileno(), 2)
        try:
            parsed = pygraphviz.AGraph(string=code)
        except pygraphviz.DotError, ValueError:
            parsed = None
        complaints.seek(0)
        complaint = re.search(rb"(Error|badly delimited).* line (\d+)", complaints.read())
    rows = text.split("\n")
    if parsed is None or complaint:
        number = min(int(complaint[2]), len(rows)) if complaint else len(rows)
        fault = "split_name" if complaint and complaint[1] != b"Error" else "bad_dot"
        raise InputError(say(fault), Place(number, rows[number - 1]))
    if (beyond := _after_first_graph(text)) is not None:
        number = text.count("\n", 0, beyond) + 1
        raise InputError(say("after_graph"), Place(number, rows[number - 1]))
    return parsed


def _in_stretches(found: re.Match[str]) -> str:
    """A long chain as several statements, since the parser's stack holds only a few thousand arrows."""
    links = list(_LINK.finditer(found["links"] or ""))
    if len(links) <= LONGEST_CHAIN or _GOES_ON.match(found.string, found.end()):
        return found[0]
    attributes = (found["attributes"] or "").replace("\n", " ")  # the lines keep their numbers
    stretches = (
        "".join(link[0] for link in stretch)
        + (f"{attributes}; {stretch[-1][1]}" if stretch[-1] is not links[-1] else "")
        for stretch in batched(links, LONGEST_CHAIN, strict=False)
    )
    return found["first"] + "".join(stretches) + (found["attributes"] or "")


def _after_first_graph(text: str) -> int | None:
    depth, closed = 0, False
    for token in _TOKEN.finditer(text):
        if closed and not token["comment"] and token[0] != ";":
            return token.start()
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        closed |= token[0] == "}" and not depth
    return None


def _unguarded(text: str) -> str:
    return str(text).replace(f"{_GUARD}%", "%", 1)


def _is_invisible(attributes: Attributes) -> bool:
    is_clear = re.fullmatch(r"transparent|none|invis|#\w{6}00", attributes.get("color", ""))
    return "invis" in attributes.get("style", "") or bool(is_clear)


def _label(label: str, node: str) -> str:
    if re.search(r"</\w+>|<\w+\s*/>", label):  # an HTML label
        label = " ".join(re.sub(r"<[^>]*>", " ", label).split())
    label = re.sub(r"\\(.)", lambda escape: (_ESCAPES | {"N": node}).get(escape[1], escape[1]), label)
    return re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), label)


def write(graph: Graph) -> str:
    # An id cannot hold every name, so an awkward one goes in the label.
    ids = {node: f"&{at}" if re.search(r"[\\%&<\r\n]", node) else node for at, node in enumerate(graph.nodes)}
    rows = [f"{key}={_quote(value)}" for key, value in graph.attributes.items()]
    for node, attributes in graph.nodes.items():
        label = {} if ids[node] == node else {"label": html.escape(node, quote=False).replace("\r", "&#13;")}
        rows.append(_quote(ids[node]) + _attributes(label | attributes | {"xlabel": attributes["value"]}))
    rows += [
        f"{_quote(ids[link.tail])} -> {_quote(ids[link.head])}{_attributes(link.attributes)}" for link in graph.links
    ]
    return "digraph {\n" + "".join(f"  {row};\n" for row in rows) + "}\n"


def _attributes(attributes: Attributes) -> str:
    return f" [{', '.join(f'{key}={_quote(value)}' for key, value in attributes.items())}]" if attributes else ""


def _quote(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
