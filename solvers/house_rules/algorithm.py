"""Propagation, then supposition, then search."""

from collections.abc import Generator
from typing import NamedTuple

from solvers.core import Problem, Solution, Verdict
from solvers.house_rules import model
from solvers.house_rules.argue import Argument, Deduction, propagate, refute
from solvers.house_rules.model import IMPOSSIBLE, Known, Roles
from solvers.house_rules.search import findings
from solvers.limits import within
from solvers.werewolf.model import OTHER_ROLE, UNDETERMINED

SPLITS = 2


class Searched(NamedTuple):
    """No world gives `player` this `role`, and no short argument was found for that."""

    player: str
    role: str


type Reason = Known | Deduction | Argument | Searched


def steps(problem: Problem, roles: Roles) -> Generator[Reason]:
    """Fill `roles` with every certain role, each by the plainest reasoning that will do. The puzzle has a world."""
    bound = model.bound(problem)
    for role, player in problem.marks:
        roles[player] = role
        yield Known(role, player)
    yield from propagate(problem, bound, roles)
    impossible = findings(problem).impossible
    for splits in range(SPLITS + 1):
        for role, player in impossible:
            if player in roles:
                continue
            argument = refute(problem, bound, roles, player, role, splits)
            if argument or splits == SPLITS:
                roles[player] = OTHER_ROLE[role]
                yield argument or Searched(player, role)
                yield from propagate(problem, bound, roles)


def solve(problem: Problem) -> Solution:
    """The search alone gives the verdicts, and `steps` their reasons."""
    within("table_players", len(problem.nodes))
    worlds, impossible = findings(problem)
    if not worlds:
        return dict.fromkeys(problem.nodes, Verdict(IMPOSSIBLE))
    roles = {player: OTHER_ROLE[role] for role, player in impossible}
    return {player: Verdict(roles.get(player, UNDETERMINED)) for player in problem.nodes}
