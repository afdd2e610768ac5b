"""The Play page: classic games on their own boards."""

from functools import partial

import streamlit as st

from moonstep.document import catalogue
from moonstep.document.saved import Document
from moonstep.ui import frame
from moonstep.ui.frame import binding, text
from moonstep.ui.screen import Screen
from moonstep.workspace import jobs
from solvers.classics import say
from solvers.classics.menu import CLASSICS, named_in
from solvers.core import InputError
from solvers.typed import plain


def play_page() -> None:
    screen, state = frame.remembered("screen play", lambda: Screen("play")), st.session_state
    if "example" in st.query_params or ("game" in st.query_params and "chosen game" not in state):
        example = catalogue.examples().get(st.query_params.pop("example", ""))
        state["chosen game"] = (named_in(example.input) if example else st.query_params.get("game")) or "nim"
    name, *words = frame.remembered("chosen game", lambda: "nim").split() or ["nim"]
    name = name if name in CLASSICS else "nim"
    entry, misere = CLASSICS[name], "misere" in words
    numbers = " ".join(word for word in words if word != "misere") or " ".join(map(str, entry.numbers))

    def choose(numbers: str, misere: bool = misere) -> None:
        state["chosen game"] = f"{name} {plain(numbers)} {'misere' * misere}"

    busy = st.container(key="busy")
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        titles = {game: text(say(f"title_{game}")) for game in CLASSICS}
        frame.choice(text("classic"), titles, name, partial(state.__setitem__, "chosen game"), 200)
        if entry.numbers:
            label = text(say(f"numbers_{name}"))
            st.text_input(
                label, numbers, label_visibility="collapsed", width=140, **binding("numbers", numbers, choose)
            )
        if entry.misere:
            st.toggle(text("misere"), misere, **binding("misere", misere, partial(choose, numbers)))
        frame.paragraph(text(say(f"numbers_{name}")) if entry.numbers else "", "quiet")
        watch = st.empty()
    game = " ".join([name, *words])
    frame.keep_in_address("game", game)
    with st.container():
        try:
            with busy, st.spinner(text("working")):
                scene, drawable = jobs.board(game, frame.lang())
        except InputError as error:
            frame.fault(error)
            game, drawable = state.get("good game", name), False
            scene = jobs.board(game, frame.lang())[0]
    if drawable and watch.button(text("watch")):
        frame.hand_over(Document(puzzle="game", input=f"classic: {game}\n", title=titles[name]))
    if state.get("good game") != game:
        state["good game"] = game
        screen.open(mode="duel")
    screen.show(scene)
    frame.paragraph(text(say(f"rules_{name}")))
