"""The course: from the Markdown files in course/ to articles, whose figures are the player."""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
