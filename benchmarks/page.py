"""What a user waits for in Chromium, beside one step of the usual rerun design."""

import sys
import time
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks import rig
from benchmarks.timing import JUDGES, duration, ratio, row, seconds, table

SIZES = (20, 200, 1000)
REPEATS = 11

_RERUN = """() => new Promise((done, fail) => {
  setTimeout(fail, 30_000, "never drawn");
  const began = performance.now();
  addEventListener("message", ({ data }) => data === "drawn" && done(performance.now() - began));
  document.querySelector("[data-testid=stButton] button").click();
})"""
_STEP = "root.querySelector('[aria-label=\"Next step\"]').click()"
_SCRUB = "const { scrub } = player.transport; scrub.value = Math.random() * player.run.last; "
_SCRUB += "scrub.dispatchEvent(new Event('input'))"
_FRAMES = """async ({ player }) => {
  const gaps = [], frame = () => new Promise(requestAnimationFrame);
  const pulsing = [...player.scene.steps.keys()].filter((at) => player.scene.steps[at].pulse);
  for (const step of pulsing.slice(1, 9)) {
    player.go(step - 1);
    player.mode.turn(1);
    for (let last = await frame(), now; player.motion.isOn; last = now) gaps.push((now = await frame()) - last);
  }
  return gaps.length ? (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap) : null;
}"""
_PROOF = "player.mode.click(Math.floor(Math.random() * player.scene.nodes.length))"
_REPLY = "player.mode.playOn([player.scene.start]); player.mode.click(player.mode.here.moves[0])"


def run(seed: int, folder: Path) -> None:
    with rig.chromium() as browser:
        usual = _rerun_steps(browser, seed)
        began = time.perf_counter()
        with rig.app() as address:
            _start_up(browser, address, began)
            _player(browser, address, seed, folder / "input.txt", usual)
            _other_pages(browser, address, seed, folder / "input.txt")


def _rerun_steps(browser: Browser, seed: int) -> list[float]:
    port, found = rig.free_port(), []
    script = str(rig.ROOT / "benchmarks" / "baselines" / "rerun.py")
    command = [sys.executable, "-m", "streamlit", "run", script, f"--server.port={port}", "--server.headless=true"]
    with rig.listening(command, port):
        for size in SIZES:
            with rig.tab(browser) as page:
                page.goto(f"http://127.0.0.1:{port}/?size={size}&seed={seed}")
                page.frame_locator("iframe").locator("canvas").wait_for()
                page.wait_for_timeout(1000)
                found.append(median(page.evaluate(_RERUN) for _ in range(REPEATS)) / 1000)
    return found


def _start_up(browser: Browser, address: str, began: float) -> None:
    table("Starting", "From the command until", "Time")
    row("the server listens", time.perf_counter() - began)
    with rig.tab(browser) as page:
        _visit(page, f"{address}/game")
        row("the first picture, in a browser with an empty cache", time.perf_counter() - began)


def _visit(page: Page, address: str, ready: str = "player") -> None:
    page.goto(address)
    rig.until(page, ready)


def _player(browser: Browser, address: str, seed: int, file: Path, usual: list[float]) -> None:
    times: dict[str, list[float]] = {}
    rates: list[float | None] = []
    for size in SIZES:
        with rig.tab(browser) as page:
            _visit(page, f"{address}/game")
            took = partial(_median, page)
            file.write_text(JUDGES["game"].generate("acyclic", size, seed, 1).text())
            found = {"upload to picture": _upload(page, file, f"player.scene.names.length == {size}")}
            found |= {"step": took(_STEP), "scrub": took(_SCRUB)}
            rates.append(page.locator(".moonstep").evaluate(_FRAMES))
            page.keyboard.press("End")
            found["proof"] = took(_PROOF)
            page.keyboard.press("Escape")
            page.get_by_role("button", name="Try the game").click()
            found["engine reply"] = took("player.mode.playOn([player.scene.edges[0].from], 0)")
            page.get_by_text("Edit", exact=True).click()
            page.get_by_role("button", name="Tidy").wait_for()
            found["edit"] = median(rig.timed_edit(page) for _ in range(REPEATS))
        for feature, value in found.items():
            times.setdefault(feature, []).append(value)
    table("The player, and how many times faster than a rerun step", "Nodes", *(f"{size:,}" for size in SIZES))
    row("one step of the rerun design", *usual)
    for feature, ours in times.items():
        row(feature, *(f"{duration(one)} ({ratio(step, one)})" for one, step in zip(ours, usual, strict=True)))
    row("frames a second, in motion", *(f"{rate:.0f}" if rate else "no motion" for rate in rates))


def _median(page: Page, action: str) -> float:
    return median(rig.timed(page, action) for _ in range(REPEATS))


def _upload(page: Page, file: Path, shown: str) -> float:
    page.wait_for_timeout(500)
    rig.upload(page, file)
    return seconds(partial(rig.until, page, shown), 1)


def _other_pages(browser: Browser, address: str, seed: int, file: Path) -> None:
    table("The other pages", "What", "Time")
    with rig.tab(browser) as page:
        _visit(page, f"{address}/game")
        for path in (
            "",
            "learn?chapter=be-the-queue",
            "game",
            "werewolf",
            "house-rules",
            f"practice?code=game-3-{seed}",
            "clinic",
            "play?game=tic-tac-toe",
        ):
            row(f"load `/{path.partition('?')[0]}`", seconds(partial(_visit, page, f"{address}/{path}"), 1))
        row("engine reply, tic-tac-toe", _median(page, _REPLY))
    for name, size in (("game", 100_000), ("werewolf", 100_000), ("game", 1_000_000)):
        with rig.tab(browser) as page:
            _visit(page, f"{address}/{name}")
            file.write_text(JUDGES[name].generate("random", size, seed, None).text())
            answered = _upload(page, file, "document.querySelector('.st-key-editor [data-testid=stDownloadButton]')")
            row(f"{name}, {size:,} nodes: upload to answers", answered)
            if size == 100_000:
                row("… and then to the explanation", seconds(partial(rig.until, page, "player?.cue.mode == 'walk'"), 1))
