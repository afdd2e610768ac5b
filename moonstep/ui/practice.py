"""The Practice page: endless puzzles, three ways to work on one, and worksheets."""

from dataclasses import dataclass, field
from functools import partial
from random import randrange

import streamlit as st

from moonstep.practice import say
from moonstep.practice.exercise import LEVELS, SEEDS, Exercise, from_code
from moonstep.practice.worksheet import MOST_STUDENTS, worksheets
from moonstep.scene.recording import Script
from moonstep.ui import frame
from moonstep.ui.download import download_button
from moonstep.ui.frame import binding, text
from moonstep.ui.screen import Screen
from moonstep.workspace import jobs
from solvers.core import Edge, InputError
from solvers.registry import PUZZLES
from solvers.story import Remark

TASKS = ("predict", "colour", "build")


@dataclass
class Practice:
    exercise: Exercise = field(default_factory=lambda: Exercise(next(iter(PUZZLES)), 1, randrange(SEEDS)))
    task: str = TASKS[0]
    attempt: Edge | None = None
    asked_code: str = ""
    error: InputError | None = None
    screen: Screen = field(default_factory=lambda: Screen("practice"))

    def begin(self, exercise: Exercise, task: str) -> None:
        self.exercise, self.task, self.attempt, self.error = exercise, task, None, None
        self.screen.open(mode=task)

    def begin_code(self, code: str, task: str) -> None:
        try:
            self.begin(from_code(code), task)
        except InputError as error:
            self.asked_code, self.error = code, error


def practice_page() -> None:
    practice = frame.remembered("practice", Practice)
    if not practice.screen.cue:
        task = st.query_params.get("task", "")
        practice.begin(practice.exercise, task if task in TASKS else TASKS[0])
        if "code" in st.query_params:
            practice.begin_code(st.query_params["code"], practice.task)
    exercise = practice.exercise
    frame.keep_in_address("code", exercise.code())
    frame.keep_in_address("task", practice.task)

    def another(puzzle: str = exercise.puzzle, level: int = exercise.level) -> None:
        practice.begin(Exercise(puzzle, level, randrange(SEEDS)), practice.task)

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        frame.choice(text("puzzle"), {name: frame.title(name) for name in PUZZLES}, exercise.puzzle, another, 150)
        levels = {level: text(f"level_{level}") for level in LEVELS}
        frame.choice(text("level"), levels, exercise.level, partial(another, exercise.puzzle), 120)
        for task in TASKS:
            chosen = task == practice.task
            st.button(
                text(f"task_{task}"),
                on_click=practice.begin,
                args=[exercise, task],
                type="primary" if chosen else "secondary",
            )
        st.button(text("another"), on_click=another, type="tertiary")
        st.space("stretch")
        code = practice.asked_code if practice.error else exercise.code()
        bound = binding("code", code, partial(practice.begin_code, task=practice.task))
        st.text_input(text("code"), code, label_visibility="collapsed", width=190, **bound)
        _hand_out(exercise)
    with st.container():
        if practice.error:
            frame.fault(practice.error)
    _show(practice)
    with st.container(horizontal=True, horizontal_alignment="right", key="foot"):
        frame.rules(PUZZLES[exercise.puzzle])


def _show(practice: Practice) -> None:
    exercise, lang = practice.exercise, frame.lang()
    puzzle, problem = PUZZLES[exercise.puzzle], exercise.problem()
    for kind, detail in practice.screen.events():
        if kind == "attempt":
            practice.attempt = detail and Edge(*detail)
            practice.screen.open(refit=False, mode="build")
    picture, news = jobs.picture(puzzle.name, problem, lang), None
    lesson = text(puzzle.say("task", goal=exercise.goal())) if practice.task == "build" else None
    if practice.attempt:
        right, changed = exercise.attempt(practice.attempt)
        sentence = say("built" if right else "not_allowed")
        if changed:
            problem = changed
            picture = jobs.picture(puzzle.name, problem, lang, picture.layout.positions, picture.layout)
            sentence = sentence if right else say("not_built", goal=puzzle.exercises.goal(problem, picture.solution))
        news = Script(puzzle, problem, lang).remark(Remark(sentence, edges=[practice.attempt]))
        lesson = text("goal_met", goal=exercise.goal()) if right else lesson
    practice.screen.show(picture.scene, lesson=lesson, news=news)


def _hand_out(exercise: Exercise) -> None:
    menu = st.popover(text("worksheets"), key="worksheets", on_change="rerun")
    if not menu.open:
        return
    with menu, st.container(width=320):
        frame.paragraph(text("worksheets_about"), "quiet")
        students = st.number_input(text("students"), 1, MOST_STUDENTS, 30)
        seed = st.number_input(text("seed"), 0, 2**32 - 1, exercise.seed)
        buttons, bar = st.container(horizontal=True), st.empty()

        def made(part: int) -> str:
            wanted = exercise.puzzle, exercise.level, students, seed, frame.lang()
            if st.session_state.get("sheets", [None])[0] != wanted:  # the sheets and their key are made together
                st.session_state.sheets = wanted, worksheets(*wanted, lambda done, total: bar.progress(done / total))
                bar.empty()
            return str(st.session_state.sheets[1][part])

        with buttons:
            for index, part in enumerate(("sheets", "key")):
                download_button(text(f"download_{part}"), f"{exercise.puzzle}-{seed}-{part}.html", partial(made, index))
