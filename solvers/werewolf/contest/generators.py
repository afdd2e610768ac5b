"""Seeded villages, named by shape. A shape gives whom each of players 0..n-1 speaks of, and who accuses."""

from collections.abc import Callable

from solvers.lazy import np
from solvers.limits import within
from solvers.puzzle import Integers
from solvers.werewolf.contest.text import Villages

type Village = tuple[np.typing.NDArray[np.int64], np.typing.NDArray[np.bool_]]
type Random = np.random.RandomState  # numpy keeps this generator's numbers the same in every release


def _random(n: int, rng: Random, accusing: float) -> Village:
    return (np.arange(n) + rng.randint(1, n, size=n)) % n, rng.random_sample(n) < accusing


def _tree(n: int, rng: Random, reach: int) -> Village:
    """Everyone vouches for someone before them, and the first player accuses one of them."""
    players = np.arange(1, n)
    return np.append(rng.randint(1, n), rng.randint(np.maximum(players - reach, 0), players)), np.arange(n) == 0


def _groups(n: int, rng: Random) -> Village:
    """Small trees, whose first players accuse someone who is often in their own tree."""
    players = np.arange(n)
    place = players % 6
    trusted = players - 1 - rng.randint(np.clip(place, 1, 2))
    return np.where(place > 0, trusted, (players + rng.randint(1, min(n, 9), size=n)) % n), place == 0


SHAPES: dict[str, Callable[[int, Random], Village]] = {
    "groups": _groups,
    "random": lambda n, rng: _random(n, rng, 0.5),
    "trusting": lambda n, rng: _random(n, rng, max(0.001, min(0.3, 3 / n))),
    "chain": lambda n, rng: _tree(n, rng, 1),
    "tree": lambda n, rng: _tree(n, rng, n),
    "ring": lambda n, rng: (np.arange(1, n + 1) % n, np.zeros(n, bool)),
    "star": lambda n, rng: (np.append([1, 0], np.ones(n - 2, int)), np.arange(n) == 0),
}


def generate(shape: str, size: int, seed: int, count: int | None = None) -> Villages:
    """Villages of at least two players, with shuffled ids. Nobody speaks of themselves."""
    count = count or (10 if size > 1000 else 1)
    within("contest_nodes", size)
    within("queries", count)
    within("players", size * count)
    rng = np.random.RandomState(seed)
    villages: list[Integers] = []
    for _ in range(count):
        subjects, accuses = SHAPES[shape](size, rng)
        ids, said = rng.permutation(size), np.empty(size, np.int32)
        said[ids] = np.where(accuses, -1, 1) * (ids[subjects] + 1)
        villages.append(said)
    return Villages(villages)
