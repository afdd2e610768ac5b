"""Debian's Firefox, over WebDriver BiDi. Playwright drives only its own build."""

import json
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count

from websockets.sync.client import connect

from benchmarks import rig

PROGRAM = shutil.which("firefox-esr") or shutil.which("firefox")
# With a proxy that is not there, the browser's own services reach nothing. Loopback is never proxied.
_PREFERENCES = {"network.proxy.type": 1, "network.proxy.http": "127.0.0.1", "network.proxy.ssl": "127.0.0.1"}
_FIND = """const find = (selector, text = "", within = document) =>
  [...within.querySelectorAll(selector)].find((element) => (element.ariaLabel || element.textContent).includes(text))
  ?? [...within.querySelectorAll("*")]
    .map((it) => it.shadowRoot && find(selector, text, it.shadowRoot)).find(Boolean);"""


class Firefox:
    def __init__(self, socket):
        self.socket, self.numbers = socket, count(1)
        self.ask("session.new", capabilities={})
        self.tab = self.ask("browsingContext.create", type="tab")["context"]
        self.ask("browsingContext.setViewport", context=self.tab, viewport={"width": 1280, "height": 720})

    def ask(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.numbers), "method": method, "params": params}))
        reply = json.loads(self.socket.recv(60))
        assert reply["type"] == "success", reply
        return reply["result"]

    def visit(self, address):
        self.ask("browsingContext.navigate", context=self.tab, url=address, wait="complete")

    def until(self, expression):
        """Its first value that is true. It may use `find(selector, text)`, which looks into shadow roots too."""
        script = f"(() => {{ {_FIND} return JSON.stringify(({expression}) || null) }})()"
        for _ in range(300):
            found = self.ask("script.evaluate", expression=script, target={"context": self.tab}, awaitPromise=False)
            if value := found["type"] == "success" and json.loads(found["result"]["value"]):
                return value
            time.sleep(0.1)
        raise AssertionError(f"never true: {expression}")

    def shows(self, selector, text):
        self.until(f"Boolean(find({selector!r}, {text!r}))")

    def click(self, selector, text=""):
        element = f"find({selector!r}, {text!r})"
        box = self.until(f"({element}.scrollIntoView({{ block: 'nearest' }}), {element}.getBoundingClientRect())")
        self.click_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def click_at(self, x, y):
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        self._act("pointer", [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}])

    def type(self, keys):
        self._act("key", [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")])

    def _act(self, device, actions):
        self.ask("input.performActions", context=self.tab, actions=[{"type": device, "id": device, "actions": actions}])


@contextmanager
def firefox(profile):
    port, nowhere = rig.free_port(), rig.free_port()
    preferences = _PREFERENCES | {"network.proxy.http_port": nowhere, "network.proxy.ssl_port": nowhere}
    (profile / "user.js").write_text("".join(f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in preferences.items()))
    command = [PROGRAM, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", str(port)]
    with rig.listening(command, port) as process:
        time.sleep(0.5)  # it listens a moment before it has its routes
        with connect(f"ws://127.0.0.1:{port}/session", max_size=None, proxy=None, open_timeout=60) as socket:
            yield (browser := Firefox(socket))
            browser.ask("browser.close")
        with suppress(subprocess.TimeoutExpired):
            process.wait(10)
