"""Why a node has its value, and what it takes to play from there."""

from itertools import pairwise

from solvers.core import Problem, Solution
from solvers.game import say
from solvers.game.lesson.narration import badge, why_ended
from solvers.game.model import DRAW, WIN, best_play, move, successors
from solvers.story import Excerpt, Look, Remark, fold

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
    return [*proof, _best_play(problem, solution, node)]


def _option(solution: Solution, node: str, after: str) -> Remark:
    value, depth, reply = solution[after]
    if value == DRAW or reply is None:
        key = "option_draw" if value == DRAW else "option_over"
        return Remark(say(key, node=node, after=after), [node, after], [move(node, after)])
    sentence = say("option_refuted", node=node, after=after, reply=reply, depth=depth)
    return Remark(sentence, [node, after, reply], [move(node, after), move(after, reply)])


def _best_play(problem: Problem, solution: Solution, node: str) -> Remark:
    play = best_play(solution, node)
    first, hidden, last = fold(play, 7, 2)
    text = " → ".join([*first, *(["…"] if hidden else []), *last])
    end = solution[play[-1]]
    sentence = (
        say("line_repeats", line=text, node=play[-1])
        if end.via is not None
        else say("line_ends", line=text, ending=why_ended(problem, play[-1], end.value))
    )
    return Remark(sentence, [*first, *last], [move(*pair) for part in (first, last) for pair in pairwise(part)])


def excerpt(problem: Problem, solution: Solution, node: str) -> Excerpt:
    """Best play from a node, with a few of the other replies along it."""
    play = best_play(solution, node)
    first, hidden, last = fold(play, 4, 2)
    folds = {play[len(first)]: say("fold", count=hidden)} if hidden else {}
    shown = [*first, *folds, *last]
    moves = dict.fromkeys(move(*pair) for pair in pairwise(shown))
    for stop in first:
        if solution[stop].value != WIN and solution[stop].via is not None:
            others = [after for after in successors(problem, stop) if after != solution[stop].via]
            moves |= dict.fromkeys(move(stop, after) for after in others[:REPLIES_SHOWN])
    nodes = dict.fromkeys([*shown, *(edge.head for edge in moves)])
    part = Problem(tuple(nodes), tuple(moves), tuple(pair for pair in problem.marks if pair[1] in nodes))
    caption = say("excerpt", node=node, nodes=len(problem.nodes) - len(nodes) + len(folds), replies=REPLIES_SHOWN)
    looks = {name: Look(solution[name].value, badge(solution[name])) for name in nodes if name not in folds}
    return Excerpt(part, folds, caption, looks)
