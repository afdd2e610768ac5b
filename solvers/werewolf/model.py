"""The puzzle's words.

trust         the statement "x is a villager"
accusation    the statement "x is a werewolf"
world         a role for every player. It is consistent when every villager in it has told the truth
forced wolf   a wolf in every consistent world
depth         how many vouching players lie between a forced wolf and the one who was caught by an accusation
via           the wolf that a player vouches for or, at depth 0, their accuser
"""

from collections.abc import Mapping

from solvers.core import Edge, Problem

WOLF, VILLAGER, UNDETERMINED = "wolf", "villager", "undetermined"
TRUST, ACCUSE = "villager", "werewolf"  # a statement's kind is the word that it ends with
CLAIMED = {TRUST: VILLAGER, ACCUSE: WOLF}
OTHER_ROLE = {WOLF: VILLAGER, VILLAGER: WOLF}

KIND_WORDS = dict.fromkeys(("villager", "human", "trust", "trusts", "村民", "好人", "平民", "信任", "相信"), TRUST)
KIND_WORDS |= dict.fromkeys(
    ("werewolf", "wolf", "accuse", "accuses", "accusation", "狼人", "狼", "指控", "怀疑"), ACCUSE
)


def chain(problem: Problem, player: str) -> list[Edge]:
    """What must be true if a player is a villager: their statement, then that of each player who is vouched for."""
    statements, heard = [], set()
    while player not in heard and problem.leaving[player]:
        heard.add(player)
        statements.append(statement := problem.leaving[player][0])
        if statement.kind == TRUST:
            player = statement.head
    return statements


def judge_output(problem: Problem, values: Mapping[str, str]) -> str:
    roles = list(values.values())
    return f"{roles.count(VILLAGER)} {roles.count(WOLF)}"
