"""Move a queen left, down or diagonally towards the corner. Whoever reaches the corner wins."""

from collections.abc import Iterator

from solvers.classics.rules import Rules

type Square = tuple[int, int]


def rules(right: int, up: int) -> Rules[Square]:
    def cell(square: Square) -> int:
        return square[0] * (up + 1) + square[1]

    def moves(square: Square) -> Iterator[tuple[int, Square]]:
        x, y = square
        for far in range(1, max(square) + 1):
            for after in ((x - far, y), (x, y - far), (x - far, y - far)):
                if min(after) >= 0:
                    yield cell(after), after

    return Rules(
        start=(right, up),
        moves=moves,
        name=lambda square: f"{square[0]},{square[1]}",
        pieces=lambda square: {cell(square): "queen"},
        cells=[(x, up - y) for x in range(right + 1) for y in range(up + 1)],
        squares=True,
        captions=[
            *((x, up + 0.85, str(x)) for x in range(right + 1)),
            *((-0.85, up - y, str(y)) for y in range(up + 1)),
        ],
        grid=lambda square: (square[0], up - square[1]),
    )
