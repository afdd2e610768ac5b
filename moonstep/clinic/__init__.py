"""Testing someone's program: finding a wrong answer, shrinking it and naming the mistake."""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
