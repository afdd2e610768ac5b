"""What can be taken home: a page, a picture or a file for another tool."""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
