"""Why a node has its value, and what it takes to play from there."""

from itertools import pairwise

from solvers.core import Problem, Solution
from solvers.game import players, say
from solvers.game.lesson.narration import why_ended
from solvers.game.model import DRAW, WIN, best_play, move, successors
from solvers.story import Excerpt, Remark, fold
from solvers.words import Phrase

REPLIES_SHOWN = 2


def reason(problem: Problem, solution: Solution, node: str) -> Phrase:
    value, depth, via = solution[node]
    if via is None:
        return why_ended(problem, node, value)
    return players.of(problem).say(f"proof_{value}", node, after=via, depth=depth)


def prove(problem: Problem, solution: Solution, node: str) -> list[Remark]:
    value, _, via = solution[node]
    opening = reason(problem, solution, node)
    if via is None:
        return [Remark(opening, [node])]
    if value == WIN:
        proof = [Remark(opening, [node, via], [move(node, via)])]
    else:
        proof = [
            Remark(opening, [node]),
            *(_option(problem, solution, node, after) for after in successors(problem, node)),
        ]
    if value == DRAW:
        proof.append(Remark(players.of(problem).say("proof_draw_holds", node), [node, via], [move(node, via)]))
    return [*proof, _best_play(problem, solution, node)]


def _option(problem: Problem, solution: Solution, node: str, after: str) -> Remark:
    (value, depth, reply), said = solution[after], players.of(problem).say
    if value == DRAW or reply is None:
        key = "option_draw" if value == DRAW else "option_over"
        return Remark(said(key, node, after=after), [node, after], [move(node, after)])
    sentence = said("option_refuted", node, after=after, reply=reply, depth=depth)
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
    part = Problem(
        tuple(nodes), tuple(moves), tuple(pair for pair in problem.marks if pair[1] in nodes), problem.settings
    )
    caption = say("excerpt", node=node, nodes=len(problem.nodes) - len(nodes) + len(folds), replies=REPLIES_SHOWN)
    looks = {name: players.of(problem).look(name, solution[name]) for name in nodes if name not in folds}
    return Excerpt(part, folds, caption, looks)
