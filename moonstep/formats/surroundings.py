"""What stands round a puzzle without being part of it: fences, a judge's headings, a title, and lines of rules."""

import re
from itertools import islice, takewhile
from typing import NamedTuple

from moonstep.formats import say
from solvers.core import InputError, Place
from solvers.puzzle import Notation
from solvers.typed import INTEGER, Line, lines, read_line
from solvers.words import Phrase

LONGEST_TITLE = 5  # lines
_FENCE = re.compile(r"^[ \t]*(?:```|~~~)[\w+-]*[ \t]*$", re.MULTILINE)
_ARROW = re.compile("->|→")
_HEADING = re.compile(
    r"""^[ \t#*【\[]*+ (?:(?:sample|example|standard|样例|示例|範例)[ \t]*)?
    (?: (?P<input>input|输入|輸入) | output|输出|輸出|explanation|hint|note|说明(?:/提示)?|提示|解释 )
    (?:样例|示例|範例)? [ \t#]*+ (?:\d{1,2}[ \t]*+)? (?:copy|复制)? [ \t*】\]]*+
    (?: [:：][ \t*]*+ (?:copy|复制)? | $ )
    (?:\s*+(?:copy|复制)(?=\s))?""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_DATA = re.compile(r"\s*+(\d++(?:[ \t]+\d++)*+[ \t]*$|[\[{]\s*[\[({'\"]|\w+\s*=\s*[\d\[{])", re.MULTILINE)
_MARKUP = re.compile(r'\s*(?:[<{}\[\]]|"\w+":)')  # no rule begins so, and XML and JSON have many such lines


class Kept(NamedTuple):
    text: str
    notes: tuple[Phrase, ...] = ()  # on what was left out


def without_fences(text: str) -> Kept:
    """Markdown's. Words above the first are a title."""
    if not _has_any(text, "```", "~~~") or not (first := _FENCE.search(text)):
        return Kept(text)
    above = text[: first.start()]
    if above.strip() and above.count("\n") <= LONGEST_TITLE and _is_prose(above) and not _HEADING.search(above):
        return Kept(_blank(above) + _FENCE.sub("", text[first.start() :]), (say("title_skipped"),))
    return Kept(_FENCE.sub("", text))


def _is_prose(text: str) -> bool:
    return not re.search(r"->|→|[:=：]\s*\S|^\s*\d", text, re.MULTILINE)


def sample_input(page: Kept) -> Kept:
    r"""What stands under the heading of a sample's input, up to the next heading.

    >>> sample_input(Kept("Sample Input\n1 2\nSample Output\n3")).text
    '\n1 2\n'
    """
    text = page.text
    if not _has_any(text, "put", "PUT", "输", "輸"):
        return page
    headings = list(islice(_HEADING.finditer(text), 100))
    starts = [heading.end() for heading in headings if heading["input"]] or [0] * bool(headings)
    samples = [start for start in starts if _DATA.match(text, start)]
    if len(samples) > 1:
        raise InputError(say("many_samples", count=len(samples)))
    if not samples:
        return page
    end = next((heading.start() for heading in headings if heading.start() >= samples[0]), len(text))
    return Kept(_blank(text[: samples[0]]) + text[samples[0] : end], (say("sample_only"),))


def without_rules(text: str, notation: Notation) -> tuple[str, list[Line]]:
    """The text with lines such as `start: a` blanked out, and those lines."""
    if not notation.rule or not _has_any(text, *":=：＝有", "olves", "OLVES", "here", "HERE"):
        return text, []
    rows, rules = text.split("\n"), []
    for number, row in enumerate(rows, 1):
        if _MARKUP.match(row):
            continue
        cell = re.fullmatch(r'"([^"]*)"[,;\s]*', row)
        line = read_line(Place(number, cell[1] if cell else row))
        if notation.rule.fullmatch(line.text) and not row.startswith("sep="):
            rules.append(line)
            rows[number - 1] = ""
    return "\n".join(rows) if rules else text, rules


def without_title(kept: Kept) -> Kept:
    """From the first line of numbers, if only a few lines of words are above it."""
    opening = list(islice(lines(kept.text), LONGEST_TITLE + 1))
    title = list(takewhile(lambda line: not INTEGER.fullmatch(next(iter(line.words()), "")), opening))
    has_a_move = any(_ARROW.search(line.text) or (line.quoted and len(line.words()) == 2) for line in title)
    if has_a_move or not 0 < len(title) < len(opening):
        return kept
    last = title[-1].place.number
    rest = kept.text.split("\n", last)[-1]
    return Kept("\n" * last + rest, (*kept.notes, say("title_skipped")))


def _has_any(text: str, *parts: str) -> bool:
    """On contest-size text, this is far faster than a pattern."""
    return any(part in text for part in parts)


def _blank(text: str) -> str:
    return "\n" * text.count("\n")
