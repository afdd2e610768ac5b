"""The mathematics. It knows no screen, no colour and no library's file format."""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
