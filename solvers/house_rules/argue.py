"""Reasoning that a person can follow: propagation, counting, supposition and a few case splits."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from solvers.core import Edge, Problem
from solvers.house_rules.model import Bound, Roles
from solvers.werewolf.lesson.worlds import consequences, lies
from solvers.werewolf.model import ACCUSE, OTHER_ROLE, VILLAGER, WOLF

PLAYERS_TO_SPLIT_ON = 2


class Deduction(NamedTuple):
    player: str
    role: str
    statement: Edge | None  # None when the count of wolves forces it
    rests_on: Sequence[str]  # the statement's other player, or all who are counted


class Contradiction(NamedTuple):
    kind: str  # "lie", "too_many" or "too_few"
    players: Sequence[str]  # the liar and their subject, all the wolves, or all the villagers
    statements: Sequence[Edge] = ()  # the lie, or accusations between separate pairs, each of which holds a wolf


class Argument(NamedTuple):
    """Suppose that `player` has `role`. Then the deductions follow, and a contradiction: at once, or in both cases."""

    player: str
    role: str
    deductions: Sequence[Deduction]
    contradiction: Contradiction | None
    cases: Sequence[Argument] = ()

    @property
    def rests_on(self) -> list[str]:
        """The players whose roles it takes as known."""
        used = [player for deduction in self.deductions for player in deduction.rests_on]
        used += [player for case in self.cases for player in case.rests_on]
        used += self.contradiction.players if self.contradiction else ()
        supposed = {self.player, *(deduction.player for deduction in self.deductions)}
        return [player for player in used if player not in supposed]


def having(roles: Mapping[str, str], role: str) -> list[str]:
    return [player for player in roles if roles[player] == role]


def propagate(problem: Problem, bound: Bound, roles: Roles) -> Iterator[Deduction]:
    """Add to `roles` all that follows without supposing."""
    for player, said in consequences(problem, roles):
        yield Deduction(player, roles[player], said, [said.tail if player == said.head else said.head])
    undecided = [player for player in problem.nodes if player not in roles]
    wolves = len(having(roles, WOLF))
    if wolves == bound.most or wolves + len(undecided) == bound.least:
        role = VILLAGER if wolves == bound.most else WOLF
        counted = having(roles, OTHER_ROLE[role])
        for player in undecided:
            roles[player] = role
            yield Deduction(player, role, None, counted)


def _open_accusations(problem: Problem, roles: Mapping[str, str]) -> tuple[list[Edge], Counter[str]]:
    between = [said for said in problem.edges if said.kind == ACCUSE and not (said.tail in roles or said.head in roles)]
    return between, Counter(player for said in between for player in said[:2])


def accusing_pairs(problem: Problem, roles: Mapping[str, str]) -> list[Edge]:
    """Accusations between undecided players, no two of which share a player."""
    between, involved = _open_accusations(problem, roles)
    pairs, taken = [], set[str]()
    for said in sorted(between, key=lambda said: sorted((involved[said.tail], involved[said.head]))):
        if taken.isdisjoint(said[:2]):
            pairs.append(said)
            taken.update(said[:2])
    return pairs


def contradiction(problem: Problem, bound: Bound, roles: Mapping[str, str]) -> Contradiction | None:
    wolves, villagers = having(roles, WOLF), having(roles, VILLAGER)
    if wrong := lies(problem, roles):
        return Contradiction("lie", wrong[0][:2], wrong[:1])
    if len(problem.nodes) - len(villagers) < bound.least:
        return Contradiction("too_few", villagers)
    if bound.most is not None and len(wolves) + len(pairs := accusing_pairs(problem, roles)) > bound.most:
        return Contradiction("too_many", wolves[: bound.most + 1], pairs[: max(bound.most + 1 - len(wolves), 0)])
    return None


def refute(problem: Problem, bound: Bound, known: Roles, player: str, role: str, splits: int) -> Argument | None:
    """An argument that `player` cannot have `role`, with cases nested at most `splits` deep, if one is found."""
    roles = known | {player: role}
    deductions = list(propagate(problem, bound, roles))
    if found := contradiction(problem, bound, roles):
        return Argument(player, role, _needed(deductions, set(found.players)), found)
    for pivot, _ in _open_accusations(problem, roles)[1].most_common(PLAYERS_TO_SPLIT_ON if splits else 0):
        cases = []
        for case in OTHER_ROLE:
            if not (argument := refute(problem, bound, roles, pivot, case, splits - 1)):
                break
            cases.append(argument)
        else:
            return Argument(player, role, deductions, None, cases)
    return None


def _needed(deductions: list[Deduction], players: set[str]) -> list[Deduction]:
    """The deductions that the roles of these players rest on."""
    needed = []
    for deduction in reversed(deductions):
        if deduction.player in players:
            needed.append(deduction)
            players.update(deduction.rests_on)
    return needed[::-1]
