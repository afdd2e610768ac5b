"""What a user does in a tab, and what they see there."""

import re

from playwright.sync_api import expect

from benchmarks import rig
from moonstep.scene.theme import LIGHT, STYLES

_PIXEL = """({ player: { scene, picture } }, name) => {
  const { x, y } = picture.placeOf(scene.names.indexOf(name));
  const at = picture.network.canvasToDOM({ x: x - 14, y: y - 18 });
  const context = picture.element.querySelector("canvas").getContext("2d");
  const [r, g, b] = context.getImageData(at.x * devicePixelRatio, at.y * devicePixelRatio, 1, 1).data;
  return "#" + [r, g, b].map((channel) => channel.toString(16).padStart(2, "0")).join("");
}"""
_HEARD = """() => {
  const host = document.querySelector("[data-testid=stBidiComponentIsolated]")?.shadowRoot?.querySelector(".moonstep");
  const server = host?.player.server;
  return !server || !server.connection.events.length && server.data.acknowledged >= server.connection.lastId;
}"""


class Tab:
    def __init__(self, page):
        self.page = page
        self.sentence, self.side = page.locator(".moonstep .sentence"), page.locator(".moonstep .side")
        self.text = page.locator(".st-key-editor textarea").first

    def says(self, words):
        expect(self.sentence).to_contain_text(words)

    def shows(self, words):
        expect(self.page.get_by_text(words).first).to_be_visible()

    def has_states(self, states):
        """By the canvas's own pixels. None is a node that has faded."""
        fills = {state: style.fill or LIGHT["panel"] for state, style in STYLES.items()}
        seen = {node: self.page.locator(".moonstep").evaluate(_PIXEL, node) for node in states}
        assert {node: fill if fill in fills.values() else None for node, fill in seen.items()} == {
            node: fills.get(state) for node, state in states.items()
        }

    def camera(self):
        return self.page.locator(".moonstep").evaluate(
            "({ player: { picture } }) => [...Object.values(picture.camera.position), picture.camera.scale]"
            ".map((number) => +number.toFixed(3))"
        )

    def send(self, **event):
        self.page.locator(".moonstep").evaluate("({ player }, event) => player.send(event)", event)

    def places(self):
        return self.page.locator(".moonstep").evaluate(
            "({ player }) => Object.fromEntries(player.scene.nodes.map((n) => [n.label, [n.x, n.y]]))"
        )

    def settle(self):
        """Wait until the server has heard and done everything, and the picture has been fitted to any new size."""
        self.page.wait_for_function(_HEARD)
        expect(self.page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def button(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def menu(self, key):
        self.page.locator(f".st-key-{key} button").first.click()

    def click(self, *nodes):
        for node in nodes:
            self.page.mouse.click(*rig.place_of(self.page, node))

    def drag(self, tail, head):
        rig.drag(self.page, rig.place_of(self.page, tail), rig.place_of(self.page, head))

    def choose(self, label, option):
        self.settle()  # a list whose options change is made anew, and closes
        self.page.get_by_role("combobox", name=label).click()
        self.page.get_by_role("option", name=re.compile(f"^{re.escape(option)}")).first.click()

    def edit(self):
        self.page.get_by_text("Edit", exact=True).click()
        expect(self.page.get_by_role("button", name="Tidy")).to_be_visible()
        self.settle()

    def type(self, text):
        self.text.fill(text)
        self.text.blur()

    def upload(self, file, data):
        file.write_bytes(data)
        rig.upload(self.page, file)

    def download(self, name):
        with self.page.expect_download() as coming:
            self.button(name)
        return coming.value.path().read_bytes()
