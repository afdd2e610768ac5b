"""Take one of the allowed numbers of stones. Whoever cannot move loses or, in misère play, wins."""

from solvers.classics import say
from solvers.classics.rules import Rules
from solvers.core import InputError

ROW = 10


def rules(stones: int, *takes: int, misere: bool = False) -> Rules[int]:
    if 0 in takes:
        raise InputError(say("take_none"))
    allowed = sorted(set(takes)) or [1, 2, 3]
    return Rules(
        start=stones,
        moves=lambda left: [(left - take, left - take) for take in allowed if take <= left],
        ending=lambda left: "won" if misere and left < allowed[0] else None,
        pieces=lambda left: dict.fromkeys(range(left), "stone"),
        cells=[(stone % ROW, stone // ROW) for stone in range(stones)],
    )
