"""The run in words: what each step changed, and the answer."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from solvers.core import Problem, Solution, Verdict
from solvers.game import say
from solvers.game.algorithm import State, solve, start, steps
from solvers.game.model import DRAW, JUDGE_FORM, LOSE, MOVE, WIN, best_play, endings, move, successors
from solvers.story import OPEN, PANEL_ITEMS, Look, Panel, Remark, ToldStep, watch
from solvers.words import Phrase


def narrate(problem: Problem) -> Iterator[ToldStep]:
    graph, ending = problem.graph(MOVE), endings(problem)
    state = start(graph)
    verdict, _, moves_left = state
    undecided = dict.fromkeys(problem.nodes)

    def told(phase: str, remark: Remark, line: int | None, changed: Iterable[str], joining: str | None) -> ToldStep:
        looks = {
            node: Look(verdict[node].value, badge(verdict[node]))
            if node in verdict
            else Look(OPEN, say("left", count=moves_left[node]))
            for node in changed
        }
        kept = remark.edges if joining else ()
        return ToldStep(phase, remark, line, looks, kept, [_queue(state, joining)])

    yield told("seeds", Remark(say("intro" if problem.nodes else "blank")), None, problem.nodes, None)
    for (kind, node, other), line in watch(steps(graph, ending, state)):
        if node is None:
            if undecided:
                draws = list(undecided)
                yield told("draws", Remark(say("step_draws", nodes=draws), draws), line, draws, None)
        elif kind == "ending":
            del undecided[node]
            yield told("seeds", Remark(why_ended(problem, node, verdict[node].value), [node]), line, [node], None)
        elif other is None:
            waiting = any(before in undecided for before in graph.predecessors(node))
            sentence = say(f"take_{verdict[node].value}" if waiting else "take_idle", node=node)
            yield told("spread", Remark(sentence, [node]), line, [], None)
        else:
            decided = node in verdict
            if decided:
                del undecided[node]
            key = "step_lose_only" if kind == "lose" and len(graph[node]) == 1 else f"step_{kind}"
            sentence = say(key, node=node, after=other, count=moves_left[node])
            yield told("spread", Remark(sentence, [node], [move(node, other)]), line, [node], node if decided else None)
    if problem.nodes:
        first = problem.pin("start")
        yield told("answer", Remark(summary(problem, verdict), [first] if first else []), None, [], None)


def _queue(state: State[str], joining: str | None) -> Panel:
    """The queue as it will be once the node that was just decided has joined it."""
    nodes = [*islice(state.queue, PANEL_ITEMS), *([joining] if joining else [])][:PANEL_ITEMS]
    values = [(node, state.verdict[node].value) for node in nodes]
    items = [(say("queued", node=node, letter=say(f"letter_{value}")), value) for node, value in values]
    return Panel("queue", items, len(state.queue) + bool(joining))


def badge(verdict: Verdict) -> Phrase:
    letter = say(f"letter_{verdict.value}")
    return letter if verdict.depth is None else say("badge", letter=letter, depth=verdict.depth)


def why_ended(problem: Problem, node: str, value: str) -> Phrase:
    if value != LOSE:
        return say("ended_won" if value == WIN else "ended_tie", node=node)
    if node != problem.pin("target"):
        return say("ended_stuck", node=node)
    return say("ended_target_exit" if successors(problem, node) else "ended_target", node=node)


def summary(problem: Problem, solution: Solution) -> Phrase:
    node = problem.pin("start")
    if node is None:
        values = [verdict.value for verdict in solution.values()]
        return say("answer_all", wins=values.count(WIN), losses=values.count(LOSE), draws=values.count(DRAW))
    value, depth, via = solution[node]
    if value == DRAW:
        key = "answer_tie" if solution[best_play(solution, node)[-1]].via is None else "answer_draw"
    else:
        key = f"answer_{value}" if via is not None else f"answer_{value}_at_once"
    return say(key, node=node, depth=depth, after=via, output=JUDGE_FORM[value])


def subject(problem: Problem, solution: Solution) -> str:
    return problem.pin("start") or problem.nodes[0]


def report(problems: Iterable[Problem]) -> dict[str, Any]:
    problem = next(iter(problems))
    return {
        "target": problem.pin("target"),
        "moves": [edge[:2] for edge in problem.edges],
        "nodes": {node: verdict._asdict() for node, verdict in solve(problem).items()},
    }
