"""The cuts that shrinking a failing input tries."""

from collections.abc import Iterator


def cuts(length: int) -> Iterator[range]:
    """Stretches to take out of a sequence: halves, then quarters, down to single items. Never all of it."""
    size = length // 2
    while size:
        yield from (range(start, min(start + size, length)) for start in range(0, length, size))
        size //= 2


def without[Item](items: list[Item], cut: range) -> list[Item]:
    return items[: cut.start] + items[cut.stop :]
