"""A puzzle's page."""

from itertools import accumulate

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from moonstep.scene.events import Pin, Redo, Undo
from moonstep.ui import result, shell, sources, takeaway, widgets
from moonstep.ui.host import Page, offer_retry
from moonstep.ui.widgets import binding, text
from moonstep.workspace.commands import ChooseCase, ChoosePuzzle, Convert, Dismiss, SetEditing
from moonstep.workspace.workspace import Workspace
from solvers.registry import family

LONGEST_LIST = 2000  # of queries or cases
NAMES_ROOM = 100  # characters


def puzzle_page(name: str) -> None:
    page = Page(name, lambda lang: Workspace(name, lang), [puzzle.name for puzzle in family(name)])
    page.wait_for_tab()
    work = page.work
    toolbar = st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="toolbar")
    with st.container(key="notice"):
        _notice(page)
    editor = (lambda: sources.editor(page)) if work.editing or work.shown.error else None
    if not work.shown.solved:  # the tools are not to wait for a long explanation
        _tools(page, toolbar)
    result.show(page, work, work.cue(), editor, follow_step=takeaway.is_open())
    if work.shown.solved:  # but the browser is to show an edit before it redraws them
        _tools(page, toolbar)
    with st.container(horizontal=True, vertical_alignment="center", key="foot"):
        widgets.paragraph("" if work.shown.error else _what_was_read(work), "quiet")
        page.warn_if_unkept()
        if work.shown.solved and work.shown.survey.answers:
            fold = st.popover(text("all_answers"), key="all answers", on_change="rerun", type="tertiary")
            if fold.open:
                with fold, st.container(width=340):
                    result.answers(page, work)
        widgets.rules(work.puzzle)


def _tools(page: Page[Workspace], toolbar: DeltaGenerator) -> None:
    editing = page.work.editing
    with toolbar:
        sources.puzzle_list(page)
        _rules_switch(page)
        _case(page)
        _pins(page)
        st.space("stretch")
        _undo(page)
        bound = binding(f"editing {page.name}", editing, lambda on: page.order(SetEditing(on)))
        st.toggle(text("edit"), editing, **bound)
        sources.new_puzzle(page)
        sources.upload(page)
        takeaway.share(page)
        takeaway.export(page)


def _what_was_read(work: Workspace) -> str:
    """With the names, since a stray one is the surest sign that the text was misunderstood."""
    description, nodes = work.shown.survey.description, work.problem.nodes if work.problem else ()
    if not nodes or work.shown.survey.labels:
        return text(description)
    fitting = sum(length <= NAMES_ROOM for length in accumulate(len(node) + 3 for node in nodes))
    names = " · ".join([*nodes[:fitting], *["…"] * (fitting < len(nodes))])
    return text("with_names", description=description, names=names)


def _rules_switch(page: Page[Workspace]) -> None:
    plain, *others = (puzzle.name for puzzle in family(page.name))
    for other in others:

        def switch(on: bool, other: str = other) -> None:
            page.order(ChoosePuzzle(other if on else plain))

        on = page.work.puzzle.name == other
        st.toggle(shell.title(other), on, **binding(f"rules {other}", on, switch))


def _case(page: Page[Workspace]) -> None:
    labels, case = page.work.shown.survey.labels, page.work.now.drawn.case

    def choose(case: int) -> None:
        page.order(ChooseCase(case))

    if len(labels) > LONGEST_LIST:
        bound = binding(f"case {page.name}", case, choose)
        st.number_input(text("case"), 1, len(labels), case, label_visibility="collapsed", width=150, **bound)
    elif len(labels) > 1:
        widgets.choice(text("case"), dict(enumerate(map(text, labels), 1)), case, choose, 170)


def _pins(page: Page[Workspace]) -> None:
    """From a list of the nodes or, where there are too many, by name."""
    work = page.work
    pins = work.shown.survey.written_pins | work.now.drawn.pins
    for mark in work.puzzle.notation.pins:
        label, node = text(work.puzzle.say(f"mark_{mark}")), pins.get(mark, "")

        def choose(node: str, mark: str = mark) -> None:
            page.order(Pin(mark, (node if work.problem else node.strip()) or None))

        if work.problem is None:
            st.markdown(label, width="content")
            st.text_input(label, node, label_visibility="collapsed", width=90, **binding(f"pin {mark}", node, choose))
        elif work.problem.nodes:
            names = {"": text("no_pin", pin=label)} | {name: f"{label} {name}" for name in work.problem.nodes}
            widgets.choice(label, names, node, choose, 130)


def _undo(page: Page[Workspace]) -> None:
    work = page.work
    if not (work.editing and work.shown.solved):  # the picture then has its own
        for word, versions, command in (("undo", work.history.past, Undo()), ("redo", work.history.future, Redo())):
            if versions:
                st.button(text(word), on_click=page.order, args=[command], type="tertiary", key=word)


def _notice(page: Page[Workspace]) -> None:
    work = page.work
    if not work.notice:
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        widgets.fault(work.notice)
        offer_retry(page, work.notice)
        if work.offer:
            st.button(text("convert"), on_click=page.order, args=[Convert()], type="primary")
        st.button(text("cancel" if work.offer else "dismiss"), on_click=page.order, args=[Dismiss()])
