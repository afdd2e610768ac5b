"""Werewolf as it is played at a table: any number of statements, known roles and a bound on the wolves."""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
