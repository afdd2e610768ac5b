"""The Practice page: endless puzzles, three ways to work on one, and worksheets."""

from functools import partial

import streamlit as st

from moonstep.practice.exercise import LEVELS, Exercise
from moonstep.practice.worksheet import MOST_STUDENTS, worksheets
from moonstep.ui import shell, widgets
from moonstep.ui.host import Page, download_button
from moonstep.ui.widgets import binding, text
from moonstep.workspace.commands import Choose
from moonstep.workspace.practice import TASKS, Practice, any_code
from solvers.registry import PUZZLES


def practice_page() -> None:
    page = Page("practice", Practice)
    page.wait_for_tab()
    work, exercise = page.work, page.work.exercise

    def choose(part: str, value: str) -> None:
        page.order(Choose({part: value}))

    def another(puzzle: str = exercise.puzzle, level: int = exercise.level) -> None:
        choose("code", any_code(puzzle, level))

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        titles = {name: shell.title(name) for name, puzzle in PUZZLES.items() if puzzle.exercises}
        widgets.choice(text("puzzle"), titles, exercise.puzzle, another, 150)
        levels = {level: text(f"level_{level}") for level in LEVELS}
        widgets.choice(text("level"), levels, exercise.level, partial(another, exercise.puzzle), 120)
        for task in TASKS:
            chosen = task == work.state.task
            st.button(
                text(f"task_{task}"), on_click=choose, args=["task", task], type="primary" if chosen else "secondary"
            )
        st.button(text("another"), on_click=another, type="tertiary")
        st.space("stretch")
        bound = binding("code", work.state.asked, partial(choose, "code"))
        st.text_input(text("code"), work.state.asked, label_visibility="collapsed", width=190, **bound)
        _hand_out(exercise)
    with st.container():
        if work.notice:
            widgets.fault(work.notice)
    page.player(*work.scene_and_cue())
    with st.container(horizontal=True, horizontal_alignment="right", key="foot"):
        page.warn_if_unkept()
        widgets.rules(PUZZLES[exercise.puzzle])


def _hand_out(exercise: Exercise) -> None:
    menu = st.popover(text("worksheets"), key="worksheets", on_change="rerun")
    if not menu.open:
        return
    with menu, st.container(width=320):
        widgets.paragraph(text("worksheets_about"), "quiet")
        students = st.number_input(text("students"), 1, MOST_STUDENTS, 30)
        seed = st.number_input(text("seed"), 0, 2**32 - 1, exercise.seed)
        buttons, bar = st.container(horizontal=True), st.empty()

        def made(part: int) -> str:
            wanted = exercise.puzzle, exercise.level, students, seed, widgets.lang()
            if st.session_state.get("sheets", [None])[0] != wanted:  # the sheets and their key are made together
                st.session_state.sheets = wanted, worksheets(*wanted, lambda done, total: bar.progress(done / total))
                bar.empty()
            return str(st.session_state.sheets[1][part])

        with buttons:
            for index, part in enumerate(("sheets", "key")):
                download_button(text(f"download_{part}"), f"{exercise.puzzle}-{seed}-{part}.html", partial(made, index))
