"""Each kind of reason, in words."""

from collections.abc import Iterator, Mapping, Sequence

from solvers.core import Edge, Problem
from solvers.house_rules import model, say
from solvers.house_rules.algorithm import Reason, Searched
from solvers.house_rules.argue import Argument, Contradiction, Deduction, having
from solvers.house_rules.model import Bound, Known, Premise
from solvers.house_rules.search import Clash
from solvers.story import Remark
from solvers.werewolf.lesson.proofs import supposing
from solvers.werewolf.lesson.worlds import statement
from solvers.werewolf.model import OTHER_ROLE, WOLF
from solvers.words import Phrase


def a(role: str) -> Phrase:
    return say(f"a_{role}")


def remarks(problem: Problem, clashes: Mapping[str, Clash], reason: Reason) -> list[Remark]:
    """The last remark states the verdict. `clashes` are for the players whom only the search decides."""
    match reason:
        case Known(role, player):
            return [Remark(say("known", player=player, role=a(role)), [player])]
        case Deduction():
            return [_deduction(problem, reason)]
        case Argument(player, role):
            verdict = Remark(say("refuted", player=player, role=a(OTHER_ROLE[role])), [player])
            return [*_argument(problem, reason, "suppose", {}, {}), verdict]
        case Searched(player, role):
            clash, is_least = clashes[player]
            named = {"player": player, "supposed": a(role), "role": a(OTHER_ROLE[role])}
            if not is_least and len(clash) == len(model.premises(problem)):
                return [Remark(say("searched_only", **named), [player])]
            sentence = say("searched" if is_least else "searched_loosely", count=len(clash), **named)
            return [
                *(about([premise], words(premise)) for premise in clash),
                about(clash, sentence)._replace(nodes=[player]),
            ]


def _deduction(problem: Problem, deduction: Deduction) -> Remark:
    player, role, said, counted = deduction
    if said is None:
        key, bound = f"counted_{role}" if counted else f"counted_only_{role}", words(model.bound(problem))
        return Remark(say(key, player=player, players=list(counted), bound=bound), [player, *counted])
    key = "believed" if player == said.head else "lied"
    return Remark(say(key, statement=statement(said), speaker=said.tail, player=player, role=a(role)), said[:2], [said])


def _argument(
    problem: Problem, argument: Argument, opening: str, outer: Mapping[str, str], suppositions: Mapping[str, str]
) -> Iterator[Remark]:
    """`outer` has the roles that follow from the suppositions round this one."""
    own = {argument.player: argument.role}
    roles, suppositions = {**outer, **own}, {**suppositions, **own}
    named = supposing(suppositions)
    sentence = say(opening, player=argument.player, role=a(argument.role))
    yield Remark(sentence, [argument.player], paint=roles, supposing=named)
    for deduction in argument.deductions:
        roles = roles | {deduction.player: deduction.role}
        yield _deduction(problem, deduction)._replace(paint=roles, supposing=named)
    if found := argument.contradiction:
        yield Remark(contradiction(problem, found), found.players, found.statements, roles, supposing=named)
    for case, key in zip(argument.cases, ("first_case", "second_case"), strict=False):
        yield from _argument(problem, case, key, roles, suppositions)


def contradiction(problem: Problem, found: Contradiction) -> Phrase:
    if found.kind == "lie":
        return say("lie", statement=statement(found.statements[0]), speaker=found.players[0])
    bound = words(model.bound(problem))
    if found.kind == "too_few":
        return say("too_few", players=list(found.players), count=len(problem.nodes) - len(found.players), bound=bound)
    pairs = [say("one_of", one=one, other=other) if one != other else one for one, other, _ in found.statements]
    key = "too_many_pairs" if pairs else "too_many"
    return say(key, players=[*found.players, *pairs], count=len(found.players) + len(pairs), bound=bound)


def words(premise: Premise) -> Phrase:
    match premise:
        case Edge():
            return statement(premise)
        case Known(role, player):
            return say("line_known", player=player, role=a(role))
        case Bound(least, most):
            key = "at_least" if most is None else "exactly" if least == most else "between" if least else "at_most"
            return say(f"bound_{key}", least=least, most=most)


def about(premises: Sequence[Premise], sentence: Phrase) -> Remark:
    statements = [premise for premise in premises if isinstance(premise, Edge)]
    players = [premise.player for premise in premises if isinstance(premise, Known)]
    return Remark(
        sentence, list(dict.fromkeys([*players, *(end for said in statements for end in said[:2])])), statements
    )


def world(key: str, roles: Mapping[str, str], player: str | None = None) -> Remark:
    wolves = having(roles, WOLF)
    sentence = say(key, player=player or "", role=a(roles[player] if player else WOLF), wolves=wolves)
    return Remark(sentence, [player] if player else [], paint=roles)
