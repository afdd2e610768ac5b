"""A download for a file that depends on boxes which the user may still be typing in.

Streamlit's own button starts at the press, before the server has heard what was typed.
"""

import secrets
from collections.abc import Callable

import streamlit as st

_SAVE = """const saved = new Set();
export default function ({ data: { serial, name, text } }) {
  if (saved.has(serial)) return;
  saved.add(serial);
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}"""


def download_button(label: str, name: str, make: Callable[[], str]) -> None:
    if st.button(label, type="primary"):
        data = {"serial": secrets.token_hex(4), "name": name, "text": make()}
        st.components.v2.component("download", js=_SAVE)(data=data, width="content")
