"""Seeded puzzles to practise on, and worksheets."""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
