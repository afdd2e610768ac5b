"""Widgets that show our own state, and ways to show text that keep it text."""

from collections.abc import Callable, Mapping
from functools import partial
from html import escape
from typing import Any, Literal, cast

import streamlit as st

from moonstep.export.stills import as_address
from moonstep.ui import say
from solvers.core import InputError
from solvers.puzzle import Puzzle
from solvers.words import LANGUAGES, Phrase

KEYS_IN_TURN = 32  # Streamlit keeps every widget that a session has ever had, so keys are used again


def speak(asked: str | None) -> None:
    if (code := (asked or "")[:2].lower()) in LANGUAGES:
        st.session_state.lang = code


def lang() -> str:
    return str(st.session_state.get("lang") or "en")


def text(key: str | Phrase, /, **args: object) -> str:
    return (say(key, **args) if isinstance(key, str) else key).render(lang())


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


def paragraph(words: str, style: str = "plain") -> None:
    """Streamlit's own text elements read Markdown, which a user's names may look like."""
    role = ' role="alert"' if style in ("fault", "warning") else ""
    st.html(f'<p class="moonstep-{style}"{role}>{escape(words)}</p>')


def fault(error: InputError) -> None:
    paragraph(error.render(lang()), "fault")


def rules(puzzle: Puzzle) -> None:
    with st.popover(text("rules"), type="tertiary"):
        for rule in text(puzzle.say("rules")).splitlines():
            paragraph(rule)
        paragraph(text("keys"), "quiet")


def image(svg: str, description: str = "") -> None:
    st.html(f'<img class="moonstep-picture" alt="{escape(description)}" src="{as_address(svg)}">')
