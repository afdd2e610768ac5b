"""Contest text: `n m q`, m lines `u v`, q lines `start target`."""

import re
from array import array
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, chain, islice

from solvers.core import Edge, InputError, Problem
from solvers.game import say
from solvers.game.algorithm import graph_of, solve_graph
from solvers.game.model import JUDGE_FORM, LOSE, MOVE
from solvers.lazy import can_compile
from solvers.limits import within
from solvers.puzzle import Integers
from solvers.typed import INTEGER, Line, has_only, integer, line_at, lines_from
from solvers.words import Phrase

# Below these, the plain path has finished before numba has loaded.
WORTH_COMPILING_WORK = 400_000
WORTH_COMPILING_BYTES = 400_000
_PINS = ("start", "target")
# One number above lines of two is a count above edges.
_HEADER = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*(?![0-9]+\s*[\r\n]\s*[0-9]+[ \t]+[0-9])([0-9]{1,9})\s+([0-9]{1,9})\s+([0-9]{1,9})\s"
)


@dataclass(frozen=True, eq=False)
class Queries:
    """Nodes 1..n. `moves` and `queries` are pairs laid end to end."""

    n: int
    moves: Integers
    queries: Integers

    def __len__(self) -> int:
        return len(self.queries) // 2

    def size(self, index: int) -> tuple[int, int]:
        return self.n, len(self.moves) // 2

    def label(self, index: int) -> Phrase:
        start, target = self.queries[2 * index : 2 * index + 2]
        return say("query", number=index + 1, start=str(start), target=str(target))

    def problem(self, index: int) -> Problem:
        within("nodes", self.n)
        within("edges", len(self.moves) // 2)
        names = [str(node) for node in range(self.n + 1)]
        edges = tuple(Edge(names[tail], names[head], MOVE) for tail, head in dict.fromkeys(pairs(self.moves)))
        return Problem(tuple(names[1:]), edges, self.marks(index))

    def marks(self, index: int) -> tuple[tuple[str, str], ...]:
        return tuple(zip(_PINS, map(str, self.queries[2 * index : 2 * index + 2]), strict=False))

    def with_pin(self, index: int, mark: str, node: str) -> Queries | None:
        if index >= len(self) or not re.fullmatch("[1-9][0-9]{0,8}", node) or int(node) > self.n:
            return None
        queries = array("i", self.queries.tolist())
        queries[2 * index + _PINS.index(mark)] = int(node)
        return Queries(self.n, self.moves, queries)

    def with_problem(self, index: int, problem: Problem) -> Queries | None:
        n = len(problem.nodes)
        if set(problem.nodes) != set(map(str, range(1, n + 1))) or max(self.queries, default=1) > n:
            return None
        wanted = dict.fromkeys((int(tail), int(head)) for tail, head, _ in problem.edges)
        kept = [move for move in pairs(self.moves) if move in wanted]
        had = set(kept)
        return from_pairs(n, [*kept, *(move for move in wanted if move not in had)], pairs(self.queries))

    def text(self) -> str:
        numbers = (*self.moves.tolist(), *self.queries.tolist())
        return f"{self.n} {len(self.moves) // 2} {len(self)}\n" + "%d %d\n" * (len(numbers) // 2) % numbers


def pairs(numbers: Integers) -> list[tuple[int, int]]:
    return list(zip(numbers[::2].tolist(), numbers[1::2].tolist(), strict=True))


def from_pairs(n: int, moves: Iterable[tuple[int, int]], queries: Iterable[tuple[int, int]]) -> Queries:
    return Queries(n, *(array("i", (node for pair in rows for node in pair)) for rows in (moves, queries)))


def fits(lines: Callable[[], Iterator[Line]]) -> bool:
    """Three integers and then pairs, or integers in any layout that number exactly 3 + 2m + 2q."""
    first = [line.words() for line in islice(lines(), 50)]
    numeric = [row for row in first if all(map(INTEGER.fullmatch, row))]
    if not first or first[0] not in numeric or 2 * len(numeric) <= len(first):
        return False
    widths = [len(row) for row in first]
    if widths[0] == 3 and widths[1:].count(2) > widths[1:].count(3):
        return True
    header = [word for row in first for word in row][:3]
    if len(header) < 3 or len(numeric) < len(first) or _splits_its_pairs(widths):
        return False
    n, m, q = map(int, header)
    if sum(len(line.words()) for line in lines()) != 3 + 2 * m + 2 * q:
        return False
    # Other rows of numbers can add up by chance. Then lines break inside pairs, and nodes are out of range.
    numbers = [int(word) for row in first for word in row]
    return all(end < 3 or end % 2 for end in accumulate(widths)) or all(1 <= node <= n for node in numbers[3:])


def _splits_its_pairs(widths: list[int]) -> bool:
    """One number above lines of two is a count above edges, even if they add up."""
    return len(widths) > 2 and widths[0] == 1 and set(widths[1:]) == {2}


def _check_header(n: int, m: int, q: int, line: Line | None = None) -> None:
    place = line.place if line else None
    if n < 1 or m < 0 or q < 0:
        raise InputError(say("bad_header"), place)
    for limit, count in {"contest_nodes": n, "contest_edges": m, "queries": q, "work": q * (n + m)}.items():
        within(limit, count, place)


def _tokens(lines: Iterable[Line]) -> Iterator[tuple[int, Line]]:
    return ((integer(word, line.place), line) for line in lines for word in line.words())


def read(lines: Iterable[Line]) -> Queries:
    opening = list(islice(lines := iter(lines), 50))
    if _splits_its_pairs([len(line.words()) for line in opening]):
        raise InputError(say("bad_header"), opening[0].place)
    tokens = _tokens(chain(opening, lines))
    header = list(islice(tokens, 3))
    if len(header) < 3:
        raise InputError(say("bad_header"), header[0][1].place if header else None)
    (n, first), (m, _), (q, _) = header
    _check_header(n, m, q, first)
    numbers = _body(tokens, first, n, m, q)
    return Queries(n, numbers[: 2 * m], numbers[2 * m :])


def _body(tokens: Iterable[tuple[int, Line]], first: Line, n: int, m: int, q: int, passed: int = 0) -> array[int]:
    """The numbers after the header, but for so many good ones that have been `passed` over."""
    numbers, odd, last, on_line = array("i"), None, first, 0
    for node, line in tokens:
        if line is not last:
            odd, last, on_line = odd or (last if on_line % 2 else None), line, 0
        on_line += 1
        if not 1 <= node <= n:
            raise InputError(say("out_of_range", node=str(node), n=str(n)), line.place)
        if passed + len(numbers) == 2 * (m + q):
            raise InputError(say("expected_pair") if odd else say("too_long", m=m, q=q), (odd or line).place)
        numbers.append(node)
    if passed + len(numbers) < 2 * (m + q):
        if odd := odd or (last if on_line % 2 else None):
            raise InputError(say("expected_pair"), odd.place)
        raise InputError(say("too_short", m=m, q=q, found=(passed + len(numbers)) // 2), first.place)
    return numbers


def scan(data: bytes) -> Queries | None:
    """Read large, clean text at compiled speed. Anything else is left to `read`, which words every refusal."""
    if not (header := _HEADER.match(data)):
        return None
    n, m, q = map(int, header.groups())
    is_short = 4 * (m + q) > len(data)
    if len(data) < WORTH_COMPILING_BYTES and (q * (n + m) < WORTH_COMPILING_WORK or is_short):
        return None
    try:
        _check_header(n, m, q)
    except InputError:
        return None
    if not can_compile():
        return None
    from solvers.game.contest import batch

    numbers = batch.tokenize(data, header.end(), 2 * (m + q), n)
    if numbers is None:
        _refuse_if_plain(data, header.end() - 1, n, m, q)
        return None
    return Queries(n, numbers[: 2 * m], numbers[2 * m :])


def _refuse_if_plain(data: bytes, begin: int, n: int, m: int, q: int) -> None:
    """Numbers alone, in pairs under a header, can be no other form. Only the lines that matter are read in Python."""
    from solvers.game.contest import batch

    if not has_only(data, b"0123456789"):
        return
    widths = [len(line.words()) for line in islice(lines_from(data, 0), 50)]
    if widths[0] != 3 or set(widths[1:]) != {2}:
        return
    odd_at, fault_at, before = batch.first_fault(data, begin, 2 * (m + q), n)
    odd, faulty = ([] if at < 0 else [line_at(data, at)] for at in (odd_at, fault_at))
    passed = before - sum(len(line.words()) for line in odd)
    _body(_tokens([*odd, *faulty]), next(lines_from(data, 0)), n, m, q, passed)


def answers(contest: Queries) -> list[str]:
    if len(contest) * sum(contest.size(0)) < WORTH_COMPILING_WORK or not can_compile():
        return plain_answers(contest)
    from solvers.game.contest import batch

    return list(map(str, batch.values(contest.n, contest.moves, contest.queries)))


def plain_answers(contest: Queries) -> list[str]:
    queries = pairs(contest.queries)
    edges = pairs(contest.moves) if queries else []
    moves: dict[int, list[int]] = {node: [] for pair in edges + queries for node in pair}
    for tail, head in edges:
        moves[tail].append(head)
    graph = graph_of(moves)
    return [JUDGE_FORM[solve_graph(graph, {target: LOSE})[start].value] for start, target in queries]


def number(problem: Problem) -> Queries:
    """The problem with nodes 1..n. A query needs a target, so a game with none gets one that no move reaches."""
    if any(mark in ("won", "tie") for mark, _ in problem.marks):
        raise InputError(say("no_contest_form"))
    numbers: dict[str | None, int] = {node: number for number, node in enumerate(problem.nodes, 1)}
    target = numbers.setdefault(problem.pin("target"), len(numbers) + 1)
    start = numbers[problem.pin("start") or problem.nodes[0]]
    lost = {node for mark, node in problem.marks if mark == "lost"}  # without their moves, these are dead ends
    moves = ((numbers[tail], numbers[head]) for tail, head, _ in problem.edges if tail not in lost)
    return from_pairs(len(numbers), moves, [(start, target)])


def forbids(contest: Queries) -> Phrase | None:
    return say("start_is_target") if any(start == target for start, target in pairs(contest.queries)) else None
