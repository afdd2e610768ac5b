"""The list of puzzles."""

from solvers.game.puzzle import GAME
from solvers.house_rules.puzzle import HOUSE_RULES
from solvers.werewolf.puzzle import WEREWOLF

PUZZLES = {puzzle.name: puzzle for puzzle in (GAME, WEREWOLF, HOUSE_RULES)}
