"""Which form a text is in. docs/input.md gives the rules."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile
from pathlib import PurePath

from moonstep.formats import counted, matrix, say, sheet, table
from solvers.core import InputError, Place
from solvers.limits import within
from solvers.puzzle import Notation, Puzzle
from solvers.typed import INTEGER, Line, lines, read_line
from solvers.words import Phrase

LONGEST_TITLE = 5  # lines
_EXTENSIONS = {".json": "json", ".graphml": "graphml", ".dot": "dot", ".gv": "dot", ".gml": "gml"}
_COMMENTS = r"(?:\s|(?:#|//)[^\n\r]*|/\*.*?\*/)*+"
_OPENINGS = {
    "json": r'\s*(\{\s*(["\'}]|\w+\s*:)|\[\s*([\[\]{("]|\d+\s*,))',
    "graphml": r"\s*<(\?xml|!--|!DOCTYPE|(\w+:)?graphml)",
    "dot": rf'{_COMMENTS}(strict\s+)?(di)?graph\b{_COMMENTS}("[^"]*"|[\w.]+)?{_COMMENTS}\{{',
    "gml": rf'{_COMMENTS}(\w++\s++("[^"]*"|[\d.]+)\s++){{0,9}}graph\s*\[',
}
# An arrow, or a line such as `a: b, c` or `(a, b)`.
_TYPED = re.compile(r"[-=–—][>》]|<-|[→←↔⇄⟷⟶⇒➔➜]|^[^,;\t:=]+[:=](\s|\[|[^,;\t]*$)|^\d+:[\d, ]+$|^\([^)]*,.*\)$")


def detect(puzzle: Puzzle, text: str, name: str = "") -> str:
    text, suffix = unwrapped(text), PurePath(name).suffix.lower()
    openings = (form for form, opening in _OPENINGS.items() if re.match(opening, text, re.IGNORECASE | re.DOTALL))
    plain, tabular = not puzzle.notation.has_kinds, suffix in (".csv", ".tsv")
    if form := _EXTENSIONS.get(suffix) or next(openings, None):
        return _or_matrix(text, form) if form == "json" and plain and text.lstrip()[:1] == "[" else form
    text = without_rules(text, puzzle.notation)[0]
    body = without_title(text)[0]
    if puzzle.judge and puzzle.judge.fits(lambda: lines(body)) and (not tabular or _is_contest(puzzle, body)):
        return "contest"
    within("bytes", len(text))
    opening = list(islice(sheet.rows(text), table.ROWS_LOOKED_AT))
    typed = any(_TYPED.search(line.text) for line in lines(text)) if _is_split(opening) else True
    form = "csv" if table.fits(opening, puzzle.notation, typed) else "edges"
    if not plain:
        return form
    if not tabular and (counts := counted.header(lines(body))):
        if counts[1] <= counts[0]:
            raise InputError(say("header_or_edge"), next(lines(body)).place, forms=("counted", form))
        return "counted"
    form = _or_matrix(text, form)
    if form != "matrix" and not table.header(opening, puzzle.notation):
        _refuse_heading(lines(text), form)
    return form


def unwrapped(text: str) -> str:
    """The text with a Markdown fence, or Excel's `sep=;` line, blanked out."""
    if not re.match(r"\s*(```|sep=)", text):
        return text
    return re.sub(r"\A\s*sep=.(?=\s)|^```\w*(?=\s*$)", "", text, flags=re.MULTILINE)


def without_rules(text: str, notation: Notation) -> tuple[str, list[Line]]:
    """The text with lines such as `start: a` blanked out, and those lines. They may stand beside any table."""
    if not notation.rule or not re.search("[:=：＝]", text):
        return text, []
    rows, rules = re.split(r"\r\n|\r|\n", text), []
    for number, row in enumerate(rows, 1):
        cell = re.fullmatch(r'"([^"]*)"[,;\s]*', row)
        if notation.rule.fullmatch((line := read_line(Place(number, cell[1] if cell else row))).text):
            rules.append(line)
            rows[number - 1] = ""
    return "\n".join(rows) if rules else text, rules


def without_title(text: str) -> tuple[str, tuple[Phrase, ...]]:
    """The text with the words above its first line of numbers blanked out, and a note if there were any."""
    opening = list(islice(lines(text), LONGEST_TITLE + 1))
    title = list(takewhile(lambda line: not INTEGER.fullmatch(next(iter(line.words()), "")), opening))
    if not 0 < len(title) < len(opening) or any(line.quoted and len(line.words()) == 2 for line in title):
        return text, ()
    if any(re.search("->|→", line.text) for line in title):
        return text, ()
    last = title[-1].place.number
    return "\n" * last + re.split(r"\r\n|\r|\n", text, maxsplit=last)[-1], (say("title_skipped"),)


def _is_split(rows: list[sheet.Row]) -> bool:
    return any(len(row.cells) > 1 for row in rows)


def _is_contest(puzzle: Puzzle, text: str) -> bool:
    try:
        puzzle.needs(puzzle.judge).read(lines(text))
    except InputError:
        return False
    return True


def _or_matrix(text: str, otherwise: str) -> str:
    found = matrix.find(matrix.rows(text))
    if found and not found.named and len(found.names) <= 3:
        raise InputError(say("matrix_or_edges"), forms=("matrix", otherwise))
    return "matrix" if found or matrix.begins(matrix.rows(text)) else otherwise


def _refuse_heading(source: Iterator[Line], form: str) -> None:
    """Two words that come nowhere else, above lines of numbers or of arrows, may be a heading as well as a move."""
    first, words = next(source, None), list[str]()
    if first and not first.quoted and not _TYPED.search(first.text):
        words = first.words()
    if not first or len(words) != 2 or any(map(INTEGER.fullmatch, words)):
        return
    rest = list(source)
    numbered = all(INTEGER.fullmatch(word) for line in rest for word in line.words()[:2])
    named = {word for line in rest for word in re.findall(r"\w+", line.text)}
    if len(rest) > 1 and named.isdisjoint(words) and (numbered or all(_TYPED.search(line.text) for line in rest)):
        raise InputError(say("heading_or_edge"), first.place, forms=(form,))
