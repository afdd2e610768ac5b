"""What surrounds every page: its language, its style, and ways to show text that keep it text."""

import base64
import re
from collections.abc import Callable, Mapping
from functools import partial
from html import escape
from pathlib import Path
from typing import Any, Literal, NoReturn, cast

import streamlit as st

from moonstep.document.saved import Document
from moonstep.ui import say
from solvers.core import InputError
from solvers.puzzle import Puzzle
from solvers.registry import PUZZLES
from solvers.words import LANGUAGES, Phrase

FOLDER = Path(__file__).parent
KEYS_IN_TURN = 32  # Streamlit keeps every widget that a session has ever had, so keys are used again
_LANGUAGE_NAMES = {"en": "EN", "zh": "中文"}


def begin() -> None:
    state, asked = st.session_state, st.query_params.get("lang", "")[:2].lower()
    browsers = "zh" if (st.context.locale or "").lower().startswith("zh") else "en"
    if "lang" not in state:
        state.lang = asked if asked in LANGUAGES else browsers
    if asked or state.lang != browsers:
        keep_in_address("lang", state.lang)
    st.set_page_config(page_icon=str(FOLDER / "moon.svg"), layout="wide")
    st.logo(str(FOLDER / "logo.svg"))
    st.html(FOLDER / "style.css")
    st.segmented_control(
        text("language"),
        LANGUAGES,
        format_func=_LANGUAGE_NAMES.__getitem__,
        key="lang",
        required=True,
        label_visibility="collapsed",
    )


def keep_in_address(name: str, value: str | None) -> None:
    if value is None:
        st.query_params.pop(name, None)
    elif st.query_params.get(name) != value:
        st.query_params[name] = value


def lang() -> str:
    return str(st.session_state.get("lang") or "en")


def text(key: str | Phrase, /, **args: object) -> str:
    return (say(key, **args) if isinstance(key, str) else key).render(lang())


def script(page: str) -> str:
    return f"pages/{page.replace('-', '_')}.py"


def title(page: str) -> str:
    return text(PUZZLES[page].say("title") if page in PUZZLES else f"page_{page}")


def remembered[Value](key: str, make: Callable[[], Value]) -> Value:
    """What this user's session keeps under a key."""
    if key not in st.session_state:
        st.session_state[key] = make()
    return cast("Value", st.session_state[key])


def binding[Value](name: str, value: Value, choose: Callable[[Value], object], offer: object = None) -> dict[str, Any]:
    """The key and the callback for a widget that shows a value from our own state, out of those on `offer`.

    A browser that has yet to hear of a new value sends the old one back, and Streamlit takes that for a change.
    So a new value makes a new widget, and the old widget's callback knows its own value when it sees it.
    """
    state = st.session_state
    turn, offered = state.get(f"binding {name}", (0, None))
    if offered != offer or state.get(f"{name} {turn}") != value:
        turn = (turn + 1) % KEYS_IN_TURN
    state[f"binding {name}"], key = (turn, offer), f"{name} {turn}"

    def changed() -> None:
        if state[key] != value:
            choose(state[key])

    return {"key": key, "on_change": changed}


def choice[Value](
    label: str,
    names: Mapping[Value, str],
    value: Value,
    choose: Callable[[Value], object],
    width: int | Literal["stretch"] = "stretch",
    visibility: Literal["visible", "collapsed"] = "collapsed",
) -> None:
    """A list to choose from. Streamlit knows an option by its text, so other texts make another widget."""
    bound = binding(f"choice {label}", value, choose, list(names.values()))
    index = list(names).index(value)
    st.selectbox(label, names, index, names.__getitem__, label_visibility=visibility, width=width, **bound)


def setting[Value](key: str, label: str, names: Mapping[Value, str]) -> Value:
    """A choice that the session remembers, and that does nothing by itself."""
    value = next((value for value in names if value == st.session_state.get(key)), next(iter(names)))
    choice(label, names, value, partial(st.session_state.__setitem__, key), visibility="visible")
    return value


def hand_over(document: Document) -> NoReturn:
    """Go to the page of a document's puzzle, and open it there."""
    st.session_state.arriving = document
    st.switch_page(script(document.puzzle))


def paragraph(words: str, style: str = "plain") -> None:
    """Streamlit's own text elements read Markdown, which a user's names may look like."""
    role = ' role="alert"' if style == "fault" else ""
    st.html(f'<p class="moonstep-{style}"{role}>{escape(words)}</p>')


def fault(error: InputError) -> None:
    paragraph(error.render(lang()), "fault")


def rules(puzzle: Puzzle) -> None:
    with st.popover(text("rules"), type="tertiary"):
        for rule in text(puzzle.say("rules")).splitlines():
            paragraph(rule)
        paragraph(text("keys"), "quiet")


def literal(words: str) -> str:
    """For a label, which only takes Markdown. The joiner keeps :name: from becoming an icon."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(words.split())).replace(":", ":\u2060")


def image(svg: str, description: str = "") -> None:
    source = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
    st.html(f'<img class="moonstep-picture" alt="{escape(description)}" src="{source}">')
