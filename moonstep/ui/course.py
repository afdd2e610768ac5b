"""The pages that are articles: Home and Learn."""

import streamlit as st

from moonstep.ui import widgets
from moonstep.ui.host import Page
from moonstep.ui.widgets import lang
from moonstep.workspace.learning import Learning, article
from moonstep.workspace.work import Work


def home_page() -> None:
    Page("home", Work, [""]).article(article(None, lang()))


def learn_page() -> None:
    page = Page("learn", Learning)
    page.wait_for_tab()
    with st.container():
        if page.work.notice:
            widgets.fault(page.work.notice)
    page.article(article(page.work.chapter, lang()))
