"""Take any number of stones from one heap. Whoever cannot move loses."""

start = (1, 2, 3)


def moves(heaps: tuple[int, ...]) -> list[tuple[int, ...]]:
    return [(*heaps[:at], left, *heaps[at + 1 :]) for at, heap in enumerate(heaps) for left in range(heap)]
