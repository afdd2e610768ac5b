"""The player: plain JavaScript and CSS. It holds no puzzle's logic, and its words come with the scene."""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
