"""Building the static site, and its first figure over a slow line."""

import gzip
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from benchmarks import rig
from benchmarks.timing import output, row, seconds, table

LINE = {"offline": False, "latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
SLOWER = 4  # the processor


class _Compressing(SimpleHTTPRequestHandler):
    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        data = gzip.compress(path.read_bytes(), 6)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, format: str, *args: object) -> None:
        pass


def run(seed: int, folder: Path) -> None:
    table("The static site", "What", "Measured")
    row("building it", seconds(partial(output, [*rig.MOONSTEP, "site", "-o", folder]), 1))
    row("its size", f"{sum(path.stat().st_size for path in folder.rglob('*')) / 1e6:.1f} MB")
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Compressing, directory=str(folder)))
    threading.Thread(target=host.serve_forever, daemon=True).start()
    with host, rig.chromium() as browser:
        for name in ("index.html", "zh/learn-can-you-win.html", "learn-write-the-game.html", "example-village.html"):
            with rig.tab(browser) as page:
                devtools = page.context.new_cdp_session(page)
                devtools.send("Network.emulateNetworkConditions", LINE)
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})

                def load(address: str = f"http://127.0.0.1:{host.server_port}/{name}") -> None:
                    page.goto(address, wait_until="commit")
                    page.wait_for_selector(".moonstep .footer button")

                row(f"the first figure of `{name}`", seconds(load, 1))
        host.shutdown()
