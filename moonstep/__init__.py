"""Watch certainty spread through a graph. docs/commands.md describes these names."""

from moonstep.library import answer, show, solve_game, solve_werewolf
from solvers.core import InputError, Verdict

__all__ = ["InputError", "Verdict", "answer", "show", "solve_game", "solve_werewolf"]
