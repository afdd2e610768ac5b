"""The run in words: what each step changed, and the answer."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from solvers.core import Problem, Solution, Step
from solvers.game import players, say
from solvers.game.algorithm import problems_graph, solve, start, steps
from solvers.game.model import DRAW, JUDGE_FORM, LOSE, WIN, best_play, endings, move, successors
from solvers.story import OPEN, PANEL_ITEMS, Look, Panel, Remark, ToldStep
from solvers.words import Phrase


def narrate(problem: Problem) -> Iterator[ToldStep]:
    return iter(_Narrator(problem))


class _Narrator:
    def __init__(self, problem: Problem) -> None:
        self.problem, self.graph, self.ending = problem, problems_graph(problem), endings(problem)
        self.players = players.of(problem)
        self.state, self.solution = start(self.graph), solve(problem)
        self.waves = defaultdict[int | None, list[str]](list)
        for node, verdict in self.solution.items():
            self.waves[verdict.depth].append(node)
        self.undecided = Counter(verdict.depth for verdict in self.solution.values())  # in each wave

    def __iter__(self) -> Iterator[ToldStep]:
        problem, first = self.problem, self.problem.pin("start")
        if not problem.nodes:
            yield self._told("setup", None, Remark(say("blank")))
            return
        yield from map(_as_a_wave, self._opening())
        to_take = len(problem.nodes) - len(self.waves[None])
        taken, may_stop = 0, first is not None
        for step in steps(self.graph, self.ending, self.state):
            if step.kind == "take":
                if may_stop and first in self.state.verdict:
                    may_stop, sentence = False, say("may_stop", node=first, saved=to_take - taken, all=to_take)
                    yield self._told("spread", "stop", Remark(sentence, [first or ""]), taken=step.node)
                taken += 1
            if told := self._step(step):
                yield told
        yield _as_a_wave(
            self._told("answer", "answer", Remark(answer(problem, self.solution), [first] if first else []))
        )

    def _opening(self) -> Iterator[ToldStep]:
        problem, first = self.problem, self.problem.pin("start")
        question = say("question_from", node=first) if first else say("question_all")
        intro = say("intro" if problem.pin("target") else "intro_no_target", question=question)
        empty = [(array, node, "") for array in ("value", "moves_left") for node in problem.nodes]
        if names := self.players.names:
            intro = say("intro_named", one=names[0], other=names[1], question=question)
        yield self._told("setup", None, Remark(intro))._replace(cells=empty)
        turning = self._told("setup", "reverse", Remark(say("reverse"), edges=problem.edges))
        yield turning._replace(turned=True, pulse="back")
        yield self._told("setup", "count", Remark(say("count")), problem.nodes)

    def _step(self, step: Step) -> ToldStep | None:
        (kind, node, other), (verdict, _, moves_left) = step, self.state
        if node is None:
            draws = [node for node in self.waves[None] if node not in self.ending]
            remark = Remark(say("step_draws", nodes=draws), draws)
            return _as_a_wave(self._told("draws", kind, remark, draws)) if draws else None
        if kind == "ending":
            return self._deciding("endings", kind, Remark(why_ended(self.problem, node, verdict[node].value), [node]))
        if other is None:
            waiting = [edge for edge in self.problem.entering[node] if edge.tail not in verdict]
            sentence = self.players.say(f"take_{verdict[node].value}" if waiting else "take_idle", node)
            return self._told("spread", kind, Remark(sentence, [node], waiting))
        sentence = self.players.say(f"step_{kind}", node, after=other, count=moves_left[node])
        remark = Remark(sentence, [node, other], edges := [move(node, other)])
        match kind:
            case "skip":  # it matters where the skipped node's value does not come from its moves
                return self._told("spread", kind, remark) if node in self.ending else None
            case "rule_out":
                return self._told("spread", kind, remark, [node])._replace(crossed=edges, pulse="back")
            case "win":
                return self._deciding("spread", kind, remark)._replace(kept=edges, pulse="back")
        return self._deciding("spread", kind, Remark(sentence, [node], self.problem.leaving[node]))

    def _deciding(self, phase: str, kind: str, remark: Remark) -> ToldStep:
        """A step that decides the remark's first node, and may be the last of its wave."""
        told, depth = self._told(phase, kind, remark, remark.nodes[:1]), self.solution[remark.nodes[0]].depth
        self.undecided[depth] -= 1
        if depth is None or self.undecided[depth]:
            return told
        nodes = self.waves[depth]
        values = {self.solution[node].value for node in nodes}
        key = (
            "wave_ending"
            if depth == 0
            else f"wave_{values.pop()}"
            if len(values) == 1 and not self.players.names
            else "wave_mixed"
        )
        best = [move(node, via) for node in nodes if (via := self.solution[node].via)]
        return told._replace(wave=Remark(say(key, depth=depth, count=len(nodes), nodes=nodes), nodes, best))

    def _told(
        self, phase: str, kind: str | None, remark: Remark, changed: Sequence[str] = (), taken: str | None = None
    ) -> ToldStep:
        """`taken` has just left the queue, but is still to be shown in it."""
        verdict, queue, moves_left = self.state
        looks, cells = {}, list[tuple[str, str, str | Phrase]]()
        for node in changed:
            if node in verdict:
                looks[node] = self.players.look(node, verdict[node])
                cells.append(("value", node, say(f"letter_{verdict[node].value}")))
            else:
                looks[node] = Look(OPEN, say("left", count=moves_left[node]))
                cells.append(("moves_left", node, str(moves_left[node])))
        waiting = [*filter(None, [taken]), *islice(queue, PANEL_ITEMS)][:PANEL_ITEMS]
        panel = Panel(
            "queue",
            [(node, self.players.state(node, verdict[node].value)) for node in waiting],
            len(queue) + bool(taken),
        )
        return ToldStep(phase, remark, kind, looks, panels=[panel], cells=cells)


def _as_a_wave(told: ToldStep) -> ToldStep:
    return told._replace(wave=told.remark)


def why_ended(problem: Problem, node: str, value: str) -> Phrase:
    if value != LOSE:
        key = "ended_won" if value == WIN else "ended_tie"
    elif node == problem.derived(_target):
        key = "ended_target_exit" if successors(problem, node) else "ended_target"
    else:
        key = "ended_lost" if node in problem.derived(endings) else "ended_stuck"
    return players.of(problem).say(key, node)


def _target(problem: Problem) -> str | None:
    return problem.pin("target")


def summary(problem: Problem, solution: Solution) -> Phrase:
    said, node = answer(problem, solution), problem.pin("start")
    return (
        said
        if node is None or problem.settings
        else say("with_output", answer=said, output=JUDGE_FORM[solution[node].value])
    )


def answer(problem: Problem, solution: Solution) -> Phrase:
    node = problem.pin("start")
    if node is None:
        values = [verdict.value for verdict in solution.values()]
        return say("answer_all", wins=values.count(WIN), losses=values.count(LOSE), draws=values.count(DRAW))
    value, depth, via = solution[node]
    if value == DRAW:
        key = "answer_tie" if solution[best_play(solution, node)[-1]].via is None else "answer_draw"
    else:
        key = f"answer_{value}" if via is not None else f"answer_{value}_at_once"
    return players.of(problem).say(key, node, depth=depth, after=via)


def subject(problem: Problem, solution: Solution) -> str:
    return problem.pin("start") or problem.nodes[0]


def report(problems: Iterable[Problem]) -> dict[str, Any]:
    problem = next(iter(problems))
    return {
        "start": problem.pin("start"),
        "target": problem.pin("target"),
        "moves": [edge[:2] for edge in problem.edges],
        "nodes": {node: verdict._asdict() for node, verdict in solve(problem).items()},
    }
