"""Brute force that follows the rules word for word, and random problems."""

import json
from itertools import product
from pathlib import Path

import pytest
from hypothesis import strategies as st

from moonstep.formats.reading import read
from solvers.core import Edge, Problem
from solvers.registry import PUZZLES

ROOT = Path(__file__).parents[1]
FIXTURES = ROOT / "tests" / "fixtures"
SHARED = ROOT.parent / "shared" / "cases"
GAME, WEREWOLF, HOUSE_RULES = (PUZZLES[name] for name in ("game", "werewolf", "house-rules"))


def shared(name):
    if not (SHARED / name).exists():
        pytest.skip("other people's cases are not part of the project")
    return json.loads((SHARED / name).read_text(encoding="utf-8"))


def typed(puzzle, text):
    return read(puzzle, text).problem()


def values(solution):
    return {node: verdict.value for node, verdict in solution.items()}


def played_out(problem):
    """Each node's value and depth, by looking one move further ahead in each round."""
    moves = {node: [edge.head for edge in problem.edges if edge.tail == node] for node in problem.nodes}
    known = {node: ("lose", 0) for node in moves if not moves[node] or node == problem.pin("target")}
    for depth in range(1, len(moves) + 1):
        before = {node: value for node, (value, _) in known.items()}
        for node in moves.keys() - before:
            after = [before.get(head) for head in moves[node]]
            if "lose" in after or set(after) == {"win"}:
                known[node] = ("win" if "lose" in after else "lose", depth)
    return {node: known.get(node, ("draw", None)) for node in moves}


def is_consistent(wolves, statements=(), known=(), bound=(0, 99)):
    return (
        all(speaker in wolves or (subject in wolves) == (kind == "werewolf") for speaker, subject, kind in statements)
        and all((player in wolves) == (role == "wolf") for role, player in known)
        and bound[0] <= len(wolves) <= bound[1]
    )


def worlds(players, statements, known=(), bound=(0, 99)):
    every = (
        {p for p, wolf in zip(players, roles, strict=True) if wolf} for roles in product((0, 1), repeat=len(players))
    )
    return [wolves for wolves in every if is_consistent(wolves, statements, known, bound)]


def roles_by_trying_all(players, consistent):
    def role(player):
        seen = {player in wolves for wolves in consistent}
        return (
            "impossible" if not seen else "undetermined" if len(seen) == 2 else "wolf" if True in seen else "villager"
        )

    return {player: role(player) for player in players}


def numbers(most):
    return st.integers(1, most).map(lambda n: tuple(map(str, range(1, n + 1))))


@st.composite
def games(draw, names=None):
    nodes = tuple(draw(numbers(9) if names is None else names))
    node = st.sampled_from(nodes)
    pairs = draw(st.lists(st.tuples(node, node), max_size=2 * len(nodes), unique=True))
    marks = tuple((mark, draw(node)) for mark in ("start", "target") if draw(st.booleans()))
    return Problem(nodes, tuple(Edge(*pair, "move") for pair in pairs), marks)


_KINDS = st.sampled_from(["villager", "villager", "werewolf"])


@st.composite
def villages(draw, names=None):
    players = tuple(draw(numbers(8) if names is None else names))
    speakers = [player for player in players if draw(st.integers(0, 9))]
    return Problem(players, tuple(Edge(who, draw(st.sampled_from(players)), draw(_KINDS)) for who in speakers))


@st.composite
def tables(draw, names=None):
    """A problem under house rules, and its bound."""
    players = tuple(draw(numbers(8) if names is None else names))
    player, kinds = st.sampled_from(players), st.sampled_from(["villager", "werewolf", "werewolf"])
    statements = draw(st.lists(st.builds(Edge, player, player, kinds), max_size=12, unique=True))
    known = draw(st.lists(st.tuples(st.sampled_from(["wolf", "villager"]), player), max_size=2, unique=True))
    least, most = sorted(draw(st.tuples(st.integers(0, 5), st.integers(1, 5))))
    text, bound = draw(
        st.sampled_from(
            [
                (None, (0, 99)),
                (f"at most {most}", (0, most)),
                (f"exactly {most}", (most, most)),
                (f"at least {least}", (least, 99)),
                (f"{most} to {most + 1}", (most, most + 1)),
            ]
        )
    )
    return Problem(players, tuple(statements), tuple(known), (("wolves", text),) if text else ()), bound


def any_problem(names=None):
    return st.one_of(
        st.tuples(st.just(GAME), games(names)),
        st.tuples(st.just(WEREWOLF), villages(names)),
        st.tuples(st.just(HOUSE_RULES), tables(names).map(lambda table: table[0])),
    )
