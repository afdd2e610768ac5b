"""Is there a consistent world? With an upper bound that contains vertex cover, so a SAT solver answers."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from solvers.core import Edge, InputError, Problem
from solvers.house_rules import say
from solvers.house_rules.model import Bound, Known, Premise, Roles, premises
from solvers.werewolf.model import ACCUSE, CLAIMED, OTHER_ROLE, VILLAGER, WOLF

BUDGET = 400_000  # conflicts, over all the questions put to one Search


class PastBudget(InputError):
    pass


class Clash(NamedTuple):
    premises: list[Premise]
    is_least: bool  # whether none can be dropped. The budget may run out before that is known


class Findings(NamedTuple):
    worlds: list[Roles]  # every role that a player can have is in one of these
    impossible: list[Known]  # and the others


@lru_cache(maxsize=32)
def findings(problem: Problem) -> Findings:
    search = Search(problem)
    return Findings(search.seen, search.impossible() if search.world({}) is not None else [])


class Search:
    """Player i's variable says "is a wolf". Each premise has a switch, so that a question can leave premises out."""

    def __init__(self, problem: Problem, share: float = 1) -> None:
        from pysat.card import ITotalizer
        from pysat.solvers import Minisat22

        self._variable = {player: number for number, player in enumerate(_counting_order(problem), 1)}
        self._solver, self._budget = Minisat22(), int(share * BUDGET)
        self.seen: list[Roles] = []
        self._switch = {premise: number for number, premise in enumerate(premises(problem), len(problem.nodes) + 1)}
        top = len(self._variable) + len(self._switch)
        for premise, switch in self._switch.items():
            match premise:
                case Edge(speaker, subject, kind):
                    self._solver.add_clause([-switch, self._is(speaker, WOLF), self._is(subject, CLAIMED[kind])])
                case Known(role, player):
                    self._solver.add_clause([-switch, self._is(player, role)])
                case Bound(least, most):
                    for role, limit in ((WOLF, most), (VILLAGER, len(problem.nodes) - least)):
                        if limit is not None and limit < 0:
                            self._solver.add_clause([-switch])
                        elif limit is not None and limit < len(problem.nodes):
                            count = ITotalizer([self._is(player, role) for player in self._variable], limit, top)
                            self._solver.append_formula([*count.cnf.clauses, [-switch, -count.rhs[limit]]])
                            top = count.top_id

    def _is(self, player: str, role: str) -> int:
        return self._variable[player] if role == WOLF else -self._variable[player]

    def _fits(self, supposed: Mapping[str, str], kept: Sequence[Premise]) -> bool:
        left = self._budget - self._solver.accum_stats()["conflicts"]
        self._solver.conf_budget(max(left, 1))
        assumptions = [*(self._is(*pair) for pair in supposed.items()), *(self._switch[premise] for premise in kept)]
        fits = self._solver.solve_limited(assumptions, expect_interrupt=True)  # which also frees the GIL
        if fits is None:
            raise PastBudget(say("past_budget", budget=self._budget))
        return bool(fits)

    def world(self, supposed: Mapping[str, str]) -> Roles | None:
        """A consistent world with these roles in it, if there is one."""
        for world in self.seen:
            if supposed.items() <= world.items():
                return world
        if not self._fits(supposed, list(self._switch)):
            return None
        true = set(self._solver.get_model())
        self.seen.append({player: WOLF if number in true else VILLAGER for player, number in self._variable.items()})
        return self.seen[-1]

    def impossible(self) -> list[Known]:
        """The roles that no world gives, in a puzzle that has a world."""
        roles = (Known(role, player) for player in self._variable for role in OTHER_ROLE)
        return [known for known in roles if self.world({known.player: known.role}) is None]

    def clash(self, supposed: Mapping[str, str]) -> Clash:
        """Lines that no world with these roles fits, as few as can be found."""
        kept = list(self._switch)
        try:
            self._fits(supposed, kept)
            kept = self._core(kept)
            for premise in reversed(kept.copy()):
                others = [other for other in kept if other != premise]
                if len(others) < len(kept) and not self._fits(supposed, others):
                    kept = self._core(others)
        except PastBudget:
            return Clash(kept, False)
        return Clash(kept, True)

    def _core(self, asked: list[Premise]) -> list[Premise]:
        core = set(self._solver.get_core() or ())
        return [premise for premise in asked if self._switch[premise] in core]


def _counting_order(problem: Problem) -> Iterator[str]:
    """Group by group, with an accusation between any two of a group.

    A group holds one villager at most, which the solver learns quickly only if it is counted side by side.
    """
    rivals = {player: set[str]() for player in problem.nodes}
    for speaker, subject, kind in problem.edges:
        if kind == ACCUSE:
            rivals[speaker].add(subject)
            rivals[subject].add(speaker)
    left = list(problem.nodes)
    while fitting := left:
        while fitting:
            player = min(fitting, key=lambda player: len(rivals[player].intersection(left)))
            left.remove(player)
            fitting = [other for other in fitting if other in rivals[player] and other != player]
            yield player
