"""The run and its proofs. Both are told from one study of the puzzle, since searching is the slow part."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import Any, Literal, NamedTuple

from solvers.core import Problem, Solution, Verdict
from solvers.house_rules import model, say
from solvers.house_rules.algorithm import Reason, Searched, solve, steps
from solvers.house_rules.argue import Argument, Deduction, contradiction, having, propagate
from solvers.house_rules.lesson.remarks import about, remarks, words, world
from solvers.house_rules.lesson.remarks import contradiction as contradiction_words
from solvers.house_rules.model import IMPOSSIBLE, Premise, Roles
from solvers.house_rules.search import Clash, Search, findings
from solvers.house_rules.text import write_premise
from solvers.story import PANEL_ITEMS, Look, Panel, Remark, ToldStep
from solvers.werewolf.lesson import narration as werewolf
from solvers.werewolf.lesson import worlds
from solvers.werewolf.model import OTHER_ROLE, UNDETERMINED, VILLAGER, WOLF
from solvers.words import Phrase

LISTED_UP_TO = 12  # players
WORLDS_SHOWN = 20
AT_ONCE = 0.1  # of the search's budget, for the proofs that nobody has asked for yet
_PULSES: dict[str, Literal["back", "forth"]] = {"believed": "forth", "lied": "back"}


class _Study(NamedTuple):
    clash: list[Premise] | None
    reasons: list[tuple[Reason, list[Remark]]]
    roles: Roles
    proofs: dict[str, list[Remark]]
    put_off: Sequence[str]  # those whose proofs the search had no time to finish


@lru_cache(maxsize=32)
def _study(problem: Problem) -> _Study:
    search, roles = Search(problem, AT_ONCE), dict[str, str]()
    if not (found := findings(problem).worlds):
        clash = search.clash({})
        proofs = dict.fromkeys(problem.nodes, _clash_proof(problem, clash))
        return _Study(clash.premises, [], roles, proofs, () if clash.is_least else problem.nodes)
    whys = list(steps(problem, roles))
    clashes = _clashes(search, whys)
    reasons = [(why, remarks(problem, clashes, why)) for why in whys]
    needs = _needs(whys)
    proofs = {player: _proof(reasons, needed) for player, needed in needs.items()}
    for player in set(problem.nodes) - set(roles):
        both = (next(one for one in found if one[player] == role) for role in (VILLAGER, WOLF))
        proofs[player] = [world("either", one, player) for one in both]
    unfinished = {player for player, clash in clashes.items() if not clash.is_least}
    return _Study(None, reasons, roles, proofs, [player for player in needs if needs[player] & unfinished])


def _clashes(search: Search, reasons: Iterable[Reason]) -> dict[str, Clash]:
    return {why.player: search.clash({why.player: why.role}) for why in reasons if isinstance(why, Searched)}


def _clash_proof(problem: Problem, clash: Clash) -> list[Remark]:
    sentence = say(
        "clash" if clash.is_least else "clash_loosely", count=len(clash.premises), players=len(problem.nodes)
    )
    return [about(clash.premises, sentence), *(about([premise], words(premise)) for premise in clash.premises)]


def _needs(reasons: Iterable[Reason]) -> dict[str, set[str]]:
    """For each certain role, the players whose roles it rests on, back to the givens."""
    needs: dict[str, set[str]] = {}
    for why in reasons:
        earlier = why.rests_on if isinstance(why, Deduction | Argument) else ()
        needs[why.player] = {why.player}.union(*(needs[other] for other in earlier))
    return needs


def _proof(reasons: Iterable[tuple[Reason, list[Remark]]], needed: set[str]) -> list[Remark]:
    """A verdict by search comes before its premises, since it announces them."""
    parts = (
        [said[-1], *said[:-1]] if isinstance(why, Searched) else said for why, said in reasons if why.player in needed
    )
    return [remark for part in parts for remark in part]


def put_off(problem: Problem) -> Sequence[str]:
    return _study(problem).put_off


def prove_in_full(problem: Problem, solution: Solution, player: str) -> list[Remark]:
    """With a whole budget for this one proof."""
    study = _study(problem)
    if player not in study.put_off:
        return study.proofs[player]
    search = Search(problem)
    if study.clash is not None:
        return _clash_proof(problem, search.clash({}))
    needed = _needs(why for why, _ in study.reasons)[player]
    whys = [why for why, _ in study.reasons if why.player in needed]
    clashes = _clashes(search, whys)
    return _proof(((why, remarks(problem, clashes, why)) for why in whys), needed)


def narrate(problem: Problem) -> Iterator[ToldStep]:
    study, roles, phase = _study(problem), dict[str, str](), "facts"

    def told(remark: Remark, kind: str | None = None, decided: Mapping[str, str] = {}) -> ToldStep:
        looks = {player: Look(role, badge(Verdict(role))) for player, role in decided.items()}
        now = roles | dict(remark.paint)
        wolves, villagers = having(now, WOLF), having(now, VILLAGER)
        panels = [
            Panel("wolves", [(player, WOLF) for player in wolves[:PANEL_ITEMS]], len(wolves)),
            Panel("villagers", [(player, VILLAGER) for player in villagers[:PANEL_ITEMS]], len(villagers)),
        ]
        pulse = _PULSES.get(remark.sentence.key)
        return ToldStep(
            phase,
            remark,
            kind,
            looks,
            remark.edges if decided and kind not in ("rest", "clash") else (),
            panels,
            pulse=pulse,
        )

    yield told(Remark(say("intro", bound=words(model.bound(problem))) if problem.settings else say("intro_unbounded")))
    for reason, said in study.reasons:
        phase = "suppose" if isinstance(reason, Argument | Searched) else phase
        if isinstance(reason, Argument):
            yield from (told(remark, "suppose") for remark in said[:-1])
        roles[reason.player] = study.roles[reason.player]
        yield told(said[-1], said[-1].sentence.key.partition("_")[0], {reason.player: roles[reason.player]})
    phase, left = "answer", UNDETERMINED if study.clash is None else IMPOSSIBLE
    if rest := [player for player in problem.nodes if player not in roles]:
        remark = Remark(say("rest", players=rest), rest) if study.clash is None else study.proofs[rest[0]][0]
        yield told(remark, "rest" if study.clash is None else "clash", dict.fromkeys(rest, left))
    if problem.nodes:
        solution = {player: Verdict[str](roles.get(player, left)) for player in problem.nodes}
        yield told(about(study.clash or [], summary(problem, solution)))


def badge(verdict: Verdict) -> Phrase:
    return say(f"letter_{verdict.value}")


def _consistent(solution: Solution) -> bool:
    return not werewolf.having(solution, IMPOSSIBLE)


def summary(problem: Problem, solution: Solution) -> Phrase:
    if not _consistent(solution):
        return say("answer_none", lines=[say("quoted", line=words(premise)) for premise in _study(problem).clash or []])
    return say("answer", wolves=werewolf.having(solution, WOLF), villagers=werewolf.having(solution, VILLAGER))


def subject(problem: Problem, solution: Solution) -> str:
    return [*werewolf.having(solution, WOLF), *werewolf.having(solution, VILLAGER), *problem.nodes][0]


def prove(problem: Problem, solution: Solution, player: str) -> list[Remark]:
    return _study(problem).proofs[player]


def givens(problem: Problem) -> list[Phrase]:
    return [say("given", line=words(model.bound(problem)))] if problem.settings else []


def afterword(problem: Problem, solution: Solution) -> list[Remark]:
    """The premises that clash or, for a small table, its worlds."""
    if not _consistent(solution):
        return prove(problem, solution, problem.nodes[0])
    if len(problem.nodes) > LISTED_UP_TO:
        return []
    bound, certain = model.bound(problem), _study(problem).roles
    choices = ([certain[player]] if player in certain else OTHER_ROLE for player in problem.nodes)
    every = (dict(zip(problem.nodes, roles, strict=True)) for roles in product(*choices))
    found = [roles for roles in every if not contradiction(problem, bound, roles)]
    found.sort(key=lambda roles: len(having(roles, WOLF)))
    heading = say("worlds" if len(found) <= WORLDS_SHOWN else "worlds_first", count=len(found), shown=WORLDS_SHOWN)
    return [Remark(heading), *(world("world", roles) for roles in found[:WORLDS_SHOWN])]


def fits(problem: Problem, roles: Mapping[str, str]) -> bool:
    keeps_known = all(roles[player] == role for role, player in problem.marks)
    return keeps_known and not contradiction(problem, model.bound(problem), roles)


def try_world(problem: Problem, chosen: Mapping[str, str]) -> Remark:
    known = {player: role for role, player in problem.marks}
    for role, player in problem.marks:
        if chosen.get(player, known[player]) != role:
            return Remark(say("against_known", line=words(model.Known(role, player))), list(chosen), paint=chosen)
    roles = known | dict(chosen)
    deductions = list(propagate(problem, model.bound(problem), roles))
    found = contradiction(problem, model.bound(problem), roles)
    if found and found.kind != "lie":
        return Remark(contradiction_words(problem, found), list(chosen), found.statements, roles)
    if not found or not all(deduction.statement for deduction in deductions):  # a lie may rest on the count too
        search, plain = Search(problem), dict(roles)
        if search.world(plain) is None:
            clash = search.clash(chosen).premises
            lines = [say("quoted", line=words(premise)) for premise in clash]
            return about(clash, say("world_searched", lines=lines))._replace(nodes=list(chosen), paint=chosen)
        for player, role in product(problem.nodes, OTHER_ROLE):
            if player not in roles and search.world(plain | {player: role}) is None:
                roles[player] = OTHER_ROLE[role]
    return worlds.judge_world(problem, chosen, roles)


def report(problems: Iterable[Problem]) -> dict[str, Any]:
    def case(problem: Problem) -> dict[str, Any]:
        if _consistent(solution := solve(problem)):
            return werewolf.case_report(solution)
        premises, is_least = Search(problem).clash({})
        clash = {"clash": list(map(write_premise, premises))} | ({} if is_least else {"clash_is_least": False})
        return {"consistent": False, "wolves": [], "villagers": [], **clash}

    return {"cases": [case(problem) for problem in problems]}
