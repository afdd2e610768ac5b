"""What a page shows while a long job runs: how far it has come, and Stop."""

import time

import streamlit as st

from moonstep.ui.widgets import text
from moonstep.worker import Share

REDRAWN_EVERY = 1  # seconds, since each costs the browser a rendering of the page


def _let_streamlit_interrupt() -> None:
    """Reading its state raises, if the user has done something else or closed the tab."""
    st.session_state.get("stopped")


class Waiting:
    def __init__(self) -> None:
        self._place = st.container(key="busy").empty()
        self._shown = 0  # jobs, in this run
        self._bar: st.delta_generator.DeltaGenerator | None = None
        self._next_drawn = 0.0

    @staticmethod
    def was_stopped() -> bool:
        return bool(st.session_state.pop("stopped", False))

    def waiting(self, share: Share | None) -> None:
        _let_streamlit_interrupt()
        if self._bar and (share is None or time.monotonic() < self._next_drawn):
            return
        if not self._bar:
            self._shown += 1
            with self._place.container(horizontal=True, vertical_alignment="center", key=f"waiting-{self._shown}"):
                self._bar = st.container(width=200).empty()
                st.button(
                    text("stop"), key=f"stop {self._shown}", on_click=st.session_state.update, args=[{"stopped": True}]
                )
        self._next_drawn = time.monotonic() + REDRAWN_EVERY
        if share:
            self._bar.progress(share.done / share.total, text("working"))
        else:
            self._bar.markdown(text("working"))

    def done(self) -> None:
        if self._bar:
            self._bar = None
            self._place.empty()
