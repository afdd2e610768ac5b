"""The Games page: classic games on their own boards."""

import streamlit as st

from moonstep.ui import widgets
from moonstep.ui.host import Page, hand_over
from moonstep.ui.widgets import binding, paragraph, text
from moonstep.workspace.commands import Choose
from moonstep.workspace.games import Games
from solvers.classics import say
from solvers.classics.menu import CLASSICS, parts_of


def games_page() -> None:
    page = Page("play", Games)
    page.wait_for_tab()
    work, board = page.work, page.work.board()
    name, numbers, misere = parts_of(work.state.asked if parts_of(work.state.asked)[0] in CLASSICS else work.state.game)
    entry = CLASSICS[name]
    numbers = numbers or entry.usual

    def choose(*words: str) -> None:
        page.order(Choose({"game": " ".join(words)}))

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        widgets.choice(text("classic"), {game: text(say(f"title_{game}")) for game in CLASSICS}, name, choose, 200)
        about = text(say(f"numbers_{name}")) if entry.usual else ""
        if entry.usual:
            bound = binding("numbers", numbers, lambda typed: choose(name, typed, "misere" * misere))
            st.text_input(about, numbers, label_visibility="collapsed", width=380 if entry.read else 140, **bound)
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
    with st.container():
        if board.verdict and not work.notice:
            paragraph(text(board.verdict))
    page.player(board.scene, work.cue())
    paragraph(text(say(f"rules_{board.name}")))
    page.warn_if_unkept()
