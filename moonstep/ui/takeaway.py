"""The ways to take a puzzle away: a link, a saved file or an export."""

import re
from urllib.parse import urlsplit

import streamlit as st

from moonstep.document import link
from moonstep.document.saved import in_language
from moonstep.export.files import CONTEST, PICTURES
from moonstep.formats import say as files_say
from moonstep.server import local_address
from moonstep.ui import frame
from moonstep.ui.desk import Desk
from moonstep.ui.download import download_button
from moonstep.ui.frame import binding, text
from moonstep.workspace import jobs
from solvers.core import InputError

_OFFERED = (*PICTURES, ".txt", CONTEST, ".csv", ".json", ".dot", ".graphml")


def share(desk: Desk) -> None:
    menu = st.popover(text("share"), key="share", on_change="rerun")
    if not menu.open:
        return
    with menu, st.container(width=420):
        for field in ("title", "lesson"):
            _describe(desk, field)
        download_button(text("save"), _file_name(desk, ".toml"), desk.document.toml)
        try:
            origin, private = _origin()
            st.code(link.address(origin, desk.document, desk.screen.step), None)
            frame.paragraph(text("link_private" if private else "link_public", step=desk.screen.step), "quiet")
        except InputError as error:
            frame.paragraph(error.render(desk.lang))


def _describe(desk: Desk, field: str) -> None:
    old = getattr(desk.document, field)
    shown = in_language(old, desk.lang)

    def keep(typed: str) -> None:
        new = typed if isinstance(old, str) else old | {desk.lang: typed}
        desk.history.amend(document=desk.document.changed(**{field: new}), origin=None)

    st.text_input(text(field), shown, **binding(f"{field} {desk.puzzle.name}", shown, keep))


def _origin() -> tuple[str, bool]:
    """Where a link should point, and whether only this computer can open it."""
    page, listening = urlsplit(st.context.url or ""), st.get_option("server.address") or "0.0.0.0"
    here = r"localhost|127\..*|::1"
    if not re.fullmatch(here, page.hostname or ""):
        return f"{page.scheme}://{page.netloc}", False
    if not re.fullmatch(here, listening) and (address := local_address()):
        return f"{page.scheme}://{address}:{page.port or 80}", False
    return f"{page.scheme}://{page.netloc}", True


def export(desk: Desk) -> None:
    menu = st.popover(text("export"), key="export", on_change="rerun")
    if not menu.open:
        desk.exported = None
        return
    with menu, st.container(width=340):
        offered = {
            ending: text(f"export_{ending[1:]}") for ending in _OFFERED if desk.picture or ending not in PICTURES
        }
        ending = frame.setting("format", text("format"), offered)
        step = None
        if ending in (".png", ".svg") and st.checkbox(text("this_step", step=desk.screen.step)):
            step = desk.screen.step
        if ending == CONTEST and desk.document.form != "contest":
            frame.paragraph(text(files_say("renumbered")), "quiet")
        place = st.empty()
        wanted = (desk.document, ending, step, desk.lang)
        try:
            if not desk.exported or desk.exported[0] != wanted:
                place.progress(0, text("working"))
                made = jobs.exported(*wanted, lambda done, total: place.progress(done / total, text("working")))
                desk.exported = wanted, made
            place.download_button(
                text("download"), desk.exported[1], _file_name(desk, ending), on_click="ignore", type="primary"
            )
        except InputError as error:
            with place:
                frame.fault(error)


def _file_name(desk: Desk, ending: str) -> str:
    stem = re.sub(r"\W+", "-", in_language(desk.document.title, desk.lang).lower()).strip("-")[:60]
    return (stem or desk.puzzle.name) + ending
