"""Watch certainty spread through a graph. docs/commands.md describes these names."""

from moonstep.library import answer, explore, records, solve_game, solve_house_rules, solve_werewolf
from moonstep.notebook import picture, proof, show, steps
from solvers.core import InputError, Verdict

__all__ = [
    "InputError",
    "Verdict",
    "answer",
    "explore",
    "picture",
    "proof",
    "records",
    "show",
    "solve_game",
    "solve_house_rules",
    "solve_werewolf",
    "steps",
]
