"""The player as a Streamlit component: what it is told, and what it sends back."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from moonstep.picture.script import Json
from moonstep.server import player_address


@dataclass
class Screen:
    """player.js describes the cue, and host.js the rest."""

    page: str
    cue: Json = field(default_factory=dict)
    step: int = 0
    reply: Json | None = None
    acknowledged: int = 0
    unseen: bool = True  # the browser may hold work from before a reload

    def open(self, refit: bool = True, **cue: object) -> None:
        """Start the player afresh on the next scene."""
        serial = secrets.token_hex(4)
        self.cue = {"serial": serial, "sheet": serial if refit else self.cue.get("sheet"), **cue}
        self.reply = None

    def events(self) -> Iterator[tuple[str, Any]]:
        for event in (st.session_state.get(f"player {self.page}") or {}).get("events") or ():
            if event["id"] > self.acknowledged:
                self.acknowledged, self.unseen = event["id"], False
                if event["type"] == "step":
                    self.step = int(event["detail"])
                else:
                    yield event["type"], event["detail"]

    def show(self, scene: str | None, work: str | None = None, **cue: object) -> None:
        # The script is fetched once, and not sent again with every scene.
        start = (
            f'export default (component) => void import("{player_address()}").then(({{ host }}) => host(component));'
        )
        state = {name: getattr(self, name) for name in ("page", "step", "reply", "acknowledged", "unseen")}
        data = state | {"scene": scene, "cue": self.cue | cue, "work": work}
        st.components.v2.component("player", js=start)(
            key=f"player {self.page}", data=data, on_events_change=lambda: None
        )
