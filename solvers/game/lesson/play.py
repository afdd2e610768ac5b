"""Every judgement that a game against the engine needs, so that the player has only to look it up."""

from typing import Literal

from solvers.core import Problem, Solution, Verdict
from solvers.game import players, say
from solvers.game.model import DRAW, LOSE, OPPOSITE, WIN, endings, successors
from solvers.puzzle import Position

_WINNERS: dict[str, Literal["mover", "other"] | None] = {WIN: "mover", LOSE: "other", DRAW: None}


def positions(problem: Problem, solution: Solution) -> dict[str, Position]:
    target, ending, sides = problem.pin("target"), endings(problem), players.of(problem)

    def position(node: str, verdict: Verdict) -> Position:
        value, depth, best = verdict
        over = best is None
        moves = [] if over else successors(problem, node)
        # With named players, a node has one colour whoever looks at it.
        as_a_move = Verdict[str](value if sides.names else OPPOSITE[value], None if depth is None else depth + 1)
        (state, badge, _), (worth, worth_badge, _) = sides.look(node, verdict), sides.look(node, as_a_move)
        how = "target" if node == target else "lost" if ending.get(node) == LOSE else value
        return Position(
            moves=moves,
            best=best,
            blunders=[after for after in moves if OPPOSITE[solution[after].value] != value],
            value=state,
            badge=badge,
            worth=worth,
            worth_badge=worth_badge,
            hint=None if over else say(f"hint_{value}", node="{node}", depth=depth),
            ending=say(f"over_{how}") if over else None,
            winner=_WINNERS[value] if over else None,
        )

    return {node: position(node, verdict) for node, verdict in solution.items()}
