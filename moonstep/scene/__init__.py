"""From a run to what is seen: the schema, the recording, the layout and the theme."""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
