"""The token game (Luogu P6560): win, lose or draw on a directed graph with cycles."""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
