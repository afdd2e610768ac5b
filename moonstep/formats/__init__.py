"""From bytes to a problem and back, one file a format."""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
