"""Why a node has its value, and what it takes to play from there."""

from itertools import pairwise

from solvers.core import Problem, Solution
from solvers.game import say
from solvers.game.lesson.narration import why_ended
from solvers.game.model import DRAW, LOSE, OPPOSITE, WIN, best_line, move, successors
from solvers.puzzle import Position
from solvers.story import Excerpt, Remark, fold

REPLIES_SHOWN = 2


def prove(problem: Problem, solution: Solution, node: str) -> list[Remark]:
    value, depth, via = solution[node]
    if via is None:
        return [Remark(why_ended(problem, node, value), [node])]
    if value == WIN:
        proof = [Remark(say("proof_win", node=node, after=via, depth=depth), [node, via], [move(node, via)])]
    else:
        proof = [Remark(say(f"proof_{value}", node=node, depth=depth), [node])]
        proof += [_option(solution, node, after) for after in successors(problem, node)]
    if value == DRAW:
        proof.append(Remark(say("proof_draw_holds", node=node), [node, via], [move(node, via)]))
    return [*proof, _line_of_play(problem, solution, node)]


def _option(solution: Solution, node: str, after: str) -> Remark:
    value, depth, reply = solution[after]
    if value == DRAW or reply is None:
        key = "option_draw" if value == DRAW else "option_over"
        return Remark(say(key, node=node, after=after), [node, after], [move(node, after)])
    sentence = say("option_refuted", node=node, after=after, reply=reply, depth=depth)
    return Remark(sentence, [node, after, reply], [move(node, after), move(after, reply)])


def _line_of_play(problem: Problem, solution: Solution, node: str) -> Remark:
    line = best_line(solution, node)
    first, hidden, last = fold(line, 7, 2)
    text = " → ".join([*first, *(["…"] if hidden else []), *last])
    end = solution[line[-1]]
    sentence = (
        say("line_repeats", line=text, node=line[-1])
        if end.via is not None
        else say("line_ends", line=text, ending=why_ended(problem, line[-1], end.value))
    )
    return Remark(sentence, [*first, *last], [move(*pair) for part in (first, last) for pair in pairwise(part)])


def excerpt(problem: Problem, solution: Solution, node: str) -> Excerpt:
    """Best play from a node, with a few of the other replies along it."""
    line = best_line(solution, node)
    first, hidden, last = fold(line, 4, 2)
    folds = {line[len(first)]: say("fold", count=hidden)} if hidden else {}
    shown = [*first, *folds, *last]
    moves = dict.fromkeys(move(*pair) for pair in pairwise(shown))
    for stop in first:
        if solution[stop].value != WIN and solution[stop].via is not None:
            others = [after for after in successors(problem, stop) if after != solution[stop].via]
            moves |= dict.fromkeys(move(stop, after) for after in others[:REPLIES_SHOWN])
    nodes = dict.fromkeys([*shown, *(edge.head for edge in moves)])
    part = Problem(tuple(nodes), tuple(moves), tuple(pair for pair in problem.marks if pair[1] in nodes))
    caption = say("excerpt", node=node, nodes=len(problem.nodes) - len(nodes) + len(folds), replies=REPLIES_SHOWN)
    return Excerpt(part, folds, caption)


def positions(problem: Problem, solution: Solution) -> dict[str, Position]:
    target = problem.pin("target")

    def position(node: str, value: str, depth: int | None, via: str | None) -> Position:
        if via is not None:
            return Position(successors(problem, node), via, value, OPPOSITE[value], depth, None)
        ending = "target" if node == target else {WIN: "won", DRAW: "tie", LOSE: "lost"}[value]
        return Position([], None, value, OPPOSITE[value], depth, say(f"over_{ending}"))

    return {node: position(node, *verdict) for node, verdict in solution.items()}
