"""The Clinic page. It compares outputs, and runs nobody's code."""

import streamlit as st

from moonstep.clinic import gallery, say
from moonstep.clinic.compare import compare, output_lines
from moonstep.clinic.trials import clinic_of, mistakes_of, variants_that_print
from moonstep.document.saved import Document
from moonstep.ui import frame
from moonstep.ui.desk import Desk
from moonstep.ui.frame import text
from moonstep.ui.puzzle import workspace
from moonstep.workspace import jobs
from solvers.core import InputError
from solvers.puzzle import Puzzle
from solvers.registry import PUZZLES
from solvers.words import Phrase

LONGEST_DIAGNOSED = 300  # characters of input


def clinic_page() -> None:
    busy = st.container(key="busy")
    with st.container(horizontal=True, key="pasted", gap="xsmall"):
        with st.container(width=200, gap="xsmall"):
            titles = {name: frame.title(name) for name, puzzle in PUZZLES.items() if puzzle.clinic}
            name = frame.setting("patient", text("puzzle"), titles)
            st.button(text("compare"), type="primary", width="stretch")  # leaving a box is what sends its text
        puzzle = PUZZLES[name]
        first = gallery.exhibits(name)[0]
        pasted = [
            st.text_area(text(part), sample, height=116, key=f"{part} {name}", persist_state="session")
            for part, sample in (("your_input", first.contest.text()), ("your_output", first.output))
        ]
    desk = frame.remembered(f"desk clinic {name}", lambda: Desk(puzzle, f"clinic {name}", frame.lang()))
    with st.container():
        try:
            with busy, st.spinner(text("working")):
                finding = _examine(desk, *pasted)
                desk.work(frame.lang())
            frame.paragraph(text(finding), "lead")
        except InputError as error:
            frame.fault(error)
    if desk.survey:
        with st.container(key="patient-picture"):
            workspace(desk, busy, kept=None)
    frame.paragraph(text("clinic_command", puzzle=name))
    _gallery(puzzle)


def _examine(desk: Desk, source: str, output: str) -> Phrase:
    """Compare the output with the right one, and put the first wrong answer on the desk."""
    key = f"examined {desk.puzzle.name}"
    if st.session_state.get(key, [None])[0] != (source, output):
        document = Document(puzzle=desk.puzzle.name, input=source, form="contest")
        survey = jobs.survey(document)
        difference = compare(survey.answers, output)
        document = document.changed(case=difference.case + 1 if difference else 1)
        problem = jobs.survey(document).problem
        desk.open(document, step=-1, why=desk.puzzle.subject(problem, desk.puzzle.solve(problem)) if problem else None)
        finding = difference.describe(survey.labels) if difference else say("all_right", count=len(survey.answers))
        if difference and problem and len(source) <= LONGEST_DIAGNOSED:
            known = clinic_of(desk.puzzle).mistakes
            alike = variants_that_print(desk.puzzle, known, document.reading().contest, output_lines(output))
            names = [desk.puzzle.say(f"mistake_{mistake}") for mistake in mistakes_of(alike)]
            finding = say("as_below", finding=finding, names=names) if names else finding
        st.session_state[key] = (source, output), finding
    found: Phrase = st.session_state[key][1]
    return found


def _gallery(puzzle: Puzzle) -> None:
    st.header(text("known_mistakes"), anchor=False)
    with st.container(key="gallery"):
        for exhibit in gallery.exhibits(puzzle.name):
            with st.container(border=True, gap="xsmall"):
                st.subheader(text(puzzle.say(f"mistake_{exhibit.mistake}")), anchor=False)
                frame.paragraph(text(puzzle.say(f"advice_{exhibit.mistake}")))
                sides = zip(("its_answer", "right_answer"), gallery.pictures(exhibit, frame.lang()), strict=True)
                for column, (side, (picture, answer)) in zip(st.columns(2), sides, strict=True):
                    with column:
                        frame.image(picture, text(side, answer=answer))
                        frame.paragraph(text(side, answer=answer))
                frame.paragraph(text("exhibit_input", input=" / ".join(exhibit.contest.text().splitlines())), "quiet")
