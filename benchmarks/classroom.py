"""One server under a class of real browsers, each with a puzzle of its own."""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
from playwright.sync_api import Page

from benchmarks import rig
from benchmarks.timing import JUDGES, ratio, row, table
from moonstep.document import link
from moonstep.document.saved import Document

STUDENTS, PUZZLES_TRIED = 30, 1000


def run(seed: int, folder: Path) -> None:
    rng, port, errors = Random(seed), rig.free_port(), list[object]()
    command = [*rig.MOONSTEP, "--host", "127.0.0.1", "--port", str(port), "--no-browser"]
    with rig.listening(command, port) as server, rig.chromium() as browser, ExitStack() as open_tabs:
        pages = [open_tabs.enter_context(rig.tab(browser)) for _ in range(STUDENTS)]
        for student, page in enumerate(pages):
            page.on("pageerror", lambda error: errors.append(error))
            own = Document(puzzle="game", input=_puzzle(rng, f"s{student}n", 12))
            page.goto(link.address(f"http://127.0.0.1:{port}", own))
            page.get_by_text("Edit", exact=True).click()
            page.get_by_role("button", name="Tidy").wait_for()
        _under_load(rng, pages, folder)
        _memory(rng, pages, psutil.Process(server.pid))
        for student, page in enumerate(pages):
            assert all(name.startswith(f"s{student}n") for name in _names(page)), "another student's puzzle"
            errors += page.locator("[data-testid=stException], .moonstep-fault").all_inner_texts()
        assert not errors, errors


def _puzzle(rng: Random, prefix: str, nodes: int, moves: int = 0) -> str:
    ends = ((move % nodes, rng.randrange(nodes)) for move in range(moves or 3 * nodes // 2))
    return "".join(f"{prefix}{tail} -> {prefix}{head}\n" for tail, head in ends)


def _names(page: Page) -> list[str]:
    return list(page.locator(".moonstep").evaluate_all("(roots) => roots.flatMap(({ player }) => player.scene.names)"))


def _under_load(rng: Random, pages: list[Page], folder: Path) -> None:
    uploader, drawer, *others = pages
    turns = cycle(others)

    def edits_under_load(round_number: int) -> Iterator[float]:
        contest = JUDGES["game"].generate("ring-jumps", 100_000, rng.randrange(10**6), 500 - round_number)
        (folder / "contest.txt").write_text(contest.text())
        (folder / "dense.txt").write_text(_puzzle(rng, f"s1n{round_number}_", 1000, 20_000))
        rig.upload(uploader, folder / "contest.txt")
        rig.upload(drawer, folder / "dense.txt")
        start = str(contest.queries[0])
        while not (start in _names(uploader) and f"s1n{round_number}_0" in _names(drawer)):
            yield rig.timed_edit(next(turns))

    usual = [rig.timed_edit(next(turns)) for _ in range(2 * len(others))]
    loaded = [took for round_number in range(3) for took in edits_under_load(round_number)]
    table(f"An edit, with {STUDENTS} browsers open", "", "Usual", "During an upload and a dense layout", "Ratio")
    for name, of in (("median", median), ("9th decile", lambda times: quantiles(times, n=10)[-1])):
        row(name, of(usual), of(loaded), ratio(of(loaded), of(usual)))


def _memory(rng: Random, pages: list[Page], server: psutil.Process) -> None:
    table("Memory of the server and its workers", "Different puzzles", "Resident")
    for number in range(PUZZLES_TRIED + 1):
        if number % 250 == 0:
            resident = sum(process.memory_info().rss for process in (server, *server.children()))
            row(f"{number:,}", f"{resident // 2**20} MB")
        page, prefix = pages[number % STUDENTS], f"s{number % STUDENTS}n{number}_"
        box = page.locator(".st-key-editor textarea").first
        box.fill(_puzzle(rng, prefix, rng.choice((8, 15, 30, 60))))
        box.blur()
        rig.until(page, f"player.scene.names.includes('{prefix}0')")
