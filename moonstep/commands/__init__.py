"""One file a command, each with `run(options)`."""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
