"""Take one of the allowed numbers of stones. Whoever cannot move loses or, in misère play, wins."""

from solvers.classics import say
from solvers.classics.board import Board
from solvers.core import InputError
from solvers.game.explore import Rules

ROW = 10


def rules(stones: int, *takes: int, misere: bool = False) -> Rules[int]:
    if 0 in takes:
        raise InputError(say("take_none"))
    allowed = sorted(set(takes)) or [1, 2, 3]
    return Rules(
        start=stones,
        moves=lambda left: [left - take for take in allowed if take <= left],
        outcome=lambda left: "win" if misere and left < allowed[0] else None,
    )


def board(stones: int, *takes: int) -> Board[int]:
    return Board(
        cells=[(stone % ROW, stone // ROW) for stone in range(stones)],
        pieces=lambda left: dict.fromkeys(range(left), "stone"),
        click=lambda before, after: after,
    )
