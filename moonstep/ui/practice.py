"""The Practice page: endless puzzles, three ways to work on one, and worksheets."""

from functools import partial
from random import randrange

import streamlit as st

from moonstep.practice.exercise import LEVELS, SEEDS, Exercise
from moonstep.practice.worksheet import MOST_STUDENTS
from moonstep.ui import shell, widgets
from moonstep.ui.host import Page, download_button
from moonstep.ui.widgets import binding, text
from moonstep.workspace import jobs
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
        st.button(text("another"), on_click=another)
        st.space("stretch")
        bound = binding("code", work.state.asked, partial(choose, "code"))
        st.text_input(text("code"), work.state.asked, label_visibility="collapsed", width=190, **bound)
        _hand_out(exercise)
    with st.container(key="notice"):
        if work.notice:
            widgets.fault(work.notice)
    page.player(*work.scene_and_cue())
    with st.container(horizontal=True, horizontal_alignment="right", key="foot"):
        page.warn_if_unkept()
        widgets.rules(PUZZLES[exercise.puzzle])


def _hand_out(exercise: Exercise) -> None:
    # It is filled while closed too, so that it keeps its files.
    with st.popover(text("worksheets"), key="worksheets"), st.container(width=320):
        widgets.paragraph(text("worksheets_about"), "quiet")
        students = st.number_input(text("students"), 1, MOST_STUDENTS, 30, key="students", persist_state="session")
        files = st.file_uploader(text("own_puzzles"), accept_multiple_files=True, key="own puzzles")
        first_seed = widgets.remembered("first seed", partial(randrange, SEEDS))
        seed = st.number_input(
            text("seed"), 0, 2**32 - 1, first_seed, key="sheet seed", disabled=bool(files), persist_state="session"
        )
        own = {file.name: file.getvalue() for file in files}
        download_button(text("download_sheets"), partial(jobs.handout, exercise, own, students, seed, widgets.lang()))
