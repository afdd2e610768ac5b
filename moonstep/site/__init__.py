"""The static site: the app's articles and scenes, as files that any host or a USB stick can serve."""

from solvers.words import Phrasebook

say = Phrasebook(__name__)
