"""Werewolf's statements, and the lines `wolves: at most 2` and `known: Cat is a villager`."""

from collections.abc import Iterable

from solvers.core import Edge, InputError, Problem
from solvers.draft import Draft
from solvers.house_rules import model, say
from solvers.house_rules.model import Bound, Known, read_bound
from solvers.limits import within
from solvers.typed import Line, require_closed_quotes
from solvers.werewolf import text as werewolf
from solvers.werewolf.model import CLAIMED


def read(lines: Iterable[Line]) -> Draft:
    draft = Draft()
    for line in map(Line.unlisted, lines):
        require_closed_quotes(line)
        rule = werewolf.HOUSE_RULE.fullmatch(line.text)
        if rule is None:
            werewolf.read_statement(draft, line)
        elif rule[1].lower() in ("known", "已知"):
            player, kind = werewolf.read_claim(line, rule[2].rstrip(".!")[: werewolf.LONGEST_LINE])
            draft.add_node(player, line.place)
            draft.marks[CLAIMED[kind], player] = line.place
        elif draft.settings:
            raise InputError(say("bound_twice"), line.place)
        else:
            draft.settings["wolves"] = read_bound(rule[2], line.place).text()
        within("statements", len(draft.edges), line.place)
    return werewolf.with_names_settled(draft)


def admit(draft: Draft) -> None:
    within("table_players", len(draft.nodes))
    within("statements", len(draft.edges))
    draft.settings = {key: read_bound(text).text() for key, text in draft.settings.items()}


def write_premise(premise: model.Premise) -> str:
    match premise:
        case Bound():
            return f"wolves: {premise.text()}"
        case Known(role, player):
            return f"known: {werewolf.quote(player)} is a {role}"
        case Edge():
            return werewolf.write_statement(premise)


def write(problem: Problem) -> str:
    rules = [premise for premise in model.premises(problem) if not isinstance(premise, Edge)]
    return "".join(f"{write_premise(rule)}\n" for rule in rules) + werewolf.write(problem)
