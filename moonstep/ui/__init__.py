"""The Streamlit side: each page's widgets, and what pages share."""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
