"""One user's work on each page, changed only by commands. It knows no Streamlit."""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
