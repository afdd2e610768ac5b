"""What follows from giving out some roles. All but `try_world` holds however many statements a player makes."""

from collections import deque
from collections.abc import Iterator, Mapping

from solvers.core import Edge, Problem
from solvers.story import Remark
from solvers.werewolf import say
from solvers.werewolf.algorithm import solve
from solvers.werewolf.model import CLAIMED, VILLAGER, WOLF
from solvers.words import Phrase


def consequences(problem: Problem, roles: dict[str, str]) -> Iterator[tuple[str, Edge]]:
    """Add to `roles` all that the statements force, and yield each new player with the statement that did it."""
    queue = deque(roles)
    while queue:
        player = queue.popleft()
        for said in problem.leaving[player] if roles[player] == VILLAGER else ():
            if said.head not in roles:
                roles[said.head] = CLAIMED[said.kind]
                queue.append(said.head)
                yield said.head, said
        for said in problem.entering[player]:
            if said.tail not in roles and CLAIMED[said.kind] != roles[player]:
                roles[said.tail] = WOLF
                queue.append(said.tail)
                yield said.tail, said


def lies(problem: Problem, roles: Mapping[str, str]) -> list[Edge]:
    """The statements that a villager has got wrong."""
    return [
        said
        for said in problem.edges
        if roles.get(said.tail) == VILLAGER and roles.get(said.head, CLAIMED[said.kind]) != CLAIMED[said.kind]
    ]


def fits(problem: Problem, roles: Mapping[str, str]) -> bool:
    return not lies(problem, roles)


def statement(said: Edge) -> Phrase:
    return say(f"says_{said.kind}", speaker=said.tail, subject=said.head)


def try_world(problem: Problem, chosen: Mapping[str, str]) -> Remark:
    roles = dict(chosen)
    deque(consequences(problem, roles), maxlen=0)
    if not lies(problem, roles):  # then the choices have no hold on the others, who are as in the whole puzzle
        roles |= {player: WOLF for player, verdict in solve(problem).items() if verdict.value == WOLF}
    return judge_world(problem, chosen, roles)


def judge_world(problem: Problem, chosen: Mapping[str, str], roles: Mapping[str, str]) -> Remark:
    followed = [player for player in roles if player not in chosen]
    if wrong := lies(problem, roles):
        sentence = say("world_broken", statements=[statement(said) for said in wrong])
    elif len(roles) == len(problem.nodes):
        sentence = say("world_whole")
    else:
        sentence = say("world_follows" if followed else "world_open", players=followed)
    return Remark(sentence, list(chosen), wrong, roles)
