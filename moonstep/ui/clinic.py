"""The Clinic page. It compares outputs, and runs nobody's code."""

import streamlit as st

from moonstep.clinic import gallery, parting
from moonstep.scene.scenes import as_json, lesson
from moonstep.ui import result, shell, widgets
from moonstep.ui.host import Page, offer_retry
from moonstep.ui.widgets import text
from moonstep.workspace.clinic import PATIENTS, Clinic
from moonstep.workspace.commands import Choose
from solvers.core import InputError


def clinic_page() -> None:
    page = Page("clinic", Clinic)
    page.wait_for_tab()
    work = page.work

    def choose(name: str) -> None:
        page.order(Choose({"puzzle": name}))

    if work.exhibit:
        _stepped(page, work.exhibit)
        return
    with st.container(horizontal=True, key="pasted", gap="xsmall"):
        with st.container(width=200, gap="xsmall"):
            titles = {name: shell.title(name) for name in PATIENTS}
            widgets.choice(text("puzzle"), titles, work.puzzle.name, choose, visibility="visible")
            st.button(text("compare"), type="primary", width="stretch")  # leaving a box is what sends its text
        for label, (name, pasted) in zip(("your_input", "your_output"), work.boxes().items(), strict=True):
            page.field(name, text(f"{label}_sample" if work.is_sample(name) else label), pasted, "code")
    with st.container():
        if isinstance(work.finding, InputError):
            widgets.fault(work.finding)
            offer_retry(page, work.finding)
        else:
            widgets.paragraph(text(work.finding), "lead")
        if work.notice:
            widgets.fault(work.notice)
        page.warn_if_unkept()
    with st.container():
        if work.workspace:
            result.show(page, work.workspace, work.cue())
    widgets.paragraph(text("clinic_command", puzzle=work.puzzle.name))
    _gallery(page)


def _stepped(page: Page[Clinic], exhibit: gallery.Exhibit) -> None:
    puzzle = page.work.puzzle
    names = {mistake: text(puzzle.say(f"mistake_{mistake}")) for mistake in gallery.exhibits(puzzle.name)}
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button(text("back_to_output"), on_click=page.order, args=[Choose({})])
        widgets.choice(
            text("known_mistakes"), names, exhibit.mistake, lambda name: page.order(Choose({"mistake": name})), 320
        )
    name = f"{puzzle.name} {exhibit.mistake}"
    advice = lesson(text(puzzle.say(f"advice_{exhibit.mistake}")), widgets.lang())
    page.player(as_json(parting.scene(exhibit, widgets.lang())), {"serial": name, "sheet": name, "lesson": advice})


def _gallery(page: Page[Clinic]) -> None:
    puzzle = page.work.puzzle
    st.header(text("known_mistakes"), anchor=False)
    with st.container(key="gallery"):
        for exhibit in gallery.exhibits(puzzle.name).values():
            with st.container(border=True, gap="xsmall"):
                st.subheader(text(puzzle.say(f"mistake_{exhibit.mistake}")), anchor=False)
                widgets.paragraph(text(puzzle.say(f"advice_{exhibit.mistake}")))
                sides = zip(("its_answer", "right_answer"), gallery.pictures(exhibit, widgets.lang()), strict=True)
                for column, (side, (picture, answer)) in zip(st.columns(2), sides, strict=True):
                    with column:
                        widgets.image(picture, text(side, answer=answer))
                        widgets.paragraph(text(side, answer=answer))
                widgets.paragraph(text("exhibit_input", input=" / ".join(exhibit.contest.text().splitlines())), "quiet")
                chosen = Choose({"mistake": exhibit.mistake})
                st.button(text("step_through"), key=f"step {exhibit.mistake}", on_click=page.order, args=[chosen])
