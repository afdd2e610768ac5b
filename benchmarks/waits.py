"""Unfriendly shapes, each beside a friendly one of its size."""

import io
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations, permutations
from pathlib import Path
from random import Random

import openpyxl

import moonstep
from benchmarks.timing import JUDGES, ratio, row, seconds, table
from moonstep.document.saved import Document
from moonstep.export.files import export
from moonstep.formats.reading import read
from moonstep.scene.layout import fresh
from moonstep.workspace import jobs
from solvers.core import Edge, InputError
from solvers.registry import PUZZLES

type Action = Callable[[], object]
type Pair = tuple[str, Action, str, Action]

GAME = PUZZLES["game"]


def run(seed: int, folder: Path) -> None:
    table("Unfriendly shapes, in process", "Work", "Time", "Beside", "Its time", "Ratio")
    rng = Random(seed)
    for pairs in (_pictures(rng), _layouts(rng), _refusals(seed), _workbooks(), _explanations(seed)):
        for work, action, beside, baseline in pairs:
            usual, took = seconds(baseline, 3), seconds(action, 3)
            row(work, took, beside, usual, ratio(took, usual))


def _edges(rng: Random, nodes: int, count: int) -> list[tuple[int, int]]:
    found = dict.fromkeys((node, rng.randrange(node)) for node in range(1, min(nodes, count + 1)))
    while len(found) < count:
        found[rng.randrange(nodes), rng.randrange(nodes)] = None
    return list(found)


def _document(edges: list[tuple[int, int]]) -> Document:
    return Document(puzzle="game", form="edges", input="".join(f"{tail} -> {head}\n" for tail, head in edges))


def _pictures(rng: Random) -> Iterator[Pair]:
    def png(edges: list[tuple[int, int]]) -> Action:
        return partial(export, _document(edges), ".png")

    sparse = _edges(rng, 100, 160)
    yield "PNG, 100 nodes and 1,000 edges", png(_edges(rng, 100, 1000)), "160 edges", png(sparse)
    yield "PNG, complete on 45 nodes", png(list(permutations(range(45), 2))), "70 edges", png(_edges(rng, 45, 70))
    acyclic = [(max(ends), min(ends)) for ends in sparse if len(set(ends)) == 2]  # so that its run is a long one
    for ending in (".gif", ".pdf"):
        yield f"{ending[1:].upper()}, 100 nodes", partial(export, _document(acyclic), ending), "one PNG", png(acyclic)


def _layouts(rng: Random) -> Iterator[Pair]:
    def layout(nodes: int, edges: list[tuple[int, int]]) -> Action:
        moves = tuple(Edge(str(tail), str(head), "move") for tail, head in edges)
        return partial(fresh.__wrapped__, tuple(map(str, range(nodes))), moves)

    shapes = {
        "1,000 lone nodes": (1000, []),
        "500 pairs": (1000, [(node, node + 1) for node in range(0, 1000, 2)]),
        "a star of 1,000": (1000, [(0, node) for node in range(1, 1000)]),
        "1,000 nodes and 20,000 edges": (1000, _edges(rng, 1000, 20_000)),
        "200 lone nodes": (200, []),
        "a chain of 200, with jumps to its end": (200, [(at, to) for at in range(160) for to in (at + 1, 199)]),
        "70 nodes and 500 edges": (70, _edges(rng, 70, 500)),
        "70 nodes and 200 edges": (70, _edges(rng, 70, 200)),
        "25 nodes, each to every later one": (25, list(combinations(range(25), 2))),
    }
    for name, (nodes, edges) in shapes.items():
        sparse = layout(nodes, _edges(rng, nodes, 8 * nodes // 5))
        yield f"layout of {name}", layout(nodes, edges), "a sparse graph", sparse


def _refusing(puzzle: str, data: bytes) -> None:
    with suppress(InputError):
        read(PUZZLES[puzzle], data)
        raise AssertionError("it was read")


def _refusals(seed: int) -> Iterator[Pair]:
    for name, count in (("game", None), ("werewolf", 4)):
        whole = JUDGES[name].generate("random", 1_000_000, seed, count).text().encode()
        middle = whole.index(b"\n", len(whole) // 2)
        broken = {
            "its last line missing": whole[: whole.rindex(b"\n", 0, -1) + 1],
            "a number too many in the middle": whole[:middle] + b" 1" + whole[middle:],
        }
        for fault, data in broken.items():
            work = f"refusing {len(whole) // 10**6} MB of {name} with {fault}"
            yield work, partial(_refusing, name, data), "the whole file's answer", partial(moonstep.answer, name, whole)
    chain = [f"n{node} -> n{node + 1}\n" for node in range(300_000)]
    smaller = partial(read, GAME, "".join(chain[:30_000]).encode())
    yield "refusing 300,001 typed nodes", partial(_refusing, "game", "".join(chain).encode()), "reading 30,000", smaller


def _workbooks() -> Iterator[Pair]:
    def reading(formatted: str) -> Action:
        book, file = openpyxl.Workbook(), io.BytesIO()
        sheet = book.worksheets[0]
        for cells in (("source", "target"), ("a", "b")):
            sheet.append(cells)
        sheet[formatted].number_format = "0.00"
        book.save(file)
        return partial(read, GAME, file.getvalue())

    yield "a workbook with its last cell formatted", reading("XFD1048576"), "its two rows alone", reading("A1")


def _explanations(seed: int) -> Iterator[Pair]:
    for name, shape in (("game", "random"), ("game", "acyclic"), ("game", "chain"), ("werewolf", "chain")):
        texts = (JUDGES[name].generate(shape, 100_000, seed + again, None).text() for again in range(3))
        documents = [Document(puzzle=name, form="contest", input=text) for text in texts]
        answering, explaining = iter(documents), iter(documents)
        yield (
            f"explaining a contest-size {name}, {shape}",
            partial(lambda left: jobs.excerpt(next(left), None, "en"), explaining),
            "its answers",
            partial(lambda left: jobs.survey(next(left)), answering),
        )
