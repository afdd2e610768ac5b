"""Mū Tōrere: slide a stone to the empty point of a star. It enters the centre only from next to an enemy stone."""

from collections.abc import Iterator
from math import cos, sin, tau

from solvers.classics.board import Board, Piece
from solvers.game.explore import Rules

type Position = tuple[str, str]  # the eight points and the centre, and the side to move

CENTRE = 8
PIECES: dict[str, Piece] = {"B": "black", "W": "white"}
ENEMY = {"B": "W", "W": "B"}


def moves(position: Position) -> Iterator[Position]:
    stones, side = position
    empty = stones.index(".")
    for point in (point for point in range(9) if stones[point] == side):
        beside = ((point - 1) % 8, (point + 1) % 8)
        if point == CENTRE or empty in beside or (empty == CENTRE and any(stones[at] == ENEMY[side] for at in beside)):
            after = list(stones)
            after[point], after[empty] = ".", side
            yield "".join(after), ENEMY[side]


def rules() -> Rules[Position]:
    return Rules(("BBBBWWWW.", "B"), moves, name=lambda position: f"{position[0][:8]}/{position[0][8]}/{position[1]}")


def board() -> Board[Position]:
    angles = [tau * (point + 0.5) / 8 for point in range(8)]
    return Board(
        cells=[*((round(1.9 * cos(angle), 2), round(1.9 * sin(angle), 2)) for angle in angles), (0, 0)],
        pieces=lambda position: {point: PIECES[stone] for point, stone in enumerate(position[0]) if stone in PIECES},
        click=lambda before, after: after[0].index("."),
        labels="123456789",
        lines=[(point, other) for point in range(8) for other in ((point + 1) % 8, CENTRE)],
    )
