"""From bytes to a problem and back: graph formats, saved puzzles, share links and the examples."""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
