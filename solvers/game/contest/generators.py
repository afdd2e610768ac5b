"""Seeded games, named by shape. A shape gives the two ends of each move, on nodes 0..n-1."""

from collections.abc import Callable

from solvers.game.contest.text import Queries
from solvers.lazy import np
from solvers.limits import within

type Nodes = np.typing.NDArray[np.int64]
type Random = np.random.RandomState  # numpy keeps this generator's numbers the same in every release


def _moves(n: int) -> int:
    """Five moves a node at contest size; fewer where a person has to read the picture."""
    return 5 * n if n > 1000 else 8 * n // 5


def _random(n: int, rng: Random, m: int) -> tuple[Nodes, Nodes]:
    return rng.randint(n, size=m), rng.randint(n, size=m)


def _acyclic(n: int, rng: Random) -> tuple[Nodes, Nodes]:
    one, other = _random(n, rng, _moves(n))
    return np.minimum(one, other)[one != other], np.maximum(one, other)[one != other]


def _jumps(n: int, rng: Random, back: int = 0, wrap: bool = False) -> tuple[Nodes, Nodes]:
    tails = np.arange(_moves(n)) % n
    heads = tails + rng.randint(1 - back, 11 if n > 1000 else 4, size=len(tails))
    inside = (heads >= 0) & (heads < n)
    return (tails, heads % n) if wrap else (tails[inside], heads[inside])


def _grid(n: int, rng: Random) -> tuple[Nodes, Nodes]:
    nodes, width = np.arange(n), int(n**0.5) + 1
    tails, heads = np.concatenate([nodes, nodes]), np.concatenate([nodes + 1, nodes + width])
    turned = rng.random_sample(2 * n) < 0.2
    return np.where(turned, heads, tails)[heads < n], np.where(turned, tails, heads)[heads < n]


def _hubs(n: int, rng: Random) -> tuple[Nodes, Nodes]:
    """A few nodes with very many moves, above a chain that decides their successors one at a time."""
    tails = rng.randint(min(n, 4), size=_moves(n) - n + 1)
    return np.append(tails, np.arange(n - 1)), np.append(rng.randint(n, size=len(tails)), np.arange(1, n))


SHAPES: dict[str, Callable[[int, Random], tuple[Nodes, Nodes]]] = {
    "random": lambda n, rng: _random(n, rng, _moves(n)),
    "sparse": lambda n, rng: _random(n, rng, 2 * n if n > 1000 else 6 * n // 5),
    "acyclic": _acyclic,
    "chain": lambda n, rng: (np.arange(n - 1), np.arange(1, n)),
    "ring": lambda n, rng: (np.arange(n), np.arange(1, n + 1) % n),
    "jumps": _jumps,
    "ring-jumps": lambda n, rng: _jumps(n, rng, wrap=True),
    "two-way-jumps": lambda n, rng: _jumps(n, rng, back=2),
    "tree": lambda n, rng: (rng.randint(np.arange(1, n)), np.arange(1, n)),
    "grid": _grid,
    "hubs": _hubs,
}


def generate(shape: str, size: int, seed: int, count: int | None = None) -> Queries:
    """A game of at least two nodes, with shuffled ids and moves. No query starts on its target."""
    count = count or (500 if size > 1000 else 1)
    within("contest_nodes", size)
    within("queries", count)
    within("work", count * (size + _moves(size)))
    rng = np.random.RandomState(seed)
    moves = np.column_stack(SHAPES[shape](size, rng))
    starts = rng.randint(size, size=count)
    queries = np.column_stack([starts, (starts + rng.randint(1, size, size=count)) % size])
    ids = rng.permutation(size).astype(np.int32) + 1
    return Queries(size, ids[moves[rng.permutation(len(moves))]].ravel(), ids[queries].ravel())
