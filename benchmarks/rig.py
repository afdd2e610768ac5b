"""A real server and a real Chromium, for the benchmarks and the browser tests."""

import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

MOONSTEP = [sys.executable, "-m", "moonstep"]
ROOT = Path(__file__).parents[1]
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_PLACE = """({ player: { scene, picture } }, name) => {
  const { x, y } = picture.network.canvasToDOM(picture.placeOf(scene.names.indexOf(name)));
  const { left, top } = picture.element.getBoundingClientRect();
  return [left + x, top + y];
}"""
# Reading a pixel and a size makes the browser finish drawing and layout, without the wait for the next frame.
_TIMED = """async (root) => {
  const { player } = root;
  await new Promise((done) => setTimeout(done, 30));
  const began = performance.now();
  ACTION;
  root.querySelector("canvas")?.getContext("2d").getImageData(0, 0, 1, 1);
  return root.offsetHeight && performance.now() - began;
}"""
_EDIT = """const { scene } = player, any = () => Math.floor(Math.random() * scene.nodes.length);
  let from, to;
  do [from, to] = [any(), any()]; while (scene.edges.some((edge) => edge.from === from && edge.to === to));
  player.mode.drag(from, to, {});
  while (player.scene.edges.length === scene.edges.length) {
    if (performance.now() - began > 30_000) throw new Error("The edit was lost.");
    await new Promise((done) => setTimeout(done, 2));
  }"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def listening(command: Sequence[str], port: int, folder: Path = ROOT) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        try:
            while not _is_open(port):
                if process.poll() is not None:
                    raise RuntimeError(f"{command} ended with status {process.returncode}")
                time.sleep(0.02)
            yield process
        finally:
            process.kill()


def _is_open(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def app(*options: str, port: int | None = None) -> Iterator[str]:
    port = port or free_port()
    with listening([*MOONSTEP, "--port", str(port), "--no-browser", *options], port):
        yield f"http://127.0.0.1:{port}"


@contextmanager
def chromium() -> Iterator[Browser]:
    """The one on PATH, or else Playwright's own."""
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=_QUIET)


def tab(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.set_default_timeout(60_000)
    return page


def timed(page: Page, action: str) -> float:
    """The seconds until a line of JavaScript, which may use `root` and `player`, has been drawn."""
    return float(page.locator(".moonstep").evaluate(_TIMED.replace("ACTION", action))) / 1000


def timed_edit(page: Page) -> float:
    """The seconds from drawing a new edge until its solution is shown."""
    return timed(page, _EDIT)


def place_of(page: Page, node: str) -> tuple[float, float]:
    x, y = page.locator(".moonstep").evaluate(_PLACE, node)
    return x, y


def drag(page: Page, start: tuple[float, float], end: tuple[float, float]) -> None:
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()


def until(page: Page, condition: str) -> None:
    """Wait for a line of JavaScript, which may use `player`. Playwright's own waits look only now and then."""
    root = "document.querySelector('[data-testid=stBidiComponentIsolated]')?.shadowRoot?.querySelector('.moonstep')"
    page.wait_for_function(f"() => ((player) => {condition})({root}?.player)", polling=10)


def upload(page: Page, file: Path) -> None:
    page.locator(".st-key-upload button").first.click()
    page.locator("input[type=file]").set_input_files(file)
