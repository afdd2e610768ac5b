"""Werewolf's statements, and the lines `wolves: at most 2` and `known: Cat is a villager`."""

import re
from collections.abc import Iterable

from solvers.core import Edge, InputError, Problem
from solvers.draft import Draft
from solvers.house_rules import model, say
from solvers.house_rules.model import Bound, Known, read_bound
from solvers.limits import within
from solvers.typed import Line
from solvers.werewolf import text as werewolf
from solvers.werewolf.model import CLAIMED


def read(lines: Iterable[Line]) -> Draft:
    return werewolf.read_with(lines, _read_rule)


def _read_rule(draft: Draft, line: Line, rule: re.Match[str]) -> None:
    if rule.lastgroup == "known":
        player, kind = werewolf.read_claim(line, rule["known"].rstrip(".!")[: werewolf.LONGEST_LINE])
        draft.add_node(player, line.place)
        draft.marks[CLAIMED[kind], player] = line.place
    elif draft.settings:
        raise InputError(say("bound_twice"), line.place)
    else:
        draft.settings["wolves"] = read_bound(rule[rule.lastgroup or 0], line.place).text()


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
