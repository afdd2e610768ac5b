"""What comes of a workspace: the player, with the text or a large input's answers beside it."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from moonstep.scene.events import Walk
from moonstep.scene.schema import Cue
from moonstep.ui.host import Page, offer_retry
from moonstep.ui.widgets import paragraph, text
from moonstep.workspace.commands import ChooseCase
from moonstep.workspace.workspace import Workspace
from solvers.core import InputError


def show(
    page: Page[Any], work: Workspace, cue: Cue, editor: Callable[[], None] | None = None, follow_step: bool = False
) -> None:
    solved = work.shown.solved
    beside = bool(editor or not solved)
    with st.container(horizontal=True, key="workspace", gap="xsmall" if beside else None):
        side = st.container(width=300 if beside else "content", key="editor", gap="xsmall")
        main = st.container(gap="xxsmall")
    above = main.container(gap="xxsmall", key="large")
    if solved:
        with main:
            page.player(solved.scene, cue, follow_step)
    with side:
        if editor:
            editor()
        elif not solved:
            answers(page, work)
    if not solved:  # the answers are not to wait for their explanation
        with above:
            scene = _explain(page, work)
        with main:
            page.player(scene, cue, follow_step)


def _explain(page: Page[Any], work: Workspace) -> str | None:
    key = f"walk {page.name}"
    explanation = work.explanation()
    if isinstance(explanation, InputError):
        paragraph(text("not_explained", fault=explanation.phrase))
        offer_retry(page, explanation)
        return None
    answer, scene = explanation
    with st.container(horizontal=True, vertical_alignment="center"):
        paragraph(text(answer))
        st.text_input(
            text("explain"),
            key=key,
            on_change=lambda: page.order(Walk(st.session_state[key].strip() or None)),
            placeholder=text("explain"),
            label_visibility="collapsed",
            width=200,
        )
    return scene


def answers(page: Page[Any], work: Workspace) -> None:
    survey, key = work.shown.survey, f"answers {page.name}"
    if not survey.answers:
        paragraph(text("too_large_to_draw"), "quiet")
        return

    def choose() -> None:
        for row in st.session_state[key].selection.rows:
            page.order(ChooseCase(row + 1))

    table = {text("case"): [text(label) for label in survey.labels], text("answer"): survey.answers}
    height = min(38 + 35 * len(survey.answers), 480)
    st.dataframe(table, hide_index=True, height=height, key=key, on_select=choose, selection_mode="single-row")
    output = "".join(f"{answer}\n" for answer in survey.answers)
    st.download_button(text("download_answers"), output, "answers.txt", on_click="ignore")
