"""The home page: what this is, and the examples as picture cards."""

from collections.abc import Mapping

import streamlit as st

from moonstep.document import catalogue
from moonstep.document.saved import Document, in_language
from moonstep.ui import shell, widgets
from moonstep.ui.host import Page
from moonstep.ui.widgets import text
from moonstep.workspace import jobs
from moonstep.workspace.work import Work
from solvers.classics.menu import named_in
from solvers.registry import PUZZLES


def home_page() -> None:
    Page("home", Work, [""])
    widgets.paragraph(text("about"), "lead")
    own, faults = catalogue.own()
    _cards("own", text("own_examples"), own)
    for name, error in faults.items():
        widgets.paragraph(f"{name}: {error.render(widgets.lang())}", "fault")
    for page in (*PUZZLES, "play"):
        examples = {
            name: found for name, found in catalogue.shipped().items() if _page(found) == page and name not in own
        }
        _cards(page, text("classics") if page == "play" else shell.title(page), examples)


def _page(document: Document) -> str:
    return "play" if named_in(document.input) else document.puzzle


def _cards(section: str, heading: str, examples: Mapping[str, Document]) -> None:
    if not examples:
        return
    st.header(heading, anchor=False)
    with st.container(key=f"cards-{section}"):
        for number, (name, document) in enumerate(examples.items()):
            with st.container(border=True, key=f"card-{section}-{number}", gap="xsmall"):
                if picture := jobs.thumbnail(document):
                    widgets.image(picture)
                label = widgets.literal(in_language(document.title, widgets.lang()))
                page = _page(document)
                st.page_link(
                    shell.script(PUZZLES[page].family if page in PUZZLES else page),
                    label=label,
                    query_params={"example": name, "step": "0"},
                )
                widgets.paragraph(in_language(document.lesson, widgets.lang()), "card")
