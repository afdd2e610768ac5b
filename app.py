"""Navigation. Start it with `moonstep`, or with `streamlit run app.py`."""

import streamlit as st

from moonstep import server
from moonstep.ui import frame
from solvers.registry import PUZZLES


def main() -> None:
    frame.begin()
    names = ("home", *PUZZLES, "play", "practice", "clinic")
    pages = [
        st.Page(frame.script(name), title=frame.title(name), url_path=name, default=name == "home") for name in names
    ]
    st.navigation(pages, position="top").run()


app = st.App(main, routes=server.ROUTES, middleware=server.MIDDLEWARE, lifespan=server.lifespan)
