"""Move a queen left, down or diagonally towards the corner. Whoever reaches the corner wins."""

from collections.abc import Iterator

from solvers.classics.board import Board
from solvers.game.explore import Rules

type Square = tuple[int, int]


def moves(square: Square) -> Iterator[Square]:
    x, y = square
    for far in range(1, max(square) + 1):
        yield from (after for after in ((x - far, y), (x, y - far), (x - far, y - far)) if min(after) >= 0)


def rules(right: int, up: int) -> Rules[Square]:
    return Rules((right, up), moves, name=lambda square: f"{square[0]},{square[1]}")


def board(right: int, up: int) -> Board[Square]:
    def cell(square: Square) -> int:
        return square[0] * (up + 1) + square[1]

    columns, rows = range(right + 1), range(up + 1)
    return Board(
        cells=[(x, up - y) for x in columns for y in rows],
        pieces=lambda square: {cell(square): "queen"},
        click=lambda before, after: cell(after),
        squares=True,
        captions=[*((x, up + 0.85, str(x)) for x in columns), *((-0.85, up - y, str(y)) for y in rows)],
        grid=lambda square: (square[0], up - square[1]),
    )
