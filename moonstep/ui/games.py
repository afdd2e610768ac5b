"""The Games page: classic games on their own boards."""

import streamlit as st

from moonstep.ui import widgets
from moonstep.ui.host import Page, hand_over
from moonstep.ui.widgets import binding, paragraph, text
from moonstep.workspace.commands import Choose
from moonstep.workspace.games import Games
from solvers.classics import say
from solvers.classics.menu import CLASSICS, words_of


def games_page() -> None:
    page = Page("play", Games)
    page.wait_for_tab()
    work, board = page.work, page.work.board()
    name, *words = words_of(work.state.asked)
    name, words = (name, words) if name in CLASSICS else (board.name, words_of(work.state.game)[1:])
    entry, misere = CLASSICS[name], "misere" in words
    numbers = " ".join(word for word in words if word != "misere") or " ".join(map(str, entry.numbers))

    def choose(*words: str) -> None:
        page.order(Choose({"game": " ".join(words)}))

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        widgets.choice(text("classic"), {game: text(say(f"title_{game}")) for game in CLASSICS}, name, choose, 200)
        about = text(say(f"numbers_{name}")) if entry.numbers else ""
        if entry.numbers:
            bound = binding("numbers", numbers, lambda typed: choose(name, typed, "misere" * misere))
            st.text_input(about, numbers, label_visibility="collapsed", width=140, **bound)
        if entry.misere:
            st.toggle(
                text("misere"), misere, **binding("misere", misere, lambda on: choose(name, numbers, "misere" * on))
            )
        paragraph(about, "quiet")
        if board.can_be_drawn and not work.notice and st.button(text("watch")):
            hand_over(work.document())
    with st.container(key="notice"):
        if work.notice:
            widgets.fault(work.notice)
    page.player(board.scene, work.cue())
    paragraph(text(say(f"rules_{board.name}")))
    page.warn_if_unkept()
