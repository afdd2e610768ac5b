"""Check a solution against the rules, with no union-find."""

from collections.abc import Iterator

from solvers.core import Problem, Solution, Verdict
from solvers.lazy import nx
from solvers.werewolf.model import ACCUSE, TRUST, UNDETERMINED, WOLF


def faults(problem: Problem, solution: Solution) -> Iterator[str]:
    """The players whose verdict breaks a rule. Depths count: without them a ring of trust could pass as wolves."""
    trust = problem.graph(TRUST)
    believers = trust.reverse(copy=False)
    caught = {
        accused: accuser
        for accuser, accused, kind in problem.edges
        if kind == ACCUSE and accused in nx.dfs_preorder_nodes(believers, accuser)
    }
    for player in problem.nodes:
        expected = Verdict(WOLF, 0, caught[player]) if player in caught else Verdict[str](UNDETERMINED)
        for subject in trust[player]:
            if solution[subject].value == WOLF:
                expected = Verdict(WOLF, (solution[subject].depth or 0) + 1, subject)
        if solution[player] != expected:
            yield player
