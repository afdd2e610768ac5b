"""The parts of a page that run in the browser, as Streamlit components. Each is a module in player/host/."""

import json
from base64 import b64encode
from collections.abc import Callable
from typing import Any, NoReturn

import streamlit as st

from moonstep import server
from moonstep.course.schema import Article
from moonstep.course.templates import style
from moonstep.document.saved import Document
from moonstep.export.stills import as_address
from moonstep.player.modules import early_script, sources
from moonstep.scene.schema import Cue
from moonstep.server import player_folder
from moonstep.ui import shell
from moonstep.ui.waiting import Waiting
from moonstep.ui.widgets import lang, paragraph, remembered, speak, text
from moonstep.worker import Unfinished
from moonstep.workspace import hosted, jobs
from moonstep.workspace.channel import Channel
from moonstep.workspace.commands import Command, Open, Retry
from moonstep.workspace.pool import Waiter
from moonstep.workspace.work import Work, token
from solvers.core import InputError
from solvers.registry import PUZZLES

# The modules are fetched once, and not sent again with every run. They are beside the page that was first loaded.
_START = """const beside = (address) => new URL(address, performance.getEntriesByType("navigation")[0].name).href;
export default function (component) {
  import(beside("ADDRESS")).then((module) => module.default(component));
}"""
# All at once, and not each only when another is seen to import it.
_PRELOAD = """for (const href of ADDRESSES.map(beside)) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
}"""


def _component(module: str, key: str, data: object, isolated: bool = False, **options: Any) -> None:
    start = _START.replace("ADDRESS", f"{player_folder()}/host/{module}.js")
    if module == "connection":  # the first on every page
        addresses = [f"{player_folder()}/{name}" for name in sources() if name not in ("early.js", "standalone.js")]
        start += early_script() + _PRELOAD.replace("ADDRESSES", json.dumps(addresses))
    st.components.v2.component(module, js=start, isolate_styles=isolated)(key=key, data=data, **options)


class Page[Kind: Work]:
    """A page's work, brought up to date with all that the user has done. `paths` are the addresses that show it."""

    def __init__(self, name: str, make: Callable[[str], Kind], paths: list[str] | None = None) -> None:
        self.name = name
        waiter = remembered("waiter", lambda: Waiter(server.pool()))
        waiter.watcher, waiter.is_hurried = Waiting(), Waiting.was_stopped()
        jobs.WAITER.set(waiter)
        server.note_session()
        self.channel = remembered(f"channel {name}", lambda: Channel(make(lang())))
        self.work = self.channel.work
        self._catch_up()
        status = self.channel.status()
        status["address"] = status["address"] | shell.language_in_address()
        data = hosted.Connection(page=name, paths=paths or [name], status=status)
        with st.container(key="connection"):
            _component("connection", f"connection {name}", data, on_message_change=lambda: None)

    def _catch_up(self) -> None:
        state, channel = st.session_state, self.channel
        if arriving := state.pop(f"arriving {self.name}", None):
            channel.order(Open(arriving))
        message = (state.get(f"connection {self.name}") or {}).get("message")
        # After a restart, Streamlit sends the address as it was when it last wrote it.
        if message and message["session"] == channel.session and not state.get("greeted"):
            state.greeted, before = True, lang()
            speak(message.get("lang"))
            if lang() != before:
                st.rerun()
        if self.work.lang != lang():
            self.work.translate(lang())
        channel.receive(message)
        if leaving := self.work.leaving:
            self.work.leaving = None
            hand_over(leaving)

    def wait_for_tab(self) -> None:
        """Nothing is shown until the tab has handed back its work, so that nothing can be done to the wrong puzzle."""
        if not self.channel.resumed:
            st.stop()

    def order(self, command: Command) -> None:
        self.channel.order(command)

    def player(self, scene: str | None, cue: Cue, follow_step: bool = False) -> None:
        """With `follow_step`, the player says whenever it leaves the step that the server knows."""
        channel = self.channel
        data = hosted.Player(
            page=self.name,
            acknowledged=channel.acknowledged,
            scene=scene,
            cue=cue,
            step=channel.step,
            follow_step=follow_step,
        )
        _component("player", f"player {self.name}", data, isolated=True)

    def article(self, article: Article) -> None:
        data = hosted.HostedArticle(
            page=self.name, acknowledged=self.channel.acknowledged, article=article, style=style()
        )
        _component("article", f"article {self.name}", data, isolated=True)

    def field(self, name: str, label: str, value: str, kind: hosted.FieldKind, placeholder: str = "") -> None:
        """A box whose text goes with the player's events, in order, and is never replaced under the user's hands."""
        data = hosted.Field(
            page=self.name,
            acknowledged=self.channel.acknowledged,
            name=name,
            label=label,
            value=value,
            kind=kind,
            placeholder=placeholder,
        )
        _component("field", f"field {self.name} {name}", data)

    def link(self, address: str, qr_code: str | None, caption: str) -> None:
        words = {key: text(key) for key in ("link", "copy", "copied", "working", "qr_code")} | {"qr_caption": caption}
        data = hosted.Link(
            page=self.name,
            acknowledged=self.channel.acknowledged,
            address=address,
            qr_code=qr_code and as_address(qr_code),
            words=words,
        )
        _component("link", f"link {self.name}", data)

    def warn_if_unkept(self) -> None:
        if not (self.work.is_kept_whole and self.channel.storage_works):
            paragraph(text("no_storage" if self.work.is_kept_whole else "too_large_to_keep"), "warning")


def offer_retry(page: Page[Any], error: InputError) -> None:
    if isinstance(error, Unfinished):
        st.button(text("try_again"), on_click=page.order, args=[Retry()], key=f"retry {id(error)}")


def download_button(label: str, make: Callable[[], tuple[str, bytes]]) -> None:
    """Streamlit's own starts at the press, before the server has heard what was typed. `make` names the file too."""
    if st.button(label, type="primary"):
        try:
            name, data = make()
            file = hosted.Download(serial=token(), name=name, base64=b64encode(data).decode())
            _component("download", "download", file, width="content")
        except InputError as error:
            paragraph(error.render(lang()), "fault")


def hand_over(document: Document) -> NoReturn:
    """Go to the page of a document's puzzle, and open it there."""
    family = PUZZLES[document.puzzle].family
    st.session_state[f"arriving {family}"] = document
    st.switch_page(shell.script(family))
