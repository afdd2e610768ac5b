"""Typed lines that fit the grammar, but more likely mean something else. Double quotes settle each of these."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import chain

from solvers.core import InputError, brief
from solvers.draft import Draft
from solvers.game import say
from solvers.typed import Line, is_a_heading, plain

_PIN_WORDS = dict.fromkeys(
    ("start", "begin", "source", "initial", "root", "from", "起点", "开始", "起始", "起始点"), "start"
)
_PIN_WORDS |= dict.fromkeys(("target", "goal", "end", "finish", "destination", "dest", "sink"), "target")
_PIN_WORDS |= dict.fromkeys(("终点", "目标", "目标点", "重点", "结束"), "target")
_NOTHING = ("none", "null", "nil", "n/a", "无", "没有", "∅")
_STRAY_MARKS = re.compile(r"^[=.:|*_~%{}-]+$|=|[:?]$|: | -|^//|.#[^\W\d]")
_NOT_MARKS = ("lose", "loss", "win", "wins", "draw", "tied", "winner", "loser")


def refuse(draft: Draft, lines: list[Line], with_arrows: set[int]) -> None:
    quoted = {name for line in lines for name in line.quoted}
    for name, fault in chain(_remains(draft), _placeholders(draft), _labels(draft, with_arrows)):
        if name not in quoted:
            raise fault


def _remains(draft: Draft) -> Iterator[tuple[str, InputError]]:
    """Names that are the remains of some other notation."""
    ends = {name for edge in draft.edges for name in edge[:2]}
    for name, place in draft.nodes.items():
        if place is None or (name.isalnum() and name.isascii()):
            continue
        stem = re.match(r"(.+?)(?:[.!?]$|[(\[:#].)", name)
        if " " in name and name.split()[0] in draft.nodes:
            fault = "spaced_name"
        elif any(name.count(left) != name.count(right) for left, right in ("()", "[]", "{}")):
            fault = "open_bracket"
        elif name not in ends and re.search(r"\w([-–—>》]|到|指向)\w|^[起终]点.", name):
            fault = "name_or_move"
        elif _STRAY_MARKS.search(name) or (stem and _is_a_stem(stem[1], draft)):
            fault = "stray_marks"
        elif re.search(r"\w指向\w|^[A-Za-z0-9]+[和与或][A-Za-z0-9]+$", name):
            fault = "name_or_move"
        else:
            continue
        yield name, InputError(say(fault, name=brief(name)), place)


def _is_a_stem(start: str, draft: Draft) -> bool:
    return start in draft.nodes or is_a_heading(start)


def _placeholders(draft: Draft) -> Iterator[tuple[str, InputError]]:
    """`b: none` means that b has no move."""
    tails = {edge.tail for edge in draft.edges}
    for name, place in draft.nodes.items():
        if name not in tails and name.lower().strip("()") in _NOTHING:
            yield name, InputError(say("nothing_or_name", name=name), place)


def _labels(draft: Draft, with_arrows: set[int]) -> Iterator[tuple[str, InputError]]:
    """A word that comes on one line only, and has no arrow there, may say what the line is: `Edges:`, `taget: d`."""
    uses = Counter(name for edge in draft.edges for name in edge[:2])
    on_first_line = Counter(
        name for edge, place in draft.edges.items() for name in edge[:2] if place == draft.nodes[name]
    )
    among_numbers = 2 * sum(map(str.isdigit, draft.nodes)) > len(draft.nodes)
    texts = {
        place.number: plain(place.text).strip() for place in {*draft.nodes.values(), *draft.edges.values()} if place
    }
    with_colons = {number for number, text in texts.items() if ":" in text}
    other_styles = any(place and place.number not in with_colons for place in draft.edges.values())
    heads = {tail: head for tail, head, _ in draft.edges}
    for name, place in draft.nodes.items():
        if place is None or place.number in with_arrows or name.isdigit() or uses[name] != on_first_line[name]:
            continue
        text, head = texts[place.number], heads.get(name, "")
        has_colon = text.startswith(name) and text.removeprefix(name).lstrip().startswith(":")
        if uses[name] == 1 and head and (pin := _pin_meant(name, has_colon, bool(with_arrows), uses[head] > 1)):
            yield name, InputError(say(f"move_or_{pin}", word=name, name=brief(head)), place)
        elif has_colon and name.lower() in _NOT_MARKS:
            yield name, InputError(say("no_such_mark", word=name), place)
        elif _is_a_label(name, text) or (has_colon and other_styles and (among_numbers or (not head and name[1:]))):
            yield name, InputError(say("heading_or_name", name=brief(name)), place)


def _pin_meant(word: str, has_colon: bool, among_arrows: bool, head_recurs: bool) -> str | None:
    """Among other pairs, `start a` is a move."""
    if pin := _PIN_WORDS.get(word.lower()):
        return pin if head_recurs and (among_arrows or pin == "target") else None
    close = get_close_matches(word.lower(), ("start", "target"), 1, 0.75) if has_colon or among_arrows else []
    return close[0] if close else None


def _is_a_label(name: str, text: str) -> bool:
    """Such as `Nodes: a, b`, `Round 1` or `5 nodes`."""
    return is_a_heading(text) or (is_a_heading(name) and (text.startswith(name) or text[0].isdigit()))
