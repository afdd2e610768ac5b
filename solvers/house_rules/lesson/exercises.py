"""Tables worth practising on, and what a student may answer."""

from random import Random

from solvers.core import Edge, Problem, Solution
from solvers.house_rules import say
from solvers.house_rules.lesson.narration import prove
from solvers.house_rules.lesson.remarks import a
from solvers.house_rules.model import Bound
from solvers.puzzle import Clue, Ground
from solvers.story import Remark
from solvers.werewolf.lesson.narration import having
from solvers.werewolf.model import ACCUSE, OTHER_ROLE, TRUST, UNDETERMINED, VILLAGER, WOLF


def candidate(level: int, seed: int) -> Problem:
    """A table with a hidden world, in which the villagers tell the truth."""
    rng = Random(seed)
    players = [str(number) for number in range(1, 4 + 2 * level)]
    wolves = rng.sample(players, level + (level == 1))
    statements = {}
    for speaker in [*players, *rng.sample(players, level)]:
        subject = rng.choice([player for player in players if player != speaker])
        accusing = rng.random() < 0.6 if speaker in wolves else subject in wolves
        statements[speaker, subject] = Edge(speaker, subject, ACCUSE if accusing else TRUST)
    return Problem(
        tuple(players), tuple(statements.values()), (), (("wolves", Bound(len(wolves), len(wolves)).text()),)
    )


def interesting(problem: Problem, solution: Solution, level: int) -> bool:
    """Someone is forced and someone is cleared. Past the easy level, someone is neither."""
    return all(having(solution, value) for value in (WOLF, VILLAGER, *([UNDETERMINED] if level > 1 else [])))


def clue(problem: Problem, solution: Solution, player: str) -> Clue:
    role, proof = solution[player].value, prove(problem, solution, player)
    both = Remark(say("both", one=proof[0].sentence, other=proof[-1].sentence), [player])
    if role not in OTHER_ROLE:
        return Clue((), both, both)
    return Clue([Ground((), Remark(say("certain", player=player, role=a(role)), [player]), argued=True)], both)
