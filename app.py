"""Navigation. Start it with `moonstep`, or with `streamlit run app.py`."""

import streamlit as st

from moonstep import server
from moonstep.ui import shell
from solvers.registry import PUZZLES


def main() -> None:
    shell.begin()
    names = ("home", "learn", *PUZZLES, "play", "practice", "clinic")
    shell.run(st.navigation([_page(name) for name in names], position="top"))


def _page(name: str) -> st.Page:
    """A puzzle that extends another is a switch on that one's page, and keeps only its address."""
    return st.Page(
        shell.script(name),
        title=shell.title(name),
        url_path=name,
        default=name == "home",
        visibility="hidden" if name in PUZZLES and PUZZLES[name].extends else "visible",
    )


app = st.App(main, routes=server.ROUTES, middleware=server.MIDDLEWARE, lifespan=server.lifespan)
