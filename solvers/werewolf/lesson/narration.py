"""The run in words: what each step changed, and the answer."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from solvers.core import Problem, Solution, Step, Verdict
from solvers.story import OPEN, PANEL_ITEMS, Look, Panel, Remark, ToldStep
from solvers.werewolf import say
from solvers.werewolf.algorithm import solve, start, steps
from solvers.werewolf.lesson.groups import Groups
from solvers.werewolf.model import TRUST, VILLAGER, WOLF, chain
from solvers.words import Phrase


def narrate(problem: Problem) -> Iterator[ToldStep]:
    return iter(_Narrator(problem))


class _Narrator:
    def __init__(self, problem: Problem) -> None:
        self.problem, self.state, self.groups = problem, start(problem), Groups()
        self.phase, self.shown_parent = "sets", dict(self.state.parent)

    def __iter__(self) -> Iterator[ToldStep]:
        problem, players = self.problem, self.problem.nodes
        if not players:
            yield self._told(None, Remark(say("blank")))
            return
        empty = [(array, player, "") for array in ("parent", "wolf") for player in players]
        yield self._told(None, Remark(say("intro")))._replace(cells=empty)
        own_parents = [("parent", player, player) for player in players]
        yield self._told("sets", Remark(say("why_sets")))._replace(cells=own_parents)
        trust = [said for said in problem.edges if said.kind == TRUST]
        to_join = len(trust)
        for step in steps(problem, self.state):
            if self.phase == "sets" and not to_join:
                self.phase = "accusations"
            to_join -= step.kind == "join"
            if step.kind == "take" and self.phase != "spread":
                self.phase = "spread"
                turning = self._told("reverse", Remark(say("reverse"), edges=trust), taken=step.node)
                yield from [turning._replace(turned=True, pulse="back")] if trust else []
            if told := self._step(step):
                yield told
        yield self._told("answer", Remark(answer(problem, self.state.verdict), having(self.state.verdict, WOLF)))

    def _step(self, step: Step) -> ToldStep | None:
        (kind, speaker, subject), problem = step, self.problem
        if speaker is None:
            self.phase = "answer"
            rest = [player for player in problem.nodes if self.state.verdict[player].value != WOLF]
            return self._told(kind, Remark(say("step_rest", players=rest), rest), rest) if rest else None
        if subject is None:
            friends = [said for said in problem.entering[speaker] if said.kind == TRUST]
            return self._told(
                kind, Remark(say("step_take" if friends else "step_take_idle", player=speaker), [speaker], friends)
            )
        said, names = problem.leaving[speaker], {"speaker": speaker, "subject": subject}
        match kind:
            case "climb":
                return self._climb(speaker, subject)
            case "join":
                return self._join(speaker, subject)
            case "apart":
                return self._told(kind, Remark(say("step_apart", **names), [speaker, subject], said))
            case "vouch":
                told = self._told(kind, Remark(say("step_vouch", **names), [speaker, subject], said), [speaker])
                return told._replace(kept=said, pulse="back")
        told = self._told(kind, caught(problem, speaker, subject), [subject])
        return told._replace(kept=said, pulse="forth")

    def _climb(self, player: str, reached: str) -> ToldStep:
        passed, self.shown_parent[player] = self.shown_parent[player], reached
        key = "step_climb" if passed == reached else "step_halve"
        remark = Remark(say(key, player=player, passed=passed, reached=reached), [player, passed, reached])
        return self._told("climb", remark)._replace(cells=[("parent", player, reached)])

    def _join(self, speaker: str, subject: str) -> ToldStep:
        """A player speaks once, so they are still a root when they do."""
        root = self.shown_parent[speaker] = self.state.parent[speaker]
        key = "step_join_self" if speaker == subject else "step_ring" if root == speaker else "step_join"
        sentence = say(key, speaker=speaker, subject=subject, root=root)
        remark = Remark(sentence, [speaker, subject, root], self.problem.leaving[speaker])
        told = self._told("join", remark, self.groups.join(speaker, subject))
        return told._replace(cells=[("parent", speaker, root)], pulse="forth")

    def _told(
        self, kind: str | None, remark: Remark, changed: Sequence[str] = (), taken: str | None = None
    ) -> ToldStep:
        """`taken` has just left the stack, but is still to be shown on it."""
        verdict, _, stack = self.state
        looks = {player: Look(OPEN, None, self.groups.number.get(player, 0)) for player in changed}
        for player in filter(verdict.__contains__, changed):
            looks[player] = looks[player]._replace(state=verdict[player].value, badge=badge(verdict[player]))
        cells = [("wolf", player, "✓") for player, look in looks.items() if look.state == WOLF]
        top = [*filter(None, [taken]), *islice(reversed(stack), PANEL_ITEMS)][:PANEL_ITEMS]
        panel = Panel("stack", [(player, WOLF) for player in top], len(stack) + bool(taken))
        return ToldStep(self.phase, remark, kind, looks, panels=[panel], cells=cells)


def caught(problem: Problem, accuser: str, accused: str) -> Remark:
    """Round the ring that an accusation closes."""
    ring = chain(problem, accused)
    trusted = [said.head for said in ring[:-1]]
    sentence = say("step_caught" if trusted else "step_caught_self", speaker=accuser, subject=accused, players=trusted)
    return Remark(sentence, [accused, *trusted], ring)


def badge(verdict: Verdict) -> Phrase:
    return say(f"letter_{verdict.value}")


def having(solution: Solution, role: str) -> list[str]:
    return [player for player, verdict in solution.items() if verdict.value == role]


def summary(problem: Problem, solution: Solution) -> Phrase:
    return say("with_output", answer=answer(problem, solution), output=f"0 {len(having(solution, WOLF))}")


def answer(problem: Problem, solution: Solution) -> Phrase:
    wolves = [player for player in problem.nodes if solution[player].value == WOLF]
    return say("answer" if wolves else "answer_none", count=len(wolves), players=wolves)


def subject(problem: Problem, solution: Solution) -> str:
    return max(problem.nodes, key=lambda player: (solution[player].value == WOLF, solution[player].depth or 0))


def case_report(solution: Solution) -> dict[str, Any]:
    return {"consistent": True, "wolves": having(solution, WOLF), "villagers": having(solution, VILLAGER)}


def report(problems: Iterable[Problem]) -> dict[str, Any]:
    return {"cases": [case_report(solve(problem)) for problem in problems]}
