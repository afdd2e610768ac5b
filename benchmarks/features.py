"""Readers, layout, proofs, exports, worksheets and the clinic: in process, and through the command."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import networkx as nx
import openpyxl

import moonstep
from benchmarks.rig import MOONSTEP
from benchmarks.timing import compiled, duration, output, ratio, row, seconds, table
from moonstep.document.saved import Document
from moonstep.export.files import export
from moonstep.formats.reading import read
from moonstep.practice.worksheet import deal, worksheets
from moonstep.scene.layout import fresh
from moonstep.workspace import jobs
from solvers.core import Edge, InputError, Problem
from solvers.house_rules.search import findings
from solvers.puzzle import Contest
from solvers.registry import PUZZLES

GAME = PUZZLES["game"]


def run(seed: int, folder: Path) -> None:
    _readers(seed, folder)
    _pictures(seed, folder)
    _house_rules(seed)
    _commands(seed, folder)


def _game(size: int, seed: int, shape: str = "sparse") -> Problem:
    contest: Contest = GAME.needs(GAME.judge).generate(shape, size, seed, 1)
    return contest.problem(0)


def _document(problem: Problem) -> Document:
    return Document(puzzle="game", form="edges", input=GAME.notation.write(problem))


def _files(problem: Problem) -> dict[str, bytes]:
    graph, book, workbook = problem.graph("move"), openpyxl.Workbook(write_only=True), io.BytesIO()
    rows, sheet = [("source", "target"), *graph.edges], book.create_sheet()
    for cells in rows:
        sheet.append(cells)
    book.save(workbook)
    return {ending: export(_document(problem), ending) for ending in (".txt", ".json", ".dot", ".graphml")} | {
        ".csv": "".join(f"{tail},{head}\n" for tail, head in rows).encode(),
        ".gml": "\n".join(nx.generate_gml(graph)).encode(),
        ".xlsx": workbook.getvalue(),
    }


def _readers(seed: int, folder: Path) -> None:
    sizes = (20, 10_000, 100_000)
    files = [_files(_game(size, seed)) for size in sizes]
    table("Readers", "Nodes", *(f"{size:,}" for size in sizes), "10,000, over networkx's GraphML", "10,000, `solve`")
    baseline = seconds(partial(nx.parse_graphml, files[1][".graphml"].decode()), 3)
    for ending in files[0]:
        (path := folder / f"graph{ending}").write_bytes(files[1][ending])
        times = [
            seconds(partial(read, GAME, found[ending], path.name), n) for found, n in zip(files, (5, 3, 1), strict=True)
        ]
        row(ending, *times, ratio(times[1], baseline), seconds(partial(output, [*MOONSTEP, "solve", "game", path]), 1))
    graphs = [_game(size, seed).graph("move") for size in sizes]
    times = [seconds(partial(moonstep.solve_game, graph), 3) for graph in graphs]
    row("`solve_game`", *times, ratio(times[1], baseline), "")


def _pictures(seed: int, folder: Path) -> None:
    sizes = (10, 100, 1000)
    problems = [_game(size, seed, "random") for size in sizes]
    table("Pictures: in process (through `export`)", "Nodes", *(f"{size:,}" for size in sizes))
    row("layout", *(seconds(partial(fresh, problem.nodes, problem.edges), 1) for problem in problems))
    row("steps, proofs and scene", *(seconds(partial(jobs.solved, "game", one, "en"), 3) for one in problems))
    row("`show`", *(seconds(partial(moonstep.show, problem.graph("move")), 1) for problem in problems))
    for ending in (".html", ".svg", ".png", ".gif"):
        row(ending, *(_export(problem, ending, folder) for problem in problems))


def _export(problem: Problem, ending: str, folder: Path) -> str:
    (source := folder / "game.txt").write_text(_document(problem).input)
    try:
        inside = seconds(partial(export, _document(problem), ending), 1)
    except InputError:
        return "past the limit"
    command = [*MOONSTEP, "export", "game", str(source), "-o", str(folder / f"out{ending}")]
    return f"{duration(inside)} ({duration(seconds(partial(output, command), 1))})"


def _house_rules(seed: int) -> None:
    """Accusations alone, with the fewest wolves that they allow: that is vertex cover, and the hardest case."""
    puzzle, rng = PUZZLES["house-rules"], Random(seed)

    def bounded(players: tuple[str, ...], edges: tuple[Edge, ...], most: int) -> Problem:
        return Problem(players, edges, (), (("wolves", f"at most {most}"),))

    table("House rules, with the tightest bound", "Players", "Accusations", "Verdicts", "Steps and proofs")
    for size, count in ((10, 15), (40, 60), (40, 120), (40, 240), (100, 150), (100, 300)):
        players = tuple(map(str, range(size)))
        edges = tuple({Edge(rng.choice(players), rng.choice(players), "werewolf"): 0 for _ in range(count)})
        tables = (bounded(players, edges, most) for most in range(size, -1, -1))
        loosest_impossible = next(one for one in tables if puzzle.solve(one)["0"].value == "impossible")
        tight = bounded(players, edges, int(loosest_impossible.settings[0][1].split()[-1]) + 1)
        story: Callable[[], object] = partial(list, puzzle.narrate(tight))
        findings.cache_clear()
        row(str(size), str(count), seconds(partial(puzzle.solve, tight), 1), seconds(story, 1))


def _commands(seed: int, folder: Path) -> None:
    table("Worksheets, hard level: in process (through `worksheet`)", "Students", "3", "30", "300")
    for name in PUZZLES:
        cells = []
        for students in (3, 30, 300):
            inside = seconds(partial(worksheets, deal(name, 3, students, seed + students, "en"), students, "en"), 1)
            options = ["-n", str(students), "--level", "3", "--seed", str(seed), "-o", str(folder / "sheets.html")]
            whole = seconds(partial(output, [*MOONSTEP, "worksheet", name, *options]), 1)
            cells.append(f"{duration(inside)} ({duration(whole)})")
        row(name, *cells)
    table("`check`, clearing the C++ baseline", "Puzzle", "Time")
    for name in ("game", "werewolf"):
        command = [*MOONSTEP, "check", name, "--seed", str(seed), "--", str(compiled(name, folder))]
        row(name, seconds(partial(output, command), 1))
