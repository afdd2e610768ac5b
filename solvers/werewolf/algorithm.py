"""Union-find, then the accusations, then a search backwards. The player shows the body of `steps` as it stands here."""

from collections import deque
from collections.abc import Generator, Iterable
from typing import NamedTuple

from solvers.core import Problem, Solution, Step, Verdict
from solvers.lazy import nx
from solvers.werewolf.model import ACCUSE, TRUST, UNDETERMINED, WOLF

type Sets = nx.utils.UnionFind[str]  # as a field's own annotation, this would load networkx on import


class State(NamedTuple):
    verdict: Solution
    sets: Sets
    stack: list[str]


def start(problem: Problem) -> tuple[nx.DiGraph[str], list[tuple[str, str]], State]:
    accusations = [edge[:2] for edge in problem.edges if edge.kind == ACCUSE]
    return problem.graph(TRUST), accusations, State({}, nx.utils.UnionFind(), [])


def steps(trust: nx.DiGraph[str], accusations: Iterable[tuple[str, str]], state: State) -> Generator[Step]:
    """Give every player a verdict, in near-linear time. Each player makes at most one statement."""
    verdict, sets, stack = state
    for speaker, subject in trust.edges:
        sets.union(speaker, subject)
        yield Step("join", speaker, subject)
    for accuser, accused in accusations:
        if sets[accuser] != sets[accused]:
            yield Step("apart", accuser, accused)
            continue
        verdict[accused] = Verdict(WOLF, 0, accuser)
        stack.append(accused)
        yield Step("caught", accuser, accused)
    while stack:
        wolf = stack.pop()
        yield Step("take", wolf)
        depth = (verdict[wolf].depth or 0) + 1
        for friend in trust.predecessors(wolf):
            verdict[friend] = Verdict(WOLF, depth, wolf)
            stack.append(friend)
            yield Step("vouch", friend, wolf)
    for player in trust:
        verdict.setdefault(player, Verdict(UNDETERMINED))
    yield Step("rest")


def solve(problem: Problem) -> Solution:
    trust, accusations, state = start(problem)
    deque(steps(trust, accusations, state), maxlen=0)
    return {player: state.verdict[player] for player in problem.nodes}
