"""What a page shows while a long job runs: how far it has come, and Stop."""

import streamlit as st

from moonstep.ui.widgets import text
from moonstep.worker import Share


class Waiting:
    """Each call into Streamlit lets it break off the run, when the user does something else or closes the tab."""

    def __init__(self) -> None:
        self._place = st.container(key="busy").empty()
        self._shown = 0  # jobs, in this run
        self._bar: st.delta_generator.DeltaGenerator | None = None
        self._share: Share | None = None

    @staticmethod
    def was_stopped() -> bool:
        return bool(st.session_state.pop("stopped", False))

    def waiting(self, share: Share | None) -> None:
        st.session_state.get("stopped")
        if self._bar and share == self._share:
            return
        if not self._bar:
            self._shown += 1
            with self._place.container(horizontal=True, vertical_alignment="center", key=f"waiting-{self._shown}"):
                self._bar = st.container(width=200).empty()
                st.button(
                    text("stop"), key=f"stop {self._shown}", on_click=st.session_state.update, args=[{"stopped": True}]
                )
        self._share = share
        if share:
            self._bar.progress(share.done / share.total, text("working"))
        else:
            self._bar.markdown(text("working"))

    def done(self) -> None:
        if self._bar:
            self._bar = None
            self._place.empty()
