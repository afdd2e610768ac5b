"""Every judgement that a game against the engine needs, so that the player has only to look it up."""

from typing import Literal

from solvers.core import Problem, Solution, Verdict
from solvers.game import say
from solvers.game.lesson.narration import badge
from solvers.game.model import DRAW, LOSE, OPPOSITE, WIN, successors
from solvers.puzzle import Position

_WINNERS: dict[str, Literal["mover", "other"] | None] = {WIN: "mover", LOSE: "other", DRAW: None}


def positions(problem: Problem, solution: Solution) -> dict[str, Position]:
    target = problem.pin("target")

    def position(node: str, verdict: Verdict) -> Position:
        value, depth, best = verdict
        over = best is None
        moves = [] if over else successors(problem, node)
        return Position(
            moves=moves,
            best=best,
            blunders=[after for after in moves if OPPOSITE[solution[after].value] != value],
            value=value,
            badge=badge(verdict),
            worth=OPPOSITE[value],
            worth_badge=badge(Verdict(OPPOSITE[value], None if depth is None else depth + 1)),
            hint=None if over else say(f"hint_{value}", node="{node}", depth=depth),
            ending=say("over_target" if node == target else f"over_{value}") if over else None,
            winner=_WINNERS[value] if over else None,
        )

    return {node: position(node, verdict) for node, verdict in solution.items()}
