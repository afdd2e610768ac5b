"""A puzzle's page."""

from functools import partial

import streamlit as st

from moonstep.document import catalogue, link
from moonstep.document.saved import in_language
from moonstep.ui import frame, sources, takeaway
from moonstep.ui.desk import Desk
from moonstep.ui.frame import binding, text
from solvers.core import InputError
from solvers.registry import PUZZLES

LONGEST_LIST = 2000  # of queries or cases


def puzzle_page(name: str, opening: str) -> None:
    desk = frame.remembered(f"desk {name}", lambda: Desk(PUZZLES[name], name, frame.lang()))
    busy = st.container(key="busy")
    with busy, st.spinner(text("working")):
        desk.work(frame.lang())
        _arrive(desk, opening)
    for part in ("example", "p"):
        frame.keep_in_address(part, desk.now.origin[1] if desk.now.origin and desk.now.origin[0] == part else None)
    frame.keep_in_address("step", None)

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="toolbar"):
        sources.example_list(desk)
        _choices(desk)
        st.space("stretch")
        if desk.history.past and not (desk.editing and desk.picture):  # the canvas then has its own
            st.button(text("undo"), on_click=desk.order, args=[desk.undo])
        bound = binding(f"editing {name}", desk.editing, partial(setattr, desk, "editing"))
        st.toggle(text("edit"), desk.editing, **bound)
        sources.new_puzzle(desk)
        sources.upload(desk)
        takeaway.share(desk)
        takeaway.export(desk)
    with st.container(key="trouble"):
        sources.trouble(desk)
    workspace(desk, busy, desk.now.packed(desk.editing))
    assert desk.survey
    with st.container(horizontal=True, vertical_alignment="center", key="foot"):
        frame.paragraph(text(desk.survey.description), "quiet")
        if desk.picture and desk.survey.answers:
            fold = st.popover(text("all_answers"), key="all answers", on_change="rerun", type="tertiary")
            if fold.open:
                with fold, st.container(width=340):
                    _answers(desk)
        frame.rules(desk.puzzle)


def _address() -> tuple[str, str] | None:
    return next(((part, st.query_params[part]) for part in ("p", "example") if part in st.query_params), None)


def _arrive(desk: Desk, opening: str) -> None:
    """Open what the address or another page asks for, or else the opening example."""
    asked, step = None if desk.address_may_be_old else _address(), st.query_params.get("step", "")
    document, origin, error = st.session_state.pop("arriving", None), None, None
    if asked and asked != desk.now.origin and not document:
        try:
            document, origin = (link.unpack if asked[0] == "p" else catalogue.example)(asked[1]), asked
        except InputError as fault:
            error = fault
    try:
        if document:
            desk.asked_for = True
            desk.open(document, origin, int(step) if step.isascii() and step.isdigit() and len(step) < 9 else 0)
    except InputError as fault:
        error = fault
    if desk.survey is None:
        desk.fall_back(catalogue.shipped()[opening], ("example", opening))
        desk.asked_for |= bool(error)
    desk.error = error or desk.error


def _choices(desk: Desk) -> None:
    """Which query or case, and which start and target."""
    labels, problem = desk.survey.labels if desk.survey else [], desk.problem
    choose_case = partial(desk.order, desk.choose_case)
    if len(labels) > LONGEST_LIST:
        bound = binding(f"case {desk.puzzle.name}", desk.document.case, choose_case)
        st.number_input(
            text("case"), 1, len(labels), desk.document.case, label_visibility="collapsed", width=150, **bound
        )
    elif len(labels) > 1:
        frame.choice(text("case"), dict(enumerate(map(text, labels), 1)), desk.document.case, choose_case, 190)
    if problem and problem.nodes:
        for mark in desk.puzzle.notation.pins:
            label = text(desk.puzzle.say(f"mark_{mark}"))
            pins = {"": text("no_pin", pin=label)} | {node: f"{label} {node}" for node in problem.nodes}
            frame.choice(label, pins, problem.pin(mark) or "", partial(desk.order, desk.pin, mark), 140)


def workspace(desk: Desk, busy: st.delta_generator.DeltaGenerator, kept: str | None) -> None:
    """The player, with the text or a large input's answers beside it."""
    assert desk.survey
    with st.container(horizontal=True, key="workspace", gap="xsmall" if desk.editing or not desk.picture else None):
        with st.container(width=300 if desk.editing or not desk.picture else "content", key="editor", gap="xsmall"):
            if desk.editing:
                sources.editor(desk)
            elif not desk.picture:
                _answers(desk)
        with st.container(gap="xxsmall"):
            above = st.container(gap="xxsmall", key="large")
            if not desk.picture:
                with above:
                    _explain(desk, busy)
            scene = desk.picture.scene if desk.picture else desk.excerpt and desk.excerpt[1]
            desk.screen.show(
                scene,
                kept,
                mode="walk" if not desk.picture else "draw" if desk.editing else "watch",
                lesson=in_language(desk.document.lesson, desk.lang),
                can={"pin": True, "undo": bool(desk.history.past), "redo": bool(desk.history.future)},
            )


def _explain(desk: Desk, busy: st.delta_generator.DeltaGenerator) -> None:
    key = f"walk {desk.screen.page}"
    try:
        if desk.excerpt is None:
            with busy, st.spinner(text("explaining")):
                desk.walk(None)
    except InputError as error:
        frame.paragraph(text("not_explained", fault=error.phrase))
    if desk.excerpt:
        with st.container(horizontal=True, vertical_alignment="center"):
            frame.paragraph(text(desk.excerpt[0]))
            st.text_input(
                text("explain"),
                key=key,
                on_change=lambda: desk.order(desk.walk, st.session_state[key].strip() or None),
                placeholder=text("explain"),
                label_visibility="collapsed",
                width=200,
            )


def _answers(desk: Desk) -> None:
    assert desk.survey
    answers, key = desk.survey.answers, f"answers {desk.screen.page}"
    if not answers:
        frame.paragraph(text("too_large_to_draw"), "quiet")
        return

    def choose() -> None:
        for row in st.session_state[key].selection.rows:
            desk.order(desk.choose_case, row + 1)

    table = {text("case"): [text(label) for label in desk.survey.labels], text("answer"): answers}
    height = min(38 + 35 * len(answers), 480)
    st.dataframe(table, hide_index=True, height=height, key=key, on_select=choose, selection_mode="single-row")
    output = "".join(f"{answer}\n" for answer in answers)
    st.download_button(text("download_answers"), output, "answers.txt", on_click="ignore")
