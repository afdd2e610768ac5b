"""The compiled path: retrograde analysis, as in ../algorithm.py, for 64 queries at once, one bit each.

A node is taken at most once for each query, so no shape costs more than O(q·(n+m)). It costs a 64th of that when
the queries reach each node together, and the numbering below is chosen to make them.
"""

import re
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.compiled import (
    THREADS,
    Words,
    each,
    inlined,
    kernel,
    leading_zeros,
    load,
    prefetch,
    read_number,
    trailing_zeros,
    windows,
)
from solvers.puzzle import Integers

# Unsigned, so that numba does not test every index for being negative.
type Nodes = NDArray[np.uint32]
type Records = NDArray[np.void]  # of _NODE

UNFINISHED = 2
ONE, NONE = np.uint64(1), np.uint64(0)
AHEAD = 16  # how many moves before their use their ends are fetched
BAND_BITS = np.uint32(13)
# What a move touches of a node lies together, to be fetched at once. `plane` is where its planes begin.
_NODE = np.dtype([("decided", "u8"), ("won", "u8"), ("degree", "u4"), ("plane", "u4")], align=True)
_SPACE = re.compile(rb"\s|\Z")


class Graph(NamedTuple):
    """Compressed sparse rows, reversed: the nodes that move to a node are sources[first[node]:first[node + 1]]."""

    degree: Nodes  # each node's number of moves
    first: Nodes
    sources: Nodes


class State(NamedTuple):
    """What is known in one word of queries. Each 64-bit number has a bit for each query, but for `asked`."""

    nodes: Records
    # A node's count of moves left, less one, is bit-sliced over a few planes. They hold only the difference from
    # the first count, so that a fresh word is all zeros.
    planes: Words
    passed: Words  # in which queries a node has told its predecessors
    asked: Words  # a bit for each node that is a start


class Queue(NamedTuple):
    """First in, first out, of blocks of 64 nodes."""

    ring: Nodes
    holds: NDArray[np.bool_]  # whether a block is in the ring
    ready: Words  # a bit for each node that has news to pass on


def tokenize(data: bytes, begin: int, count: int, n: int) -> NDArray[np.int32] | None:
    """Exactly `count` numbers in 1..n with only white space between them, or None."""
    text = windows(data)
    cuts = (_SPACE.search(data, begin + (len(data) - begin) * part // THREADS) for part in range(1, THREADS + 1))
    spans = list(pairwise([begin, *(cut.start() for cut in cuts if cut)]))

    def read(span: tuple[int, int]) -> NDArray[np.int32] | None:
        numbers = np.empty(min(count, (span[1] - span[0] + 1) // 2), np.int32)
        found = _read_nodes(text, *span, n, numbers)
        return numbers[:found] if found >= 0 else None

    parts = [part for part in each(read, spans) if part is not None]
    return np.concatenate(parts) if len(parts) == len(spans) and sum(map(len, parts)) == count else None


@kernel
def _read_nodes(text: Words, at: int, end: int, n: int, numbers: NDArray[np.int32]) -> int:
    found = 0
    while at < end:
        word = load(text, at)
        node, length = read_number(word)
        after = (word >> np.uint64(8 * length)) & np.uint64(0xFF)
        if after != 32 and after != 10 and after != 13 and after != 9 and at + length < end:
            return -1
        if length:
            if node < 1 or node > n or found == len(numbers):
                return -1
            numbers[np.uint64(found)] = node
            found += 1
        at += length + 1
    return found


def first_fault(data: bytes, begin: int, count: int, n: int) -> tuple[int, int, int]:
    """In text of digits and white space: the first line with an odd number of numbers, the first with a number that is
    out of range or one too many, and how many come before that one. A line is an offset in it, or -1."""
    return _first_fault(np.frombuffer(data, np.uint8), begin, count, n)


@kernel
def _first_fault(text: NDArray[np.uint8], begin: int, count: int, n: int) -> tuple[int, int, int]:
    odd_at, before, on_line, number, digits = -1, 0, 0, -1, 0
    for at in range(begin, len(text) + 1):
        letter = int(text[np.uint64(at)]) if at < len(text) else 10
        if letter >= 48:
            number, digits = min(10 * max(number, 0) + letter - 48, n + 1), digits + 1
            continue
        if number >= 0:
            on_line += 1
            if number < 1 or number > n or digits > 18 or before + on_line > count:
                return odd_at, at - 1, before
            number, digits = -1, 0
        if letter == 10:
            odd_at = at - 1 if odd_at < 0 and on_line % 2 else odd_at
            before, on_line = before + on_line, 0
    return odd_at, -1, before


def values(n: int, moves: Integers, queries: Integers) -> list[int]:
    """1, -1 or 0 for each query."""
    graph = _predecessors(n + 1, _in_bands(n, np.asarray(moves).view(np.uint32)))
    ends = np.asarray(queries).view(np.uint32).reshape(-1, 2)
    # Where certainty hardly spreads, renumbering costs more than it saves: so first try briefly without.
    found = _attempt(graph, ends, budget=len(moves) // 256)
    if (unfinished := found == UNFINISHED).any():
        rank, graph = _renumber(*graph)
        found[unfinished] = _attempt(graph, rank[ends[unfinished]], budget=2**62)
    return list(found.tolist())


def _attempt(graph: Graph, ends: Nodes, budget: int) -> NDArray[np.int8]:
    order = np.argsort(ends[:, 1])  # queries with nearby targets share a word
    starts, targets = ends[order, 0], ends[order, 1]
    found = np.full(len(order), UNFINISHED, np.int8)
    threads = min(THREADS, len(order))
    each(lambda thread: _solve(graph, starts, targets, found, thread, threads, budget), range(threads))
    return found[np.argsort(order)]


@kernel
def _in_bands(n: int, moves: Nodes) -> Nodes:
    """The moves, with those that end in one band of nodes together, so that filing them stays in the cache."""
    place, banded = np.zeros((n >> BAND_BITS) + 2, np.uint32), np.empty_like(moves)
    for at in range(len(moves) // 2):
        place[(moves[2 * at + 1] >> BAND_BITS) + 1] += 2
    for band in range(1, len(place)):
        place[band] += place[band - 1]
    for at in range(len(moves) // 2):
        tail, head = moves[2 * at], moves[2 * at + 1]
        to = place[head >> BAND_BITS]
        banded[to], banded[to + ONE], place[head >> BAND_BITS] = tail, head, to + 2
    return banded


@kernel
def _predecessors(n: int, moves: Nodes) -> Graph:
    degree, first, sources = np.zeros(n, np.uint32), np.zeros(n + 1, np.uint32), np.empty(len(moves) // 2, np.uint32)
    for at in range(len(sources)):
        degree[moves[2 * at]] += 1
        first[moves[2 * at + 1]] += 1
    for node in range(n):
        first[node + 1] += first[node]
    for at in range(len(sources)):
        head = moves[2 * at + 1]
        first[head] -= 1
        sources[first[head]] = moves[2 * at]
    return Graph(degree, first, sources)


@kernel
def _renumber(degree: Nodes, first: Nodes, sources: Nodes) -> tuple[Nodes, Graph]:
    """Number each node after its successors. Where a cycle forbids that, take the node that was reached earliest."""
    n = len(degree)
    waiting = degree.astype(np.int32)  # successors without a number; 0 or less once the node is in `order`
    order, reached = np.empty(n + 1, np.uint32), np.empty(n, np.uint32)
    rank, new_degree = np.empty(n, np.uint32), np.empty(n, np.uint32)
    new_first, new_sources = np.zeros(n + 1, np.uint32), np.empty_like(sources)
    placed = seen = oldest = unreached = filled = 0
    for dead_end in range(n):
        if degree[dead_end] == 0:
            order[placed], placed = dead_end, placed + 1
    for number in range(n):
        while placed == number:
            if oldest < seen:
                forced, oldest = reached[np.uint64(oldest)], oldest + 1
            else:
                forced, unreached = np.uint32(unreached), unreached + 1
            if waiting[forced] > 0:
                waiting[forced], order[placed], placed = 0, forced, placed + 1
        node = order[number]
        prefetch(sources, first[order[min(number + 2, placed - 1)]])
        for at in range(first[node], first[node + ONE]):
            before = new_sources[np.uint64(filled)] = sources[at]
            left = waiting[before]
            waiting[before], filled = left - 1, filled + 1
            if left == 1:
                order[np.uint64(placed)], placed = before, placed + 1
                prefetch(first, before)
            elif left == degree[before]:
                reached[np.uint64(seen)], seen = before, seen + 1
                prefetch(sources, first[before])
        rank[node], new_degree[number], new_first[number + 1] = number, degree[node], filled
    for at in range(len(new_sources)):
        new_sources[at] = rank[new_sources[at]]
    return rank, Graph(new_degree, new_first, new_sources)


@kernel
def _solve(
    graph: Graph, starts: Nodes, targets: Nodes, found: NDArray[np.int8], thread: int, threads: int, budget: int
) -> None:
    """Answer every `threads`-th word of queries, as far as `budget` moves a word will go."""
    state, queue, dead_ends = _allocate(graph.degree)
    width = min(64, -(-len(starts) // threads))  # a few queries are shared among the threads too
    for base in range(width * thread, len(starts), width * threads):
        word = slice(base, base + width)
        _seed(state, queue, dead_ends, starts[word], targets[word])
        open_queries, cut_short = _spread(graph, state, queue, starts[word], budget)
        spreading = _with_news(state) if cut_short else NONE
        _read_answers(state, starts[word], spreading, found[word])
        if spreading & open_queries == open_queries != 0:  # the budget settled nothing, and will not for the next word
            return


@inlined
def _allocate(degree: Nodes) -> tuple[State, Queue, Words]:
    """Room for one word of queries, and a bit for each dead end."""
    n, blocks = len(degree), (len(degree) + 63) // 64
    nodes, dead_ends, planes = np.empty(n, _NODE), np.zeros(blocks, np.uint64), 0
    for node in range(n):
        nodes[node]["degree"], nodes[node]["plane"] = degree[node], planes
        planes += 64 - leading_zeros(max(np.int64(degree[node]) - 1, 0))
        dead_ends[node >> 6] |= np.uint64(degree[node] == 0) << np.uint64(node & 63)
    state = State(nodes, np.empty(planes, np.uint64), np.empty(n, np.uint64), np.empty(blocks, np.uint64))
    return state, Queue(np.empty(blocks, np.uint32), np.empty(blocks, np.bool_), np.empty(blocks, np.uint64)), dead_ends


@inlined
def _seed(state: State, queue: Queue, dead_ends: Words, starts: Nodes, targets: Nodes) -> None:
    """Dead ends are lost in every query, and a target in its own. Every block begins in the queue."""
    nodes, planes, passed, asked = state
    for node in range(len(nodes)):
        nodes[node]["decided"] = ~NONE if nodes[node]["degree"] == 0 else NONE
        nodes[node]["won"], passed[node] = NONE, NONE
    planes.fill(0)
    for block in range(len(dead_ends)):
        queue.ring[block], queue.holds[block], queue.ready[block], asked[block] = block, True, dead_ends[block], NONE
    for query in range(len(starts)):
        start, target = starts[query], targets[query]
        nodes[target]["decided"] |= ONE << np.uint64(query)
        queue.ready[target >> 6] |= ONE << np.uint64(target & 63)
        asked[start >> 6] |= ONE << np.uint64(start & 63)


@inlined
def _spread(graph: Graph, state: State, queue: Queue, starts: Nodes, budget: int) -> tuple[np.uint64, bool]:
    """The main loop. It gives the queries whose start is still open, and whether the budget cut it short."""
    _, first, sources = graph
    nodes, planes, passed, asked = state
    ring, holds, ready = queue
    open_queries = ~NONE >> np.uint64(64 - len(starts))
    head, waiting, spent = 0, len(ring), 0
    while waiting and open_queries and spent <= budget:
        block = int(np.int64(ring[head]))
        head, waiting = head + 1 if head + 1 < len(ring) else 0, waiting - 1
        while ready[block]:
            slot = np.uint64(trailing_zeros(ready[block]))
            ready[block] ^= ONE << slot
            taken = np.uint64(64 * block) + slot
            news = nodes[taken]["decided"] & ~passed[taken] & open_queries
            passed[taken] = nodes[taken]["decided"]
            if asked[block] >> slot & ONE:
                open_queries &= ~(_starting_at(starts, taken) & news)
            spent += 1 + int(np.int64(first[taken + ONE] - first[taken]))
            wins, losses = news & nodes[taken]["won"], news & ~nodes[taken]["won"]
            for at in range(first[taken], first[taken + ONE]):
                _fetch_ahead(nodes, planes, sources, at)
                before = sources[at]
                changed, other = _tell(nodes, planes, before, wins, losses), before >> np.uint32(6)
                ready[other] |= changed << np.uint64(before & 63)
                if changed > holds[other]:
                    head = _enqueue(ring, head, waiting, other, block)
                    holds[other], waiting = True, waiting + 1
        holds[block] = False
    return open_queries, waiting != 0 and open_queries != 0


@kernel
def _starting_at(starts: Nodes, node: np.uint64) -> np.uint64:
    queries = NONE
    for query in range(len(starts)):
        queries |= np.uint64(starts[query] == node) << np.uint64(query)
    return queries


@inlined
def _fetch_ahead(nodes: Records, planes: Words, sources: Nodes, at: int) -> None:
    last = np.uint64(len(sources) - 1)
    prefetch(nodes, sources[min(at + np.uint64(AHEAD), last)])
    prefetch(planes, nodes[sources[min(at + np.uint64(AHEAD // 2), last)]]["plane"])


@inlined
def _tell(nodes: Records, planes: Words, node: np.uint32, wins: np.uint64, losses: np.uint64) -> np.uint64:
    """One of a node's moves leads to a win in some queries, and to a loss in others. 1 if that decides it in any."""
    undecided = ~nodes[node]["decided"]
    winning, borrow = losses & undecided, wins & undecided
    if borrow:  # one move fewer is left; a borrow out of the top plane means that none is
        count, plane = np.uint64(nodes[node]["degree"]) - ONE, np.uint64(nodes[node]["plane"])
        while count:
            held = planes[plane]
            planes[plane] = held ^ borrow
            borrow &= ~held ^ (NONE - (count & ONE))
            count, plane = count >> ONE, plane + ONE
    # Stored even when nothing changed: a branch here would be mispredicted half the time.
    nodes[node]["decided"] |= winning | borrow
    nodes[node]["won"] |= winning
    return np.uint64(winning | borrow != 0)


@inlined
def _enqueue(ring: Nodes, head: int, waiting: int, block: np.uint32, current: int) -> int:
    """The new head. A short step back is taken at once, to keep the queries together."""
    if block == current - 1:
        head = head - 1 if head else len(ring) - 1
        ring[head] = block
    else:
        ring[(head + waiting) % len(ring)] = block
    return head


@inlined
def _with_news(state: State) -> np.uint64:
    """The queries in which some node has yet to pass on its value."""
    queries = NONE
    for node in range(len(state.nodes)):
        queries |= state.nodes[node]["decided"] & ~state.passed[node]
    return queries


@inlined
def _read_answers(state: State, starts: Nodes, spreading: np.uint64, found: NDArray[np.int8]) -> None:
    for query in range(len(starts)):
        start, bit = state.nodes[starts[query]], ONE << np.uint64(query)
        if start["decided"] & bit:
            found[query] = 1 if start["won"] & bit else -1
        elif not spreading & bit:
            found[query] = 0
