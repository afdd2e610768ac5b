"""Union-find, then the accusations, then a search backwards. The programs in listings/ make the same steps."""

from collections import deque
from collections.abc import Generator
from typing import NamedTuple

from solvers.core import Problem, Solution, Step, Verdict
from solvers.werewolf.model import ACCUSE, TRUST, UNDETERMINED, WOLF


class State(NamedTuple):
    verdict: Solution
    parent: dict[str, str]
    stack: list[str]


def start(problem: Problem) -> State:
    return State({}, {player: player for player in problem.nodes}, [])


def find(parent: dict[str, str], player: str) -> Generator[Step, None, str]:
    """The root of a player's set. Each player on the way is pointed at their grandparent, which halves the path."""
    while parent[player] != player:
        parent[player] = parent[parent[player]]
        yield Step("climb", player, parent[player])
        player = parent[player]
    return player


def steps(problem: Problem, state: State) -> Generator[Step]:
    """Give every player a verdict, in O(n log n). Each player makes at most one statement."""
    verdict, parent, stack = state
    # 1. Trust joins sets, so that a set's root is where all its chains of trust end.
    for speaker, subject, kind in problem.edges:
        if kind == TRUST:
            root = yield from find(parent, speaker)
            parent[root] = yield from find(parent, subject)
            yield Step("join", speaker, subject)
    # 2. An accusation inside a set closes a ring, and catches the accused.
    for accuser, accused, kind in problem.edges:
        if kind == ACCUSE:
            if (yield from find(parent, accuser)) != (yield from find(parent, accused)):
                yield Step("apart", accuser, accused)
                continue
            verdict[accused] = Verdict(WOLF, 0, accuser)
            stack.append(accused)
            yield Step("caught", accuser, accused)
    # 3. Whoever vouches for a wolf is one.
    while stack:
        wolf = stack.pop()
        yield Step("take", wolf)
        depth = (verdict[wolf].depth or 0) + 1
        for friend, _, kind in problem.entering[wolf]:
            if kind == TRUST:
                verdict[friend] = Verdict(WOLF, depth, wolf)
                stack.append(friend)
                yield Step("vouch", friend, wolf)
    for player in problem.nodes:
        verdict.setdefault(player, Verdict(UNDETERMINED))
    yield Step("rest")


def solve(problem: Problem) -> Solution:
    state = start(problem)
    deque(steps(problem, state), maxlen=0)
    return {player: state.verdict[player] for player in problem.nodes}
