"""Take any number of stones from one heap. Whoever takes the last wins or, in misère play, loses."""

from collections.abc import Iterator
from itertools import accumulate

from solvers.classics.board import Board
from solvers.game.explore import Rules

type Heaps = tuple[int, ...]


def moves(heaps: Heaps) -> Iterator[Heaps]:
    for index, heap in enumerate(heaps):
        for left in range(heap):
            yield (*heaps[:index], left, *heaps[index + 1 :])


def rules(*start: int, misere: bool = False) -> Rules[Heaps]:
    def outcome(heaps: Heaps) -> str | None:
        return "win" if misere and not any(heaps) else None

    return Rules(start, moves, outcome, name=lambda heaps: "·".join(map(str, heaps)))


def board(*start: int) -> Board[Heaps]:
    first_cell = [0, *accumulate(start)]
    return Board(
        cells=[(stone, 1.3 * row) for row, heap in enumerate(start) for stone in range(heap)],
        pieces=lambda heaps: {
            first_cell[row] + stone: "stone" for row, heap in enumerate(heaps) for stone in range(heap)
        },
        click=lambda before, after: next(
            first_cell[row] + left for row, left in enumerate(after) if left != before[row]
        ),
    )
