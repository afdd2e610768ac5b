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


def place_of(page: Page, node: str) -> tuple[float, float]:
    x, y = page.locator(".moonstep").evaluate(_PLACE, node)
    return x, y


def drag(page: Page, start: tuple[float, float], end: tuple[float, float]) -> None:
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()


def upload(page: Page, name: str, data: bytes) -> None:
    page.locator(".st-key-upload button").first.click()
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
