"""The Werewolf puzzle (HDU 6370): who is a wolf in every consistent world?"""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
