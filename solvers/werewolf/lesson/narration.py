"""The run in words: what each step changed, and the answer."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from typing import Any

from solvers.core import Edge, Problem, Solution, Verdict
from solvers.story import OPEN, PANEL_ITEMS, Look, Panel, Remark, ToldStep, watch
from solvers.werewolf import say
from solvers.werewolf.algorithm import solve, start, steps
from solvers.werewolf.model import VILLAGER, WOLF
from solvers.words import LONGEST_LIST, Phrase


class _Groups:
    """The sets as they are drawn. A set keeps its number as it grows, whichever member union-find has for its root."""

    def __init__(self) -> None:
        self.number: dict[str, int] = {}
        self.members: dict[int, list[str]] = {}
        self._fresh = count(1)

    def join(self, one: str, other: str) -> list[str]:
        """Join two players' sets, and return the players whose number changed."""
        large, small = sorted((self._members(other), self._members(one)), key=len, reverse=True)
        if large[0] == small[0]:
            return []
        number = self.number.get(large[0]) or next(self._fresh)
        moved = small if large[0] in self.number else small + large
        self.members.pop(self.number.get(small[0], 0), None)
        self.members.pop(number, None)
        self.number.update(dict.fromkeys(moved, number))
        large += small
        self.members[number] = large
        return moved

    def _members(self, player: str) -> list[str]:
        return self.members[self.number[player]] if player in self.number else [player]

    def panel(self) -> Panel:
        latest = sorted(islice(reversed(self.members), PANEL_ITEMS // 2))
        items = [(say("set", number=number, players=_first(self.members[number])), OPEN) for number in latest]
        return Panel("sets", items, len(self.members))


def _first(players: list[str]) -> str:
    return ", ".join(players[:LONGEST_LIST]) + ", …" * (len(players) > LONGEST_LIST)


def narrate(problem: Problem) -> Iterator[ToldStep]:
    trust, accusations, state = start(problem)
    verdict, _, stack = state
    groups = _Groups()

    def told(phase: str, remark: Remark, line: int | None, changed: Sequence[str] = ()) -> ToldStep:
        looks = {}
        for player in changed:
            group = groups.number.get(player, 0)
            looks[player] = (
                Look(verdict[player].value, badge(verdict[player]), group)
                if player in verdict
                else Look(OPEN, say("in_set", number=group), group)
            )
        top = [(player, WOLF) for player in islice(reversed(stack), PANEL_ITEMS)]
        kept = remark.edges if changed and phase != "sets" else ()
        return ToldStep(phase, remark, line, looks, kept, [groups.panel(), Panel("stack", top, len(stack))])

    yield told("sets", Remark(say("intro" if problem.nodes else "blank")), None)
    for (kind, speaker, subject), line in watch(steps(trust, accusations, state)):
        if speaker is None:
            if rest := [player for player in problem.nodes if verdict[player].value != WOLF]:
                yield told("answer", Remark(say("step_rest", players=rest), rest), line, rest)
        elif subject is None:
            key = "step_take" if trust.in_degree(speaker) else "step_take_idle"
            yield told("spread", Remark(say(key, player=speaker), [speaker]), line)
        else:
            edges: list[Edge] = problem.leaving[speaker]
            changed = groups.join(speaker, subject) if kind == "join" else []
            if speaker == subject:
                kind += "_self"
            elif kind == "join" and not changed:
                kind = "ring"
            sentence = say(f"step_{kind}", speaker=speaker, subject=subject)
            if kind.startswith(("join", "ring")):
                yield told("sets", Remark(sentence, [speaker, subject], edges), line, changed)
            elif kind == "vouch":
                yield told("spread", Remark(sentence, [speaker], edges), line, [speaker])
            else:
                yield told(
                    "accusations", Remark(sentence, [subject], edges), line, [] if kind == "apart" else [subject]
                )
    if problem.nodes:
        yield told("answer", Remark(summary(problem, verdict)), None)


def badge(verdict: Verdict) -> Phrase:
    return say(f"letter_{verdict.value}")


def having(solution: Solution, role: str) -> list[str]:
    return [player for player, verdict in solution.items() if verdict.value == role]


def summary(problem: Problem, solution: Solution) -> Phrase:
    wolves = [player for player in problem.nodes if solution[player].value == WOLF]
    return say("answer" if wolves else "answer_none", count=len(wolves), players=wolves, output=f"0 {len(wolves)}")


def subject(problem: Problem, solution: Solution) -> str:
    return max(problem.nodes, key=lambda player: (solution[player].value == WOLF, solution[player].depth or 0))


def case_report(solution: Solution) -> dict[str, Any]:
    return {"consistent": True, "wolves": having(solution, WOLF), "villagers": having(solution, VILLAGER)}


def report(problems: Iterable[Problem]) -> dict[str, Any]:
    return {"cases": [case_report(solve(problem)) for problem in problems]}
