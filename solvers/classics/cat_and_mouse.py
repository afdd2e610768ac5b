"""LeetCode 913. The mouse starts on 1 and runs for the hole, 0. The cat starts on 2, and may not enter the hole."""

import json
import re
from cmath import rect
from itertools import batched, combinations
from math import tau
from typing import NamedTuple

from solvers.classics import say
from solvers.classics.board import Board
from solvers.core import InputError
from solvers.game.explore import Rules
from solvers.lazy import nx

type Map = list[list[int]]  # each node's neighbours

HOLE, MOST_NODES = 0, 50
MOST_ON_A_CIRCLE, GOLDEN_ANGLE = 16, tau * (3 - 5**0.5) / 2
PLAYERS = ("mouse", "cat")
SAMPLE = "[[2,5],[3],[0,4,5],[1,4,5],[2,3],[0,2,3]]"


class Position(NamedTuple):
    mouse: int
    cat: int
    turn: int  # of PLAYERS


def rules(neighbours: Map) -> Rules[Position]:
    def moves(position: Position) -> list[Position]:
        mouse, cat, turn = position
        if turn == 0:
            return [Position(after, cat, 1) for after in neighbours[mouse]]
        return [Position(mouse, after, 0) for after in neighbours[cat] if after != HOLE]

    def outcome(position: Position) -> str | None:
        winner = 0 if position.mouse == HOLE else 1 if position.mouse == position.cat else None
        return None if winner is None else "win" if winner == position.turn else "lose"

    def name(position: Position) -> str:
        """The star is on whoever is to move."""
        return f"m{position.mouse}{'*' * (1 - position.turn)} c{position.cat}{'*' * position.turn}"

    return Rules(Position(1, 2, 0), moves, outcome, lambda position: PLAYERS[position.turn], name)


def board(neighbours: Map) -> Board[Position]:
    size = len(neighbours)
    lines = [(node, other) for node, others in enumerate(neighbours) for other in others if node < other]
    cells = _places(size, lines)
    return Board(
        cells=cells,
        pieces=lambda position: {position.mouse: "mouse", position.cat: "cat"},
        click=lambda before, after: after[before.turn],
        labels=list(map(str, range(size))),
        lines=lines,
        captions=[(*cells[HOLE], "⌂")],
        grid=lambda position: (position.cat + size * position.turn, position.mouse),
        pair=lambda position: (position.turn, position.mouse, position.cat),
    )


def _places(size: int, lines: list[tuple[int, int]]) -> list[tuple[float, float]]:
    """By springs; or in a fixed pattern, if keeping the nodes apart would make that far larger."""
    graph: nx.Graph[int] = nx.empty_graph(size)
    graph.add_edges_from(lines)
    by_springs = [complex(*place) for place in nx.spring_layout(graph, seed=1, iterations=200).values()]

    def spread(places: list[complex]) -> list[complex]:
        nearest = min(abs(one - other) for one, other in combinations(places, 2))
        return [place * 1.5 / max(nearest, 1e-3) for place in places]

    sprung, circle = spread(by_springs), [rect(1, tau * node / size) for node in range(size)]
    fixed = spread(circle if size <= MOST_ON_A_CIRCLE else _on_a_sunflower(by_springs))
    chosen = sprung if max(map(abs, sprung)) < 1.5 * max(map(abs, fixed)) else fixed
    return [(round(place.real, 2), round(place.imag, 2)) for place in chosen]


def _on_a_sunflower(wanted: list[complex]) -> list[complex]:
    """Its seeds lie close, and seldom in line. Each node takes the nearest that is free, the outermost first."""
    free = [rect(((seed + 0.5) / len(wanted)) ** 0.5, GOLDEN_ANGLE * seed) for seed in range(len(wanted))]
    places = list(wanted)
    for node in sorted(range(len(wanted)), key=lambda node: -abs(wanted[node])):
        distances = [abs(seed - wanted[node]) for seed in free]
        places[node] = free.pop(distances.index(min(distances)))
    return places


def read_map(text: str) -> Map:
    """LeetCode's array, with or without `graph =`; or edges such as `0-2, 1-3`."""
    text = re.sub(r"^\s*(input\s*:)?\s*(\w+\s*=)?", "", text, flags=re.IGNORECASE).strip() or SAMPLE
    neighbours = _from_array(text) if text.startswith("[") else _from_edges(text)
    if not 3 <= len(neighbours) <= MOST_NODES:
        raise InputError(say("map_size", limit=MOST_NODES))
    for node, others in enumerate(neighbours):
        for other in others:
            if other == node or other not in range(len(neighbours)):
                raise InputError(say("map_edge", node=str(node), other=str(other), last=str(len(neighbours) - 1)))
            if node not in neighbours[other]:
                raise InputError(say("map_one_way", node=str(node), other=str(other)))
    if not neighbours[1]:
        raise InputError(say("map_no_start"))
    return neighbours


def _from_array(text: str) -> Map:
    if text.count("[") != text.count("]"):
        raise InputError(say("map_brackets", opened=text.count("["), closed=text.count("]")))
    numbers = r"\[\s*(\d{1,6}\s*(,\s*\d{1,6}\s*)*)?\]"
    if not re.fullmatch(rf"\[\s*{numbers}\s*(,\s*{numbers}\s*)*\]", text, re.ASCII) or re.search(r"\b0\d", text):
        raise InputError(say("numbers_cat-and-mouse"))
    neighbours: Map = json.loads(text)
    return neighbours


def _from_edges(text: str) -> Map:
    text = re.sub(r"(?<=[-–—]) *([0-9]+) *(?=[-–—])", r"\1, \1", text)  # `0-1-2` is a path
    ends = [int(end) for end in re.findall("[0-9]{1,6}", text)]
    if not ends or len(ends) % 2 or re.search(r"[^0-9\s,;()–—-]", text):
        raise InputError(say("numbers_cat-and-mouse"))
    if max(ends) >= MOST_NODES:
        raise InputError(say("map_size", limit=MOST_NODES))
    neighbours: Map = [[] for _ in range(max(ends) + 1)]
    for one, other in batched(ends, 2, strict=True):
        neighbours[one].append(other)
        neighbours[other].append(one)
    return neighbours
