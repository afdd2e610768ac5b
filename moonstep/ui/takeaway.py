"""The ways to take a puzzle away: a link, a saved file or an export."""

import re
from urllib.parse import urlencode, urlsplit

import streamlit as st

from moonstep.addresses import homes, is_loopback
from moonstep.document import link
from moonstep.document.saved import Document, in_language
from moonstep.export.files import CONTEST, PICTURES
from moonstep.formats import say as formats_say
from moonstep.ui import widgets
from moonstep.ui.host import Page, download_button
from moonstep.ui.widgets import lang, paragraph, text
from moonstep.worker import Unfinished
from moonstep.workspace import jobs
from moonstep.workspace.commands import Adopt
from moonstep.workspace.workspace import Workspace
from solvers.core import InputError

_OFFERED = (*PICTURES, ".txt", CONTEST, ".csv", ".json", ".dot", ".graphml")


def is_open() -> bool:
    return any(st.session_state.get(menu) for menu in ("share", "export"))


def share(page: Page[Workspace]) -> None:
    menu, work, step = st.popover(text("share"), key="share", on_change="rerun"), page.work, page.channel.step
    if not menu.open:
        return
    with menu, st.container(width=420):
        page.field("title", text("title"), in_language(work.document.title, lang()), "line")
        page.field("lesson", text("lesson"), in_language(work.document.lesson, lang()), "prose")
        try:
            document = work.to_share()
            if document.input != work.document.input:
                paragraph(text("only_the_puzzle"), "quiet")
            with st.container(horizontal=True):
                download_button(
                    text("save"), lambda: (_file_name(document, ".toml"), jobs.run(Document.toml, document).encode())
                )
            _link(page, document, step)
        except InputError as error:
            widgets.fault(error)
        # Last, since typing takes it away, and a button that moves during a click misses it.
        if work.now.borrowed and work.now.borrowed.words and not work.now.is_its_example:
            st.button(text("adopt"), on_click=page.order, args=[Adopt()], type="tertiary")


def _link(page: Page[Workspace], document: Document, step: int) -> None:
    offered = homes(page.channel.home, st.get_option("server.address") or "0.0.0.0")
    names = {home: f"{urlsplit(home).hostname} ({adapter})" for home, adapter in offered.items()}
    home = widgets.setting("home address", text("address"), names) if len(names) > 1 else next(iter(names))
    address = link.address(home, document, step)
    # A short address makes a code that the back row can scan.
    example = page.work.address.get("example")
    short = example and f"{home}/{document.puzzle}?{urlencode({'example': example, 'step': step})}"
    is_private = is_loopback(urlsplit(home).hostname or "")
    page.link(address, qr_code := link.qr_code(short or address), text("qr_private") if is_private else home)
    paragraph(text("link_private" if is_private else "link_public", step=step), "quiet")
    if not qr_code:
        paragraph(text("too_long_for_qr"), "quiet")


def export(page: Page[Workspace]) -> None:
    menu = st.popover(text("export"), key="export", on_change="rerun")
    if not menu.open:
        if isinstance(st.session_state.pop("exported", [None])[-1], Unfinished):
            st.session_state.pop("format", None)  # or opening the menu would begin it again
        return
    with menu, st.container(width=340):
        try:
            _export(page.work.to_take_away(), bool(page.work.shown.solved), page.channel.step)
        except InputError as error:
            widgets.fault(error)


def _export(document: Document, drawn: bool, step: int) -> None:
    offered = {ending: text(f"export_{ending[1:]}") for ending in _OFFERED if drawn or ending not in PICTURES}
    ending = widgets.setting("format", text("format"), offered)
    with st.container():  # so that the button below has one place, whatever is said here
        this_step = ending in (".html", ".png", ".svg") and st.checkbox(text("this_step", step=step), key="this step")
        if ending == CONTEST and document.form != "contest":
            paragraph(text(formats_say("renumbered")), "quiet")
        if ending == ".txt" and "#" in document.input:
            paragraph(text("no_comments"), "quiet")
    place, wanted = st.empty(), (document, ending, step if this_step else None, lang())
    if st.session_state.get("exported", [None])[0] != wanted:
        place.button(text("download"), key="not yet", disabled=True)  # the last format's would stay meanwhile
        try:
            st.session_state.exported = wanted, jobs.exported(*wanted)
        except InputError as error:  # kept, so that what was stopped does not begin again
            st.session_state.exported = wanted, error
    if isinstance(made := st.session_state.exported[1], InputError):
        if isinstance(made, Unfinished):
            place.button(text("try_again"), key="export again", on_click=st.session_state.pop, args=["exported"])
        raise made
    place.download_button(text("download"), made, _file_name(document, ending), on_click="ignore", type="primary")


def _file_name(document: Document, ending: str) -> str:
    stem = re.sub(r"\W+", "-", in_language(document.title, lang()).lower()).strip("-")[:60]
    return (stem or document.puzzle) + ending
