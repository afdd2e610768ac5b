"""A game from its rules, beside a plain solution of the same game that was written by hand."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from pathlib import Path
from random import Random

import moonstep
from benchmarks.timing import ratio, row, seconds, table

type Moves = Callable[[tuple[int, int]], list[tuple[int, int]]]

SIDE = 317  # so that a game has about 100,000 positions


def by_hand[Position: Hashable](
    start: Position, moves: Callable[[Position], Iterable[Position]]
) -> dict[Position, str]:
    before: dict[Position, list[Position]] = {start: []}
    left, frontier = {}, [start]
    for position in frontier:
        afters = set(moves(position))
        left[position] = len(afters)
        for after in afters:
            if after not in before:
                before[after] = []
                frontier.append(after)
            before[after].append(position)
    value = {position: "lose" for position in left if not left[position]}
    queue = deque(value)
    while queue:
        position = queue.popleft()
        for earlier in before[position]:
            if earlier not in value:
                left[earlier] -= 1
                if value[position] == "lose" or not left[earlier]:
                    value[earlier] = "win" if value[position] == "lose" else "lose"
                    queue.append(earlier)
    return {position: value.get(position, "draw") for position in left}


def _two_heaps(takes: list[int], puts: list[int]) -> Moves:
    """Stones are taken from either heap, or put from the first on the second, or back."""
    changes = [*((-take, 0) for take in takes), *((0, -take) for take in takes)]
    changes += [change for put in puts for change in ((-put, put), (put, -put))]
    return lambda heaps: [
        (one, other)
        for more, less in changes
        if 0 <= (one := heaps[0] + more) < SIDE and 0 <= (other := heaps[1] + less) < SIDE
    ]


def _ours(moves: Moves) -> object:
    return moonstep.solve_game(moonstep.explore((SIDE - 1, SIDE - 1), moves))


def run(seed: int, folder: Path) -> None:
    rng, start = Random(seed), (SIDE - 1, SIDE - 1)
    games = {
        "two moves": _two_heaps([1], []),
        "six moves": _two_heaps([1, *rng.sample(range(2, 9), 2)], []),
        "eight moves, with cycles": _two_heaps([1, *rng.sample(range(2, 9), 2)], [rng.randrange(1, 5)]),
    }
    table("100,489 positions, explored and solved", "Game", "By hand", "Moonstep", "Ratio")
    for name, moves in games.items():
        found = moonstep.solve_game(moonstep.explore(start, moves))
        assert {str(at): value for at, value in by_hand(start, moves).items()} == {
            at: v.value for at, v in found.items()
        }
        plain, ours = seconds(partial(by_hand, start, moves), 3), seconds(partial(_ours, moves), 3)
        row(name, plain, ours, ratio(ours, plain))
