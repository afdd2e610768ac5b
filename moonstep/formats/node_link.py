"""JSON: node-link data, adjacency lists, or a list of edges."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

from moonstep.formats import say
from moonstep.formats.graph import Attributes, Graph, Link
from solvers.core import InputError, Place, brief
from solvers.puzzle import Notation

_ENDS = (("source", "target"), ("from", "to"), ("speaker", "subject"), ("speaker", "about"), ("src", "dst"), ("v", "w"))
_LISTS = ("links", "edges", "moves", "statements")
_STRUCTURE = ("nodes", "adjacency", "graph", "options", "directed", "undirected", "multigraph", "type")


def read(text: str, notation: Notation) -> Graph:
    try:
        # Numbers stay as they were written, since they are names.
        data = json.loads(text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise InputError(say("bad_json"), Place(error.lineno, text[max(error.pos - 30, 0) : error.pos + 30])) from None
    except RecursionError:
        raise InputError(say("too_deep")) from None
    if isinstance(data, list):
        data = _from_list(data)
    if not isinstance(data, dict):
        raise InputError(say("json_shape", text=_shown(data)))
    for wrapper in ("graph", "elements"):
        if isinstance(data.get(wrapper), dict) and _is_node_link(_lower(data[wrapper])):
            data = {key: value for key, value in data.items() if key != wrapper} | data[wrapper]
    return _node_link(_lower(data), notation) if _is_node_link(_lower(data)) else _adjacency(data, notation)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise InputError(say("key_twice", key=brief(key)))
    return found


def _lower(item: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in item.items()}


def _shown(item: object) -> str:
    return brief("".join(islice(json.JSONEncoder(ensure_ascii=False).iterencode(item), 30)))


def _from_list(items: list[Any]) -> dict[str, Any]:
    """Lists of uneven length, each of positions in the whole, are adjacency lists. Others are edges."""
    if all(isinstance(item, list) for item in items) and any(len(item) not in (2, 3) for item in items):
        lists = {str(position): item for position, item in enumerate(items)}
        if all(isinstance(head, str) and head in lists for item in items for head in item):
            return lists
    return {"edges": items}


def _is_node_link(data: dict[str, Any]) -> bool:
    """An adjacency list may have a node named "edges" too, but its moves are names."""
    lists = [data[key] for key in (*_LISTS, "adjacency") if isinstance(data.get(key), list)]
    nested = any(isinstance(item, list | dict) for found in lists for item in found)
    return nested or (bool(lists) and ("nodes" in data or (len(data) == 1 and not lists[0])))


def _name(item: object) -> str:
    if isinstance(item, dict):
        item = next((item[key] for key in ("id", "key", "name", "label") if item.get(key) is not None), item)
    if isinstance(item, list) and item and all(isinstance(part, str) for part in item):
        return f"({', '.join(item)})"  # networkx writes a tuple so
    if not isinstance(item, str):
        raise InputError(say("json_shape", text=_shown(item)))
    return item


def _flat(item: object) -> dict[str, Any]:
    """An object's keys, with those that Graphology and Cytoscape keep one level down."""
    if not isinstance(item, dict):
        return {}
    inner = (item.get(key) for key in ("attributes", "data"))
    return _lower({key: value for part in (*inner, item) if isinstance(part, dict) for key, value in part.items()})


def _texts(item: dict[str, Any]) -> Attributes:
    return {key: value for key, value in item.items() if isinstance(value, str)}


def _is_undirected(item: dict[str, Any], otherwise: bool) -> bool:
    if item.get("undirected") is True or item.get("type") == "undirected":
        return True
    return otherwise if item.get("directed") is None else item["directed"] in (False, "false", "0")


def _node_link(data: dict[str, Any], notation: Notation) -> Graph:
    about = _flat(data.get("graph")) | _flat(data.get("options")) | data
    graph, listed = Graph(attributes=_texts(about)), data.get("nodes") or []
    if isinstance(listed, dict):
        listed = [_flat(item) | {"id": node} for node, item in listed.items()]
    if not isinstance(listed, list):
        raise InputError(say("json_shape", text=_shown(listed)))
    order = []
    for position, item in enumerate(listed):
        anonymous = isinstance(item, dict) and not _flat(item).keys() & {"id", "key", "name", "label"}
        order.append(str(position) if anonymous else _name(_flat(item) or item))
        graph.nodes[order[-1]] = _texts(_flat(item))
    undirected = _is_undirected(about, False)
    graph.links = [_link(item, undirected) for item in _edges(data, order)]
    ends = {end for link in graph.links for end in link[:2]}
    positions = {str(position): node for position, node in enumerate(order)}
    if not ends <= graph.nodes.keys() and ends <= positions.keys():
        if len(graph.nodes) < len(order):
            raise InputError(say("same_name", name=brief(max(order, key=order.count))))
        graph.links = [link._replace(tail=positions[link.tail], head=positions[link.head]) for link in graph.links]
    understood = {*_LISTS, *_STRUCTURE, *(graph.attributes.keys() & {*notation.pins, *notation.settings})}
    graph.unused = [key for key in data if key not in understood]
    return graph


def _edges(data: dict[str, Any], order: list[str]) -> Iterator[object]:
    for key in _LISTS:
        yield from data[key] if isinstance(data.get(key), list) else ()
    if isinstance(adjacency := data.get("adjacency"), list):
        if len(adjacency) != len(order) or not all(isinstance(heads, list) for heads in adjacency):
            raise InputError(say("json_shape", text="adjacency"))
        for tail, heads in zip(order, adjacency, strict=True):
            yield from (_flat(head) | {"source": tail, "target": head} for head in heads)


def _link(item: object, undirected: bool) -> Link:
    if isinstance(item, list) and len(item) in (2, 3):
        extra = _flat(item[-1]) or {"claim": item[-1]} if len(item) == 3 else {}
        return Link(_name(item[0]), _name(item[1]), undirected, _texts(extra))
    keys = _flat(item)
    for tail, head in _ENDS:
        if tail in keys and head in keys:
            return Link(_name(keys[tail]), _name(keys[head]), _is_undirected(keys, undirected), _texts(keys))
    raise InputError(say("json_shape", text=_shown(item)))


def _adjacency(data: dict[str, Any], notation: Notation) -> Graph:
    graph = Graph({node: {} for node in data})
    for tail, heads in data.items():
        if isinstance(heads, dict):
            graph.links += [_link([tail, head, about], False) for head, about in heads.items()]
        elif isinstance(heads, list) and notation.has_kinds and heads and isinstance(heads[0], str):
            graph.links.append(_link([tail, *heads], False))
        elif isinstance(heads, list):
            graph.links += [_link([tail, *head] if isinstance(head, list) else [tail, head], False) for head in heads]
        elif heads is not None:
            raise InputError(say("json_shape", text=_shown({tail: heads})))
    return graph


def write(graph: Graph) -> str:
    nodes = [
        {"id": node, **about, **({"depth": int(about["depth"])} if "depth" in about else {})}
        for node, about in graph.nodes.items()
    ]
    edges = [{"source": link.tail, "target": link.head, **link.attributes} for link in graph.links]
    parallel = len({link[:2] for link in graph.links}) < len(graph.links)
    data = {"directed": True, "multigraph": parallel, "graph": graph.attributes, "nodes": nodes, "edges": edges}
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"
