"""A table with one edge to a row, and a table of results for a spreadsheet."""

import csv
import io
import re
from itertools import islice

from moonstep.formats import header, literal, names, say, sheet
from moonstep.formats.graph import KIND_KEYS, kind_of
from moonstep.formats.header import Header, heading
from moonstep.formats.sheet import Row
from moonstep.formats.source import OPENING_ROWS, Claim, Source
from solvers.core import InputError, Problem, Solution, brief
from solvers.draft import Draft
from solvers.puzzle import Notation
from solvers.typed import NUMBER, is_a_heading, lines

# An arrow, or a line such as `a: b, c` or `(a, b)`.
_TYPED = re.compile(r"[-=–—][>》]|<-|[→←↔⇄⟷⟶⇒➔➜]|^[^,;\t:=]+[:=](\s|\[|[^,;\t]*$)|^\d+:[\d, ]+$|^\([^)]*,.*\)$")
_TOTALS = {"total", "sum", "合计", "总计"}
_ONE_WAY = {"", "directed", "oneway", "forward", "有向", "单向"}
_BOTH_WAYS = {"undirected", "mutual", "both", "bothways", "twoway", "bidirectional", "无向", "双向"}
_ABOUT_DIRECTION = re.compile(
    r"orient|dir[ie]|richt|\bways?\b|both|backw|revers|向|ориент|направ|[<>←→↔]", re.IGNORECASE
)
_YES, _NO = {"true", "yes", "y", "1", "是"}, {"false", "no", "n", "0", "否"}
# For each heading of a column of directions, its words for one way and for both.
_OF_ANY_KIND = ("type", "direction", "类型", "方向")
_DIRECTIONS = dict.fromkeys(_OF_ANY_KIND, (_ONE_WAY, _BOTH_WAYS))
_DIRECTIONS |= dict.fromkeys(("directed", "oneway"), (_YES | {""}, _NO))
_DIRECTIONS |= dict.fromkeys(("undirected", "bidirectional", "twoway", "mutual"), (_NO | {""}, _YES))


def claim(source: Source) -> Claim:
    if literal.opens(source.text):
        return Claim.NO
    if (
        header.find(source.opening, source.notation)
        or header.is_of_nodes(source.opening)
        or sheet.declared(source.text)
    ):
        return Claim.SURE
    return Claim.MAYBE if is_split(source) else Claim.NO


def is_split(source: Source) -> bool:
    """Whether most rows have cells with more than a space between them, and none is typed text."""
    rows, notation = source.opening, source.notation
    split = [row for row in rows if len(row.cells) > 1 and row.place.text != " ".join(row.cells)]
    if notation.has_kinds:
        split = [row for row in split if len(row.cells) == 3 and row.cells[2].lower() in notation.kind_words]
    is_mostly_split = bool(split) and 2 * len(split) >= len(rows)
    return is_mostly_split and not has_a_spaced_pair([row.cells for row in rows]) and not has_typed_line(source)


def has_a_spaced_pair(rows: list[list[str]]) -> bool:
    """>>> has_a_spaced_pair([["a b"], ["b", "c"]]), has_a_spaced_pair([["My title"], ["b", "c"]])
    (True, False)
    """
    known = {cell for cells in rows if len(cells) > 1 for cell in cells}
    pairs = (cells[0].split() for cells in rows if len(cells) == 1 and cells[0] not in known)
    return any(len(words) == 2 and not known.isdisjoint(words) for words in pairs)


def has_typed_line(source: Source) -> bool:
    text = source.ruled[0]
    return bool(re.search(r"[^\w\s,;.]", text)) and any(_TYPED.search(line.text) for line in lines(text))


def read(source: Source) -> Draft:
    if found := header.find(source.opening, source.notation):
        return read_under(source, found)
    if header.is_of_nodes(source.opening):
        raise InputError(say("table_of_nodes"), source.opening[0].place)
    draft = Draft()
    _read_bare(sheet.without_remarks(list(source.rows()), draft), source.notation, draft)
    return _checked(source, draft)


def read_under(source: Source, found: Header) -> Draft:
    draft, notation = Draft(), source.notation
    top, *rows = sheet.without_remarks(list(islice(source.rows(), found.row, None)), draft)
    body, headings = [row for row in rows if row.cells != top.cells], [heading(cell) for cell in top.cells]
    claim = _claim_column(headings, found, body, notation) if notation.has_kinds else None
    direction = _direction_column(headings, body, {found.tail, found.head, claim})
    for row in body:
        cells = row.cells + [""] * (len(headings) + 1 - len(row.cells))
        tail, head, beyond = cells[found.tail], cells[found.head], list(filter(None, cells[len(headings) :]))
        if not all(map(NUMBER.fullmatch, beyond)):
            raise InputError(say("too_many_cells", count=len(headings)), row.place)
        if beyond:
            draft.note(say("weights_unused"))
        if tail and head:
            kind = kind_of([] if claim is None else [cells[claim]], notation, tail, head, row.place)
            both_ways = direction is not None and _goes_both_ways(headings[direction], cells[direction], row)
            draft.add_edge(tail, head, kind, row.place, both_ways)
        elif row is body[-1] and any(cells[1:]) and cells[0].lower().rstrip(":：") in _TOTALS:
            draft.note(say("total_skipped"))
        else:
            _lone_node(row, tail, draft)
    if found.row:
        draft.note(say("title_skipped"))
    used = {found.tail, found.head, claim, direction}
    if unused := [brief(cell) for at, cell in enumerate(top.cells) if cell and at not in used]:
        draft.note(say("columns_unused", names=unused))
    return _checked(source, draft)


def _checked(source: Source, draft: Draft) -> Draft:
    names.refuse_what_is_no_name(draft)
    draft.notes += [*source.sample.notes, *sheet.notes(source.text)]
    return names.without_decimals(draft)


def _column(body: list[Row], at: int) -> set[str]:
    return {row.cells[at] for row in body if at < len(row.cells)}


def _claim_column(headings: list[str], ends: Header, body: list[Row], notation: Notation) -> int:
    others = [at for at in range(len(headings)) if at not in (ends.tail, ends.head)]
    others.sort(key=lambda at: (*KIND_KEYS, headings[at]).index(headings[at]))
    telling = (at for at in others if any(cell.lower() in notation.kind_words for cell in _column(body, at)))
    return next(telling, others[0] if others else len(headings))


def _direction_column(headings: list[str], body: list[Row], taken: set[int | None]) -> int | None:
    """A column called Type may as well say "road" or "rail", and one called Direction "north" or "east"."""
    for at, word in enumerate(headings):
        if at not in taken and word in _DIRECTIONS:
            cells = _column(body, at)
            is_telling = any(heading(cell) in _BOTH_WAYS or _ABOUT_DIRECTION.search(cell) for cell in cells)
            if word not in _OF_ANY_KIND or is_telling or are_opposites(cells):
                return at
    return None


def are_opposites(cells: set[str]) -> bool:
    """>>> are_opposites({"Suunnattu", "Ei suunnattu"}), are_opposites({"road", "rail"})
    (True, False)
    """
    words = sorted(filter(None, map(str.lower, cells)), key=len)
    return len(words) == 2 and 0 < len(words[1]) - len(words[0]) < 5 and words[0] in words[1]


def _goes_both_ways(column: str, cell: str, row: Row) -> bool:
    one_way, both_ways = _DIRECTIONS[column]
    if heading(cell) not in one_way | both_ways or (cell and not heading(cell)):
        raise InputError(say("unknown_direction", text=brief(cell)), row.place)
    return heading(cell) in both_ways


def _read_bare(rows: list[Row], notation: Notation, draft: Draft) -> None:
    margin = min((next(at for at, cell in enumerate(row.cells) if cell) for row in rows if row.cells[1:]), default=0)
    for row, following in zip(rows, [*rows[1:], None], strict=False):
        cells = row.cells[margin:] or row.cells[-1:]
        set_apart = following is not None and following.place.number > row.place.number + 1
        if len(cells) == 1 and not draft.nodes and (" " in cells[0] or set_apart or is_a_heading(cells[0])):
            draft.note(say("title_skipped"))
        elif len(cells) == 1 or not all(cells[:2]):
            _lone_node(row, cells[0] if len(cells) == 1 else "", draft)
        elif len(cells) > 3 or not (notation.has_kinds or all(map(NUMBER.fullmatch, cells[2:]))):
            raise InputError(say("needs_header"), row.place)
        else:
            draft.add_edge(cells[0], cells[1], kind_of(cells[2:], notation, cells[0], cells[1], row.place), row.place)
            if cells[2:] and not notation.has_kinds:
                draft.note(say("weights_unused"))


def _lone_node(row: Row, name: str, draft: Draft) -> None:
    """A name with no other beside it, unless it looks like a row that was split another way, or a heading."""
    unsplit = re.search(r"[,;\t]|:(\s|$)|->", name) or (
        " " in name and all(" " not in node for node in reversed(draft.nodes))
    )
    if not name or (len(row.cells) == 1 and (unsplit or is_a_heading(name)) and name not in draft.nodes):
        raise InputError(say("expected_two_cells"), row.place)
    draft.add_node(name, row.place)


def write_like(text: str, notation: Notation, problem: Problem) -> str:
    """More rows for the table in a text, with its separator and in its columns."""
    opening = list(islice(sheet.rows(text), OPENING_ROWS))
    found = header.find(opening, notation)
    tail, head = (found.tail, found.head) if found else (0, 1)
    width = len(opening[found.row].cells) if found else 2 + notation.has_kinds
    claims = (at for row in opening for at, cell in enumerate(row.cells) if cell.lower() in notation.kind_words)
    claim = next((at for at in claims if at not in (tail, head)), width - 1) if notation.has_kinds else None
    ends = {end for edge in problem.edges for end in edge[:2]}
    cells = [{claim: edge.kind, tail: edge.tail, head: edge.head} for edge in problem.edges]
    cells += [{tail: node} for node in problem.nodes if node not in ends]
    written = io.StringIO()
    writer = csv.writer(written, delimiter=sheet.delimiter_of(text), lineterminator="\n")
    writer.writerows([row.get(column, "") for column in range(width)] for row in cells)
    return written.getvalue() + notation.write(Problem(marks=problem.marks))


def write(solution: Solution) -> str:
    """A spreadsheet runs a cell that begins as a formula does, so an apostrophe goes before such a name."""

    def text(name: str | None) -> str | None:
        return f"'{name}" if name and re.match(r"\s*[=+\-@＝＋－＠]|[\t\r\n]", name) else name

    written = io.StringIO()
    rows = [(text(node), value, depth, text(via)) for node, (value, depth, via) in solution.items()]
    csv.writer(written).writerows([("node", "value", "depth", "via"), *rows])
    return "\ufeff" + written.getvalue()  # without the mark, Excel misreads Chinese
