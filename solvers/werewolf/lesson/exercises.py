"""Villages worth practising on, and what a student may answer."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from solvers.core import Edge, Problem, Solution
from solvers.puzzle import Clue, Ground
from solvers.story import Remark
from solvers.werewolf import say
from solvers.werewolf.contest.generators import generate
from solvers.werewolf.lesson.narration import caught, having
from solvers.werewolf.model import ACCUSE, TRUST, WOLF, chain
from solvers.words import Phrase


def candidate(level: int, seed: int) -> Problem:
    return generate("trusting", {1: 6, 2: 9, 3: 14}[level], seed).problem(0)


def interesting(problem: Problem, solution: Solution, level: int) -> bool:
    """Some are forced and some are not. Past the easy level, an accusation proves nothing."""
    wolves = having(solution, WOLF)
    accused = [player for player in wolves if solution[player].depth == 0]
    accusations = sum(said.kind == ACCUSE for said in problem.edges)
    return (
        level <= len(wolves) <= len(problem.nodes) // 2 + 1
        and (level == 1 or (accusations > len(accused) and len(wolves) > len(accused)))
        and (level < 3 or len(accused) > 1)
    )


def clue(problem: Problem, solution: Solution, player: str) -> Clue:
    """The rules justify naming any forced wolf, whichever one the search would reach first."""
    value, depth, via = solution[player]
    statements = chain(problem, player)
    villagers = list(dict.fromkeys([player, *(said.head for said in statements if said.kind == TRUST)]))
    could_be = Remark(say("proof_world", player=player, players=villagers), [player], statements)
    if value != WOLF or via is None:
        return Clue((), could_be, could_be._replace(sentence=say("left_open", player=player, players=villagers)))
    if not depth:
        return Clue([Ground((), caught(problem, via, player))], could_be)
    accuser, accused, _ = statements[-1]
    vouches = Remark(say("step_vouch", speaker=player, subject=via), [player], statements[:1])
    by_chain = say("by_chain", player=player, players=villagers[1:], speaker=accuser, subject=accused)
    return Clue([Ground([via], vouches), Ground((), Remark(by_chain, [player], statements))], could_be)


def changes(problem: Problem) -> Iterator[Problem]:
    for index, said in enumerate(problem.edges):
        for subject, kind in product(problem.nodes, (TRUST, ACCUSE)):
            if (other := Edge(said.tail, subject, kind)) not in problem.edges and subject != said.tail:
                yield replace(problem, edges=(*problem.edges[:index], other, *problem.edges[index + 1 :]))


def goal(problem: Problem, solution: Solution) -> Phrase:
    return say("goal", count=len(having(solution, WOLF)))
