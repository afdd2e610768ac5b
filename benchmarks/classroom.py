"""One server under a class of real browsers, each with a puzzle of its own."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
from playwright.sync_api import Browser, Page

from benchmarks import rig
from benchmarks.timing import JUDGES, ratio, row, table
from moonstep.document import link
from moonstep.document.saved import Document

STUDENTS, PUZZLES_TRIED = 30, 1000


def run(seed: int, folder: Path) -> None:
    rng, port, errors = Random(seed), rig.free_port(), list[object]()
    command = [*rig.MOONSTEP, "--host", "127.0.0.1", "--port", str(port), "--no-browser"]
    with rig.listening(command, port) as server, rig.chromium() as browser, ExitStack() as open_tabs:
        _after_uploads(browser, f"http://127.0.0.1:{port}", psutil.Process(server.pid), seed, folder)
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
    (one, other), turns = pages[:2], cycle(pages[2:])

    def upload(page: Page, text: str) -> None:
        (file := folder / f"{rng.random()}.txt").write_text(text)
        rig.upload(page, file)

    def uploading() -> None:
        for student, page in enumerate((one, other)):
            upload(page, _puzzle(rng, f"s{student}n", 290_000))

    def exporting() -> None:
        for student, page in enumerate((one, other)):
            upload(page, "".join(f"s{student}n{node} -> s{student}n{node + 1}\n" for node in range(300)))
            rig.until(page, "player.scene.names.length == 301")
            page.locator(".st-key-export button").first.click()
            page.get_by_role("combobox", name="Format").click()
        for page in (one, other):
            page.get_by_role("option", name="PDF").click()

    def edits_during(begin: Callable[[], None]) -> Iterator[float]:
        begin()
        stops = [page.get_by_role("button", name="Stop", exact=True) for page in (one, other)]
        for stop in stops:
            stop.wait_for()
        while all(stop.is_visible() for stop in stops):
            yield rig.timed_edit(next(turns))
        for page in (one, other):
            page.locator("[data-test-script-state=notRunning]").wait_for()
            page.keyboard.press("Escape")

    usual = [rig.timed_edit(next(turns)) for _ in range(2 * len(pages))]
    table(f"An edit, with {STUDENTS} browsers open", "While", "Edits", "Median", "9th decile", "Over the usual")
    rounds = {"two tabs read 290,000 nodes": uploading, "two tabs export slides": exporting}
    for name, times in (("nothing else runs", usual), *((name, list(edits_during(it))) for name, it in rounds.items())):
        figures = median(times), quantiles(times, n=10)[-1]
        row(name, str(len(times)), *figures, ratio(figures[0], median(usual)))


def _resident(server: psutil.Process) -> str:
    return f"{sum(process.memory_info().rss for process in (server, *server.children(recursive=True))) // 2**20} MB"


def _after_uploads(browser: Browser, address: str, server: psutil.Process, seed: int, folder: Path) -> None:
    table("Memory of the server and its workers", "When", "Resident")
    with ExitStack() as open_tabs:
        for number in range(4):
            page = open_tabs.enter_context(rig.tab(browser))
            page.goto(f"{address}/game")
            rig.until(page, "player")
            if not number:
                page.wait_for_timeout(3000)
                row("with one tab open", _resident(server))
            (file := folder / "large.txt").write_text(
                JUDGES["game"].generate("random", 10**6, seed + number, None).text()
            )
            rig.upload(page, file)
            page.get_by_role("button", name="Download the judge").wait_for()
        row("after four uploads of 68 MB", _resident(server))
    time.sleep(60)
    row("a minute after their tabs have closed", _resident(server))


def _memory(rng: Random, pages: list[Page], server: psutil.Process) -> None:
    table("Memory, as the class types", "Different puzzles", "Resident")
    for number in range(PUZZLES_TRIED + 1):
        if number % 500 == 0:
            row(f"{number:,}", _resident(server))
        page, prefix = pages[number % STUDENTS], f"s{number % STUDENTS}n{number}_"
        box = page.locator(".st-key-editor textarea").first
        box.fill(_puzzle(rng, prefix, rng.choice((8, 15, 30, 60))))
        box.blur()
        rig.until(page, f"player.scene.names.includes('{prefix}0')")
