"""JSON or Python: node-link data, adjacency lists, or a list of edges."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

from moonstep.formats import literal, say
from moonstep.formats.graph import Attributes, Graph, Link, to_draft
from moonstep.formats.names import without_decimals
from moonstep.formats.source import Claim, Source
from solvers.core import InputError, brief
from solvers.draft import Draft
from solvers.puzzle import Notation
from solvers.typed import NUMBER

_ENDS = (("source", "target"), ("from", "to"), ("speaker", "subject"), ("speaker", "about"), ("src", "dst"), ("v", "w"))
_IDS = ("id", "key", "name", "label", "v")
_LISTS = ("links", "edges", "moves", "statements", "arcs")
_NODE_LISTS = ("nodes", "vertices")
_STRUCTURE = (*_NODE_LISTS, "adjacency", "graph", "options", "directed", "undirected", "multigraph", "type")


def claim(source: Source) -> Claim:
    if not literal.opens(source.text):
        return Claim.SURE if source.suffix == ".json" else Claim.NO
    return Claim.MAYBE if isinstance(literal.parsed(source.text).data, list) else Claim.SURE


def read(source: Source) -> Draft:
    data, _, variables = literal.parsed(source.text)
    if is_array := isinstance(data, list):
        data = _from_list(data)
    if not isinstance(data, dict):
        raise InputError(say("json_shape", text=_shown(data)))
    data = _by_rows(_unwrapped(data))
    is_node_link = _is_node_link(_lower(data))
    graph = _node_link(_lower(data), source.notation) if is_node_link else _adjacency(data, source.notation)
    graph.attributes |= variables
    graph.unused += [name for name in variables if name not in (*source.notation.pins, *source.notation.settings)]
    draft = to_draft(graph, source)
    is_undirected = all((head, tail, kind) in draft.edges for tail, head, kind in draft.edges)
    if is_array and not is_node_link and len(draft.nodes) > 2 and is_undirected:
        draft.note(say("may_be_a_map"))
    return draft if is_node_link and "nodes" in data else without_decimals(draft)


def _unwrapped(data: dict[str, Any]) -> dict[str, Any]:
    for wrapper in ("graph", "elements", "adjacency"):
        inner = data.get(wrapper)
        if (
            isinstance(inner, list)
            and wrapper != "adjacency"
            and inner
            and all(isinstance(item, dict | list) for item in inner)
        ):
            inner = _from_list(inner)
        if isinstance(inner, dict) and (_is_node_link(_lower(inner)) or (len(data) == 1 and _holds_lists(inner))):
            data = {key: value for key, value in data.items() if key != wrapper} | inner
    return data


def _holds_lists(data: dict[str, Any]) -> bool:
    return any(isinstance(value, list) for value in data.values())


def _by_rows(data: dict[str, Any]) -> dict[str, Any]:
    """pandas writes a table by its columns: {"source": [1, 2], "target": [2, 3]}."""
    columns = {key: list(cells.values()) if isinstance(cells, dict) else cells for key, cells in _lower(data).items()}
    if not all(isinstance(cells, list) for cells in columns.values()) or len(set(map(len, columns.values()))) != 1:
        return data
    cells = [cell for column in columns.values() for cell in column]
    has_ends = any(set(ends) <= columns.keys() for ends in _ENDS[:-1])
    if not has_ends or not cells or any(not isinstance(cell, str | None) or cell in data for cell in cells):
        return data
    return {"edges": [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]}


def _lower(item: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in item.items()}


def _shown(item: object) -> str:
    return brief("".join(islice(json.JSONEncoder(ensure_ascii=False).iterencode(item), 30)))


def _from_list(items: list[Any]) -> dict[str, Any]:
    """Lists that cannot all be edges of one kind are adjacency lists. Cytoscape has nodes and edges in one list."""
    widths = {len(item) for item in items if isinstance(item, list)}
    if widths not in ({2}, {3}) and literal.are_positions(items, loops=widths != {2, 3}):
        return {str(position): item for position, item in enumerate(items)}
    nodes = [item for item in items if isinstance(item, dict) and "data" in item and not _ends_of(_flat(item))]
    return {"nodes": nodes, "edges": [item for item in items if _ends_of(_flat(item))]} if nodes else {"edges": items}


def _ends_of(keys: dict[str, Any]) -> tuple[str, str] | None:
    return next((ends for ends in _ENDS if keys.keys() >= set(ends)), None)


def _is_node_link(data: dict[str, Any]) -> bool:
    """An adjacency list may have a node named "edges" too, but its moves are names."""
    lists = [data[key] for key in (*_LISTS, "adjacency") if isinstance(data.get(key), list)]
    nested = any(isinstance(item, list | dict) for found in lists for item in found)
    return nested or (bool(lists) and (not data.keys().isdisjoint(_NODE_LISTS) or (len(data) == 1 and not lists[0])))


def _name(item: object) -> str:
    if isinstance(item, dict):
        item = next((item[key] for key in _IDS if item.get(key) is not None), item)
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
    graph = Graph(attributes=_texts(about))
    listed: object = next(filter(None, map(data.get, _NODE_LISTS)), [])
    if isinstance(listed, dict):
        listed = [_flat(item) | {"id": node} for node, item in listed.items()]
    if not isinstance(listed, list):
        raise InputError(say("json_shape", text=_shown(listed)))
    order = []
    for position, item in enumerate(listed):
        anonymous = isinstance(item, dict) and _flat(item).keys().isdisjoint(_IDS)
        order.append(str(position) if anonymous else _name(_flat(item) or item))
        graph.nodes[order[-1]] = _texts(_flat(item))
    _add_links(graph, list(_edges(data, order)), _is_undirected(about, False))
    if order:
        graph.links = _between_listed_nodes(graph, order)
    understood = {*_LISTS, *_STRUCTURE, *(graph.attributes.keys() & {*notation.pins, *notation.settings})}
    graph.unused = [key for key in data if key not in understood]
    return graph


def _add_links(graph: Graph, items: list[object], undirected: bool) -> None:
    shown = [item for item in items if _flat(item).get("hidden") is not True]
    graph.invisible = len(items) - len(shown)
    arrows = [_arrowheads(_flat(item)) for item in shown]
    if None in arrows and any(arrows):  # vis-network's own options would say what the others are
        raise InputError(say("some_arrows"))
    for item, arrowheads in zip(shown, arrows, strict=True):
        link = _link(item, undirected)
        if arrowheads:
            graph.add_drawn(link.tail, link.head, *arrowheads, link.attributes)
        else:
            graph.links.append(link)


def _arrowheads(edge: dict[str, Any]) -> tuple[bool, bool] | None:
    """At the tail and at the head, as vis-network gives them."""
    arrows = edge.get("arrows")
    if isinstance(arrows, dict):
        arrows = " ".join(
            end for end, on in arrows.items() if on is not False and _flat(on).get("enabled") is not False
        )
    return ("from" in arrows, "to" in arrows or "middle" in arrows) if isinstance(arrows, str) else None


def _between_listed_nodes(graph: Graph, order: list[str]) -> list[Link]:
    """Ends are all ids, or else all names, or else all positions in the list of nodes."""
    ends = {end for link in graph.links for end in link[:2]}
    if ends <= graph.nodes.keys():
        return graph.links
    if len(graph.nodes) < len(order):
        raise InputError(say("same_name", name=brief(Counter(order).most_common(1)[0][0])))
    by_name = {about.get("name", about.get("label", "")): node for node, about in graph.nodes.items()}
    by_position = {str(position): node for position, node in enumerate(order)}
    for meant in (by_name, by_position) if ends.isdisjoint(graph.nodes) else ():
        if ends <= meant.keys() and len(meant) == len(order):
            return [link._replace(tail=meant[link.tail], head=meant[link.head]) for link in graph.links]
    raise InputError(say("unlisted_end", name=brief(min(ends - graph.nodes.keys()))))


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
    if not (ends := _ends_of(keys)):
        raise InputError(say("json_shape", text=_shown(item)))
    return Link(_name(keys[ends[0]]), _name(keys[ends[1]]), _is_undirected(keys, undirected), _texts(keys))


def _adjacency(data: dict[str, Any], notation: Notation) -> Graph:
    graph = Graph({node: {} for node in data})
    is_square = all(isinstance(heads, dict) and heads.keys() == data.keys() for heads in data.values())
    for tail, heads in data.items():
        moves = _moves(heads, data, notation, is_square)
        if moves is None:
            raise InputError(say("json_shape", text=_shown({tail: heads})))
        graph.links += [_link([tail, *move], False) for move in moves]
    named = {link.head for link in graph.links}
    are_rows = len(data) > 1 and named <= {"0", "1"} and all(len(heads or ()) == len(data) for heads in data.values())
    if (are_rows and named.isdisjoint(data)) or any(key.lower() in _NODE_LISTS for key in data.keys() - named):
        raise InputError(say("json_shape", text=_shown(data)))
    return graph


def _moves(heads: object, data: dict[str, Any], notation: Notation, is_square: bool) -> list[list[Any]] | None:
    """Each is a head, perhaps with its weight or claim. None says that these are not clearly moves."""
    if isinstance(heads, dict):
        absent = [head for head, about in heads.items() if about is False or _is_zero(about)]
        has_text = any(isinstance(about, str) and not NUMBER.fullmatch(about) for about in heads.values())
        has_lists = any(isinstance(about, list) for about in heads.values())
        if (
            (absent and not is_square)
            or has_lists
            or (has_text and not notation.has_kinds and data.keys().isdisjoint(heads))
        ):
            return None
        return [
            [head, about] for head, about in heads.items() if head not in absent and not (is_square and about is None)
        ]
    if not isinstance(heads, list):
        return [] if heads is None else None
    if notation.has_kinds and heads and isinstance(heads[0], str):
        return [heads]
    are_tuples = any(key.startswith("(") for key in islice(data, 1))
    moves = [head if isinstance(head, list) and not are_tuples else [head] for head in heads]
    pairs = [move for move in moves if len(move) == 2 and isinstance(move[1], str)]
    is_weight_first = any(
        _name(first) not in data and not NUMBER.fullmatch(last) and last in data for first, last in pairs
    )
    return None if is_weight_first else moves


def _is_zero(about: object) -> bool:
    return isinstance(about, str) and about in ("0", "0.0")


def write(graph: Graph) -> str:
    nodes = [
        {"id": node, **about, **({"depth": int(about["depth"])} if "depth" in about else {})}
        for node, about in graph.nodes.items()
    ]
    edges = [{"source": link.tail, "target": link.head, **link.attributes} for link in graph.links]
    parallel = len({link[:2] for link in graph.links}) < len(graph.links)
    data = {"directed": True, "multigraph": parallel, "graph": graph.attributes, "nodes": nodes, "edges": edges}
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"
