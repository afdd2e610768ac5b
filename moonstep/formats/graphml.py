"""GraphML, on ElementTree: networkx's reader refuses undeclared keys and mixed directions."""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from moonstep.formats import say
from moonstep.formats.graph import Attributes, Graph, Link, to_draft
from moonstep.formats.source import Claim, Source
from solvers.core import InputError, Place
from solvers.draft import Draft


def claim(source: Source) -> Claim:
    return Claim.SURE if re.match(r"\s*<(\?xml|!--|!DOCTYPE|(\w+:)?graphml)", source.text, re.IGNORECASE) else Claim.NO


def read(source: Source) -> Draft:
    return to_draft(_graph(_root(source.text)), source)


def _root(text: str) -> Element:
    if "<!ENTITY" in text:
        raise InputError(say("xml_entities"))
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        rows = text.split("\n")
        number = min(error.position[0] + text[: len(text) - len(text.lstrip())].count("\n"), len(rows))
        raise InputError(say("bad_xml"), Place(number, rows[number - 1])) from None
    except ValueError:
        raise InputError(say("bad_xml")) from None
    if (
        len(root.findall("{*}graph")) != 1
        or not root.tag.endswith("graphml")
        or root.find(".//{*}hyperedge") is not None
    ):
        raise InputError(say("not_graphml"))
    return root


def _graph(root: Element) -> Graph:
    keys = root.findall(".//{*}key")
    names = {key.get("id", ""): key.get("attr.name", key.get("id", "")).lower() for key in keys}

    def data(element: Element, defaults: Attributes) -> Attributes:
        found = {names.get(item.get("key", ""), item.get("key", "")): item for item in element.findall("{*}data")}
        return defaults | {name: (item.text or "").strip() for name, item in found.items()}

    edge_defaults = {
        names[key.get("id", "")]: key.findtext("{*}default", "") for key in keys if key.get("for") in ("edge", "all")
    }
    graph = Graph(attributes=data(root.findall("{*}graph")[0], {}))
    for part in root.findall(".//{*}graph"):
        for node in part.findall("{*}node"):
            attributes, name = data(node, {}), _required(node, "id")
            label = attributes.get("label") or _drawn_label(node, "Node") or attributes.get("name", "")
            if node.find("{*}graph") is None:  # else it is a group, and a node only if an edge names it
                graph.nodes[name] = attributes | {"label": name if label.split() == name.split() else label}
        for edge in part.findall("{*}edge"):
            directed = edge.get("directed", str(part.get("edgedefault", "").lower() != "undirected"))
            attributes = {"label": _drawn_label(edge, "Edge")} | data(edge, edge_defaults)
            ends = _required(edge, "source"), _required(edge, "target")
            if edge.find("{*}data/*/{*}LineStyle[@hasColor='false']") is not None:  # yEd's
                graph.invisible += 1
            elif (arrows := edge.find("{*}data/*/{*}Arrows")) is not None:
                at_tail, at_head = (arrows.get(end, "none") != "none" for end in ("source", "target"))
                graph.add_drawn(*ends, at_tail, at_head, attributes)
            else:
                graph.links.append(Link(*ends, directed.lower() in ("false", "0"), attributes))
    return graph


def _required(element: Element, attribute: str) -> str:
    if attribute not in element.attrib:
        raise InputError(say("missing", what=element.tag.rpartition("}")[2], key=attribute))
    return element.attrib[attribute]


def _drawn_label(element: Element, kind: str) -> str:
    """yEd's label."""
    return " ".join(element.findtext(f"{{*}}data/*/{{*}}{kind}Label", "").split())


def write(graph: Graph) -> str:
    root = Element("graphml", xmlns="http://graphml.graphdrawing.org/xmlns")
    body = Element("graph", edgedefault="directed")
    keys: dict[str, str] = {}

    def describe(element: Element, attributes: Attributes) -> None:
        for key, value in attributes.items():
            keys[key] = element.tag
            SubElement(element, "data", key=key).text = value

    describe(body, graph.attributes)
    for node, attributes in graph.nodes.items():
        describe(SubElement(body, "node", id=node), {"label": node} | attributes)
    for link in graph.links:
        describe(SubElement(body, "edge", source=link.tail, target=link.head), link.attributes)
    for key, owner in keys.items():
        kind = "int" if key == "depth" else "string"
        SubElement(root, "key", {"id": key, "for": owner, "attr.name": key, "attr.type": kind})
    root.append(body)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'
