"""What a user keeps: the saved puzzle, its link, the examples, and edits to its text."""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
