"""Why a player is a forced wolf, or is not."""

from collections.abc import Mapping

from solvers.core import Edge, Problem, Solution
from solvers.story import Excerpt, Look, Remark, fold
from solvers.werewolf import say
from solvers.werewolf.lesson.narration import badge, having, subject
from solvers.werewolf.model import ACCUSE, TRUST, VILLAGER, WOLF, chain
from solvers.words import Phrase


def prove(problem: Problem, solution: Solution, player: str) -> list[Remark]:
    statements = chain(problem, player)
    trust = [said for said in statements if said.kind == TRUST]
    villagers = dict.fromkeys([player, *(said.head for said in trust)], VILLAGER)
    first, hidden, last = fold(trust, 4, 1)
    if solution[player].value != WOLF:
        world = say("proof_world", player=player, players=list(villagers))
        return [
            Remark(world, [player], [*first, *last, *statements[len(trust) :]], villagers, WOLF),
            Remark(say("proof_all_wolves", player=player), [player], rest=WOLF),
        ]

    def supposed(links: int) -> dict[str, str]:
        return dict.fromkeys(list(villagers)[: links + 1], VILLAGER)

    def vouches(said: Edge) -> Remark:
        sentence = say("proof_trust", speaker=said.tail, subject=said.head)
        return Remark(sentence, said[:2], [said], supposed(trust.index(said) + 1))

    def folded() -> Remark:
        reached, links = last[0].tail, trust[len(first) : -len(last)]
        return Remark(say("proof_fold", count=hidden, player=reached), [reached], links, supposed(len(trust) - 1))

    accuser, accused, _ = statements[-1]
    argument = [
        Remark(say("proof_suppose", player=player), [player], paint={player: VILLAGER}),
        *map(vouches, first),
        *([folded()] if hidden else []),
        *map(vouches, last),
        Remark(
            say("proof_contradiction", speaker=accuser, subject=accused, player=player),
            [accuser, accused],
            statements[-1:],
            villagers,
        ),
    ]
    return [remark._replace(supposing=supposing({player: VILLAGER})) for remark in argument]


def supposing(roles: Mapping[str, str]) -> Phrase:
    return say("supposing", roles=[say(f"supposing_{role}", player=player) for player, role in roles.items()])


def afterword(problem: Problem, solution: Solution) -> list[Remark]:
    return [Remark(say("no_certain_villager"), rest=WOLF)]


def excerpt(problem: Problem, solution: Solution, player: str) -> Excerpt:
    """A player's chain of trust. The player whom its last statement is about is always shown."""
    statements = chain(problem, player)
    order = list(dict.fromkeys([player, *(said.head for said in statements)]))
    kept = {*order[:3], *order[-2:], *(said.head for said in statements[-1:])}
    shown, folds = [], {}
    for index, name in enumerate(order):
        if name in kept:
            shown.append(name)
        elif order[index - 1] in kept:
            length = next(at for at in range(index, len(order)) if order[at] in kept) - index
            shown.append(name)
            if length > 1:
                folds[name] = say("fold", count=length)
    speakers = {said.tail for said in statements}
    edges = [
        Edge(name, shown[index + 1], TRUST) if name in folds else problem.leaving[name][0]
        for index, name in enumerate(shown)
        if name in speakers
    ]
    ending = "accusing" if statements and statements[-1].kind == ACCUSE else "trusting"
    left_out = len(problem.nodes) - len(shown) + len(folds)
    caption = say(f"excerpt_{ending}", player=player, count=left_out)
    looks = {name: Look(solution[name].value, badge(solution[name])) for name in shown if name not in folds}
    return Excerpt(Problem(tuple(shown), tuple(edges)), folds, caption, looks)


def witness(problem: Problem, solution: Solution, output: str) -> str | None:
    """The player whose proof tells against a wrong output, or None for the afterword: nobody is a certain villager."""
    villagers, wolves = map(int, output.split())
    forced = having(solution, WOLF)
    if villagers:
        return None
    if wolves <= len(forced) or len(forced) == len(problem.nodes):
        return subject(problem, solution)
    # Those who are most often blamed by mistake come first: a wolf's accuser, and then anyone who is accused.
    suspects = [solution[wolf].via for wolf in forced] + [said.head for said in problem.edges if said.kind == ACCUSE]
    return next(player for player in (*suspects, *problem.nodes) if player and solution[player].value != WOLF)
