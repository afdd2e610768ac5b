"""The player as a Streamlit component: what it is told, and what it sends back."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from moonstep.scene.recording import Json
from moonstep.server import player_address

# The player's script is fetched once, and not sent again with every scene.
_START = """export default function (component) {
  import(location.origin + "ADDRESS").then(({ host }) => host(component));
}"""


@dataclass
class Screen:
    """player.js describes the cue, and host.js the rest."""

    page: str
    cue: Json = field(default_factory=dict)
    step: int = 0
    reply: Json | None = None
    acknowledged: int = 0
    session: str = field(default_factory=secrets.token_hex)  # a new one tells the browser to hand back its work

    def open(self, refit: bool = True, **cue: object) -> None:
        """Start the player afresh on the next scene."""
        serial = secrets.token_hex(4)
        self.cue = {"serial": serial, "sheet": serial if refit else self.cue.get("sheet"), **cue}
        self.reply = None

    def events(self) -> Iterator[tuple[str, Any]]:
        for event in (st.session_state.get(f"player {self.page}") or {}).get("events") or ():
            if event["session"] == self.session and event["id"] > self.acknowledged:
                self.acknowledged = event["id"]
                if event["type"] == "step":
                    self.step = int(event["detail"])
                else:
                    yield event["type"], event["detail"]

    def show(self, scene: str | None, work: str | None = None, **cue: object) -> None:
        start = _START.replace("ADDRESS", player_address())
        state = {name: getattr(self, name) for name in ("page", "step", "reply", "acknowledged", "session")}
        data = state | {"scene": scene, "cue": self.cue | cue, "work": work}
        st.components.v2.component("player", js=start)(
            key=f"player {self.page}", data=data, on_events_change=lambda: None
        )
