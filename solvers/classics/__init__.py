"""Classic games. Each is a small file of rules, which explore.py turns into a token game."""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
