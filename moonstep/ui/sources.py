"""The ways to bring a puzzle to its page: an example, typing, a file, chance or a blank canvas."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from random import randrange

import streamlit as st

from moonstep.document import catalogue
from moonstep.document.saved import Document, in_language
from moonstep.formats import say as files_say
from moonstep.ui import frame, say
from moonstep.ui.desk import Desk
from moonstep.ui.frame import binding, text
from moonstep.workspace import jobs
from solvers.core import InputError

LONGEST_SHOWN = 200_000  # characters in the text box
LARGEST_RANDOM = 100_000


def example_list(desk: Desk) -> None:
    examples = {name: found for name, found in catalogue.examples().items() if found.puzzle == desk.puzzle.name}
    titles = {name: in_language(document.title, desk.lang) for name, document in examples.items()}
    repeated = {title for title, count in Counter(titles.values()).items() if count > 1}
    titles = {name: f"{title} ({name})" if title in repeated else title for name, title in titles.items()}
    current = desk.now.origin[1] if desk.now.origin and desk.now.origin[1] in titles else ""
    if not current:
        own = in_language(desk.document.title, desk.lang)
        titles = {"": text("edited", title=own) if own in titles.values() else own or text("your_puzzle")} | titles

    def choose(name: str) -> None:
        if name:
            desk.order(desk.open, examples[name], ("example", name))

    frame.choice(text("example"), titles, current, choose, 300)


def editor(desk: Desk) -> None:
    fits = len(desk.now.text) <= LONGEST_SHOWN
    shown, hint = (desk.now.text, desk.puzzle.say("sample")) if fits else ("", say("too_long_to_show"))
    bound = binding(f"text {desk.puzzle.name}", shown, partial(desk.order, desk.type))
    st.text_area(text("text"), shown, placeholder=text(hint), **bound)
    st.button(text("apply"), type="primary")  # leaving the box is what sends the text


def trouble(desk: Desk) -> None:
    """What is wrong with the input, and the one click that may mend it."""
    if not (error := desk.error):
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        frame.fault(error)
        for form in error.forms:
            label = text("read_as", form=files_say(f"form_{form}"))
            st.button(label, on_click=desk.order, args=[desk.type, desk.now.text, form])
        if error.elsewhere and st.button(text("go_on_in", puzzle=frame.title(error.elsewhere)), type="primary"):
            frame.hand_over(Document(puzzle=error.elsewhere, input=desk.now.text))


def upload(desk: Desk) -> None:
    # A new key empties the widget, so that the server does not hold the file twice and the same one can come again.
    round_key = f"uploads {desk.puzzle.name}"
    key = f"upload {desk.puzzle.name} {frame.remembered(round_key, int)}"

    def take() -> None:
        if file := st.session_state[key]:
            desk.order(_open_upload, desk, file.getvalue(), file.name)
            st.session_state[round_key] += 1
            st.session_state["upload"] = False

    with st.popover(text("upload"), key="upload", on_change="rerun"):
        st.file_uploader(text("upload_what"), key=key, on_change=take, width=380)


def _open_upload(desk: Desk, data: bytes, name: str) -> None:
    document = jobs.opened(desk.puzzle.name, data, name)
    if not document.input.strip() and not document.title:
        raise InputError(files_say("empty"))
    desk.open(document if document.title else document.changed(title=name))


def new_puzzle(desk: Desk) -> None:
    puzzle = desk.puzzle

    def begin(action: Callable[..., None], *args: object) -> None:
        st.session_state["new"] = False
        desk.order(action, *args)

    def blank() -> None:
        desk.editing = True
        desk.open(Document(puzzle=puzzle.name))

    def random(shape: str) -> None:
        size, seed = st.session_state["size"], st.session_state["seed"]
        seed = randrange(1_000_000) if seed is None else seed
        title = text("random_title", shape=puzzle.say(f"shape_{shape}"), size=size, seed=str(seed))
        desk.open(
            Document(puzzle=puzzle.name, title=title, input=puzzle.judge.generate(shape, size, seed, None).text())
        )

    menu = st.popover(text("new"), key="new", on_change="rerun")
    if not menu.open:
        return
    with menu:
        st.button(text("blank"), on_click=begin, args=[blank], width="stretch")
        shapes = {shape: text(puzzle.say(f"shape_{shape}")) for shape in puzzle.judge.shapes}
        shape = frame.setting("shape", text("shape"), shapes)
        st.number_input(text("size"), 2, LARGEST_RANDOM, 12, key="size", persist_state="session")
        st.number_input(text("seed"), 0, 2**32 - 1, None, key="seed", placeholder=text("any"), persist_state="session")
        st.button(text("random"), on_click=begin, args=[random, shape], type="primary", width="stretch")
