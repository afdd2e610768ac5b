"""The list of puzzles."""

from solvers import say
from solvers.core import InputError, brief
from solvers.game.puzzle import GAME
from solvers.house_rules.puzzle import HOUSE_RULES
from solvers.puzzle import Puzzle
from solvers.werewolf.puzzle import WEREWOLF

PUZZLES = {puzzle.name: puzzle for puzzle in (GAME, WEREWOLF, HOUSE_RULES)}
PINS = tuple(dict.fromkeys(pin for puzzle in PUZZLES.values() for pin in puzzle.notation.pins))


def puzzle_named(name: str) -> Puzzle:
    if name not in PUZZLES:
        raise InputError(say("no_such_puzzle", name=brief(name), names=list(PUZZLES)))
    return PUZZLES[name]


def family(name: str) -> list[Puzzle]:
    """The puzzles that share a page, the plain one first."""
    return [puzzle for puzzle in PUZZLES.values() if puzzle.family == name]
