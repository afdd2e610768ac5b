"""DOT, read by Graphviz's own parser. A user's file is never drawn, since `image=` would read local files."""

import html
import os
import re
import tempfile

from moonstep.formats import say
from moonstep.formats.graph import KIND_KEYS, Attributes, Graph, Link
from moonstep.worker import Worker, WorkerLost
from solvers.core import InputError, Place
from solvers.limits import within

# The parser prints its errors, and a few lines such as `{a b …} -> {c d …}` can keep it busy for minutes.
_PARSER = Worker()
_ESCAPES = {"n": "\n", "l": "\n", "r": "\n"}


def read(text: str) -> Graph:
    try:
        return _PARSER.call(5 + len(text) / 100_000, _parse, text)
    except WorkerLost:
        raise InputError(say("dot_too_large")) from None


def _parse(text: str) -> Graph:
    import pygraphviz

    with tempfile.TemporaryFile() as complaints:
        os.dup2(complaints.fileno(), 2)
        try:
            # The text is Unicode by now, whatever `charset` says.
            source = pygraphviz.AGraph(string=re.sub(r'\bcharset\s*=\s*"?[\w-]+"?', "charset=utf8", text))
        except pygraphviz.DotError, ValueError:
            source = None
        complaints.seek(0)
        line = re.search(rb"Error.* line (\d+)", complaints.read())
    if source is None or line:
        rows = text.split("\n")
        number = min(int(line[1]), len(rows)) if line else len(rows)
        raise InputError(say("bad_dot"), Place(number, rows[number - 1]))
    within("edges", source.number_of_edges())
    graph = Graph(attributes=dict(source.graph_attr))
    for node in source.nodes():
        graph.nodes[str(node)] = {"label": _label(node.attr["label"] or "", node), "marks": node.attr["marks"] or ""}
    keys = [key for key in (*KIND_KEYS, "dir") if key in source.edge_attr]
    for edge in source.edges():
        attributes = {key: edge.attr[key] or "" for key in keys}
        direction = attributes.get("dir") or ("forward" if source.directed else "none")
        tail, head = reversed(edge) if direction == "back" else edge
        graph.links.append(Link(str(tail), str(head), direction in ("none", "both"), attributes))
    return graph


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
