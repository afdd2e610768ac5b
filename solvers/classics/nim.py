"""Take any number of stones from one heap. Whoever takes the last wins or, in misère play, loses."""

from collections.abc import Iterator
from itertools import accumulate

from solvers.classics.rules import Rules

type Heaps = tuple[int, ...]


def rules(*start: int, misere: bool = False) -> Rules[Heaps]:
    first_cell = [0, *accumulate(start)]

    def moves(heaps: Heaps) -> Iterator[tuple[int, Heaps]]:
        for index, heap in enumerate(heaps):
            for left in range(heap):
                yield first_cell[index] + left, (*heaps[:index], left, *heaps[index + 1 :])

    return Rules(
        start=start,
        moves=moves,
        ending=lambda heaps: "won" if misere and not any(heaps) else None,
        name=lambda heaps: "·".join(map(str, heaps)),
        pieces=lambda heaps: {cell: "stone" for cell, _ in moves(heaps)},
        cells=[(stone, 1.3 * row) for row, heap in enumerate(start) for stone in range(heap)],
    )
