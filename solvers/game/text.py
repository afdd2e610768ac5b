"""The game as people type it: `a -> b, c`, `start: a`."""

import re
from collections.abc import Iterable
from functools import partial
from itertools import pairwise, product

from solvers import typed
from solvers.classics.menu import classic, named_by
from solvers.core import InputError, Problem, brief
from solvers.draft import Draft
from solvers.game import doubts, players, say
from solvers.game.model import MOVE, successors
from solvers.typed import BARE_NAME, NUMBER, Line, require_closed_quotes

_MARKS = {"start": "start", "target": "target", "won": "won", "lost": "lost", "tie": "tie"}
_MARKS |= {
    "起点": "start",
    "终点": "target",
    "已胜": "won",
    "已败": "lost",
    "和局": "tie",
    "起點": "start",
    "終點": "target",
}
RULE = re.compile(rf"({'|'.join(_MARKS)})\s*[:=](?!>)(.*)", re.IGNORECASE)
_PLAYERS = re.compile(r"(?:players|双方)\s*[:=](?!>)(.*)", re.IGNORECASE)
_ADJACENCY = re.compile(r"([^\s:]+)\s*:(?:\s*[\[{](.*)[\]}]|(\s.*|\D.*|[^:]*))")
_PAIR = re.compile(r"\(([^,()]+),([^,()]+)\)")
_ARROW = re.compile(r"(<-{1,3}>|<=>|[↔⇄⟷]|[-–—]{1,3}[>》]|={1,2}[>》]|[→⟶⇒➔➜]|<-{1,3}|←|--|(?<=\s)[-–—>](?=\s))")
_BOTH_WAYS = re.compile(r"<.*>|[↔⇄⟷]|[-–—]+")

quote = partial(
    typed.quote,
    re.compile(
        rf"^({'|'.join(_MARKS)}|classic|players|双方|none|null|nil|无|没有|_+)$|[和与或]|到|指向|^[起终]点",
        re.IGNORECASE,
    ),
)


def read(lines: Iterable[Line]) -> Draft:
    draft = Draft()
    rows = [line.unlisted() for line in lines]
    rows = [row._replace(text=row.text.removesuffix(".")) if "。" in row.place.text else row for row in rows]
    # `New York -> Boston` shows that this text has names with spaces in them.
    spaced = any(_ARROW.search(row.text) and len(_names(_ARROW.split(row.text)[0])[0].split()) > 1 for row in rows)
    for line in rows:
        require_closed_quotes(line)
        if rule := RULE.fullmatch(line.text):
            for name in filter(None, _names(rule[2])):
                draft.marks[_MARKS[rule[1].lower()], line.name(name)] = line.place
        elif named := _PLAYERS.fullmatch(line.text):
            setting = players.as_setting([line.name(name) for name in named[1].split(",")])
            draft.settings[players.SETTING] = players.as_setting(players.names_in(setting, line.place))
        elif (game := named_by(line)) is not None:
            classic(game, line.place).add_to(draft)
        elif _ARROW.search(line.text):
            for statement in line.text.split(";"):
                pieces = statement.split(",")
                for piece in pieces if all(map(_ARROW.search, pieces)) else [statement]:
                    _read_arrows(draft, line, _ARROW.split(piece), spaced)
        elif listed := _ADJACENCY.fullmatch(line.text):
            draft.add_node(line.name(listed[1]), line.place)
            for head in line._replace(text=listed[2] or listed[3] or "").words():
                draft.add_edge(line.name(listed[1]), head, MOVE, line.place)
        elif pair := _PAIR.fullmatch(line.text):
            draft.add_edge(line.name(pair[1]), line.name(pair[2]), MOVE, line.place)
        else:
            _read_words(draft, line)
    doubts.refuse(draft, rows, with_arrows={row.place.number for row in rows if _ARROW.search(row.text)})
    return draft


def _names(part: str) -> list[str]:
    return [name.strip() for name in part.split(",")]


def _read_arrows(draft: Draft, line: Line, parts: list[str], spaced: bool) -> None:
    groups, arrows = [_names(part) for part in parts[::2]], parts[1::2]
    if any(len(group) > 1 for group in groups[1:-1]):
        raise InputError(say("list_between_arrows"), line.place)
    if any(one == "--" and other == "-->" for one, other in pairwise(arrows)):
        raise InputError(say("labelled_arrow"), line.place)
    last = groups[-1][-1].replace(": ", " ").split()
    if not spaced and len(last) == 2 and NUMBER.fullmatch(last[1]):
        groups[-1][-1] = last[0]
        draft.note(say("weights_unused"))
    for name in (name for group in groups for name in group):
        if not name:
            raise InputError(say("arrow_end"), line.place)
        if not spaced and len(name.split()) > 1:
            raise InputError(say("spaced_name", name=brief(line.name(name))), line.place)
        draft.add_node(line.name(name), line.place)
    for arrow, (left, right) in zip(arrows, pairwise(groups), strict=True):
        both_ways = bool(_BOTH_WAYS.fullmatch(arrow))
        tails, heads = (right, left) if arrow[0] in "<←" and not both_ways else (left, right)
        for tail, head in product(tails, heads):
            draft.add_edge(line.name(tail), line.name(head), MOVE, line.place, both_ways)


def _read_words(draft: Draft, line: Line) -> None:
    match line.words():
        case [node]:
            draft.add_node(node, line.place)
        case [tail, head]:
            draft.add_edge(tail, head, MOVE, line.place)
        case [tail, head, weight] if NUMBER.fullmatch(weight) or weight == "{}":
            draft.add_edge(tail, head, MOVE, line.place)
            draft.note(say("weights_unused"))
        case _:
            raise InputError(say("expected_move"), line.place)


def admit(draft: Draft) -> None:
    for pin in ("start", "target"):
        places = [place for (mark, _), place in draft.marks.items() if mark == pin]
        if len(places) > 1:
            raise InputError(say("pin_twice", pin=say(f"mark_{pin}")), places[1])
    if draft.settings:
        players.of(draft.problem())  # which refuses a move that does not pass the turn


def write(problem: Problem) -> str:
    rows = []
    for node in problem.nodes:
        if heads := successors(problem, node):
            rows.append(f"{quote(node)} -> {', '.join(map(quote, heads))}")
        elif not problem.entering[node]:
            rows.append(quote(node, alone=True))
    rows += [f"{mark}: {quote(node)}" for mark, node in problem.marks]
    rows += [f"{key}: {value}" for key, value in problem.settings]
    return "".join(f"{row}\n" for row in rows)


def requote(line: str) -> str:
    """>>> requote("a -> none"), requote("b: none")
    ('a -> "none"', 'b: none')
    """
    if mark := re.fullmatch(rf"(start|target|won|tie): ({BARE_NAME})", line):
        return f"{mark[1]}: {quote(mark[2])}"
    if moves := re.fullmatch(rf"({BARE_NAME}) -> ({BARE_NAME}(?:, {BARE_NAME})*)", line):
        return f"{quote(moves[1])} -> {', '.join(map(quote, moves[2].split(', ')))}"
    return line
