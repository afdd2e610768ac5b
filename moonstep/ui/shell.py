"""What surrounds every page: its language, its style and the way to other pages."""

from pathlib import Path

import streamlit as st

from moonstep.folders import LOGO
from moonstep.ui.widgets import binding, fault, lang, speak, text
from moonstep.worker import Unfinished
from solvers.registry import PUZZLES
from solvers.words import LANGUAGE_NAMES, LANGUAGES

FOLDER = Path(__file__).parent


def begin() -> None:
    if "lang" not in st.session_state:
        speak(_browsers_language())
        speak(st.query_params.get("lang"))
    st.set_page_config(page_icon=str(FOLDER / "moon.svg"), layout="wide")
    st.logo(str(LOGO))
    st.html(FOLDER / "style.css")
    with st.container(key="lang-switch"):
        st.segmented_control(
            text("language"),
            LANGUAGES,
            default=lang(),
            format_func=LANGUAGE_NAMES.__getitem__,
            required=True,
            label_visibility="collapsed",
            **binding("language", lang(), speak),
        )


def run(page: st.Page) -> None:
    try:
        page.run()
    except Unfinished as stopped:  # a job that the page cannot be drawn without
        fault(stopped)
        st.button(text("try_again"))


def _browsers_language() -> str:
    return "zh" if (st.context.locale or "").lower().startswith("zh") else "en"


def language_in_address() -> dict[str, str]:
    asked = "lang" in st.query_params or lang() != _browsers_language()
    return {"lang": lang()} if asked else {}


def script(page: str) -> str:
    return f"pages/{page.replace('-', '_')}.py"


def title(page: str) -> str:
    return text(PUZZLES[page].say("title") if page in PUZZLES else f"page_{page}")
