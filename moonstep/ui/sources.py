"""The ways to bring a puzzle to its page: the list, typing, a file, chance or a blank canvas."""

from collections import Counter
from random import randrange

import streamlit as st

from moonstep.document import catalogue
from moonstep.document.saved import Document, in_language
from moonstep.formats import say as formats_say
from moonstep.ui import shell, widgets
from moonstep.ui.host import Page, offer_retry
from moonstep.ui.widgets import lang, text
from moonstep.workspace.commands import Choose, ChoosePuzzle, Command, Open, OpenFile, OpenRandom, ReadAs
from moonstep.workspace.history import Version
from moonstep.workspace.workspace import Workspace
from solvers.registry import PUZZLES

LONGEST_SHOWN = 200_000  # characters in the text box
LARGEST_RANDOM = 100_000

type Address = tuple[str, str]


def puzzle_list(page: Page[Workspace]) -> None:
    """The user's own puzzles, and then the examples."""
    work = page.work
    own = (*reversed(work.history.drafts.values()), work.now)
    titles = {_address(one): _title(one) for one in own if "example" not in one.address}
    for name, document in catalogue.examples().items():
        puzzle, title = PUZZLES[document.puzzle], in_language(document.title, lang())
        if puzzle.family == page.name:
            titles["example", name] = (
                text("under_rules", rules=shell.title(puzzle.name), title=title) if puzzle.extends else title
            )
    titles.setdefault(_address(work.now), _title(work.now))  # a teacher's file may have gone
    seen = Counter[str]()
    for key, title in reversed(titles.items()):  # the oldest keeps its plain title
        seen[title] += 1
        titles[key] = f"{title} ({seen[title]})" if seen[title] > 1 else title
    widgets.choice(text("example"), titles, _address(work.now), lambda key: page.order(Choose(dict([key]))), 270)


def _address(version: Version) -> Address:
    return next(iter(version.address.items()))


def _title(version: Version) -> str:
    if own := in_language(version.document.title, lang()):
        return own
    if not version.borrowed:
        return text("your_puzzle")
    example = in_language(version.borrowed.example, lang())
    return example if version.origin else text("edited" if version.is_its_example else "made_from", title=example)


def editor(page: Page[Workspace]) -> None:
    work = page.work
    typed = work.now.document.input
    fits = len(typed) <= LONGEST_SHOWN
    hint = text(work.puzzle.say("sample")) if fits else text("too_long_to_show")
    page.field("text", text("text"), typed if fits else "", "code", hint)
    with st.container(gap="xsmall", key="trouble"):
        _trouble(page)
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.button(text("apply"), type="primary")  # leaving the box is what sends the text
        widgets.paragraph(text("kept_in_tab") if work.is_kept_whole else "", "quiet")


def _trouble(page: Page[Workspace]) -> None:
    """What is wrong with the text, and the one click that may mend it."""
    if not (error := page.work.shown.error):
        return
    widgets.fault(error)
    offer_retry(page, error)
    for form, gives in error.forms.items():
        st.button(text("read_as", form=formats_say(f"form_{form}")), on_click=page.order, args=[ReadAs(form)])
        widgets.paragraph(text(gives), "quiet")
    if error.elsewhere:
        label = text("go_on_in", puzzle=shell.title(error.elsewhere))
        st.button(label, on_click=page.order, args=[ChoosePuzzle(error.elsewhere)])


def upload(page: Page[Workspace]) -> None:
    # A new key empties the widget, so that the server does not hold the file twice and the same one can come again.
    round_key = f"uploads {page.name}"
    key = f"upload {page.name} {widgets.remembered(round_key, int)}"

    def take() -> None:
        if file := st.session_state[key]:
            page.order(OpenFile(file.getvalue(), file.name))
            st.session_state[round_key] += 1
            st.session_state["upload"] = False

    with st.popover(text("upload"), key="upload", on_change="rerun"):
        st.file_uploader(text("upload_what"), key=key, on_change=take, width=380)


def new_puzzle(page: Page[Workspace]) -> None:
    puzzle, state = page.work.puzzle, st.session_state

    def begin(command: Command) -> None:
        state["new"] = False
        page.order(command)

    def random(shape: str) -> None:
        begin(OpenRandom(shape, state["size"], randrange(1_000_000) if state["seed"] is None else state["seed"]))

    menu = st.popover(text("new"), key="new", on_change="rerun")
    if not menu.open:
        return
    with menu:
        st.button(text("blank"), on_click=begin, args=[Open(Document(puzzle=puzzle.name))], width="stretch")
        if puzzle.judge:
            shapes = {shape: text(puzzle.say(f"shape_{shape}")) for shape in puzzle.judge.shapes}
            shape = widgets.setting("shape", text("shape"), shapes)
            st.number_input(text("size"), 2, LARGEST_RANDOM, 12, key="size", persist_state="session")
            seed = text("seed")
            st.number_input(seed, 0, 2**32 - 1, None, key="seed", placeholder=text("any"), persist_state="session")
            st.button(text("random"), on_click=random, args=[shape], type="primary", width="stretch")
