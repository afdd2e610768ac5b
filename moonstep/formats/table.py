"""A table with one edge to a row, and a table of results for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from moonstep.formats import say, sheet
from moonstep.formats.graph import KIND_KEYS, kind_of
from moonstep.formats.sheet import Row
from solvers.core import InputError, Problem, Solution, brief
from solvers.draft import Draft
from solvers.puzzle import Notation
from solvers.typed import NUMBER, plain

ROWS_LOOKED_AT = 50
_HEADINGS = (
    ({"source", "from", "起点", "speaker", "发言者", "发言人"}, {"target", "to", "终点", "subject", "about", "对象"}),
    # These could be names too, so they are a header only where no other row has them.
    (
        {"src", "start", "tail", "parent", "origin", "u", "node1", "player", "who", "源", "玩家"},
        {"dst", "dest", "destination", "end", "head", "child", "v", "node2", "whom", "target", "目标", "subject"},
    ),
)
_TOTALS = {"total", "sum", "合计", "总计"}
_BOTH_WAYS = {"undirected", "mutual", "无向"}


class Header(NamedTuple):
    row: int
    tail: int
    head: int


def _heading(cell: str) -> str:
    return re.sub(r"[\W_]|(?<=..)(node|id)$", "", plain(cell).lower())


def header(rows: Sequence[Row], notation: Notation) -> Header | None:
    for certain, (tails, heads) in zip((True, False), _HEADINGS, strict=True):
        for index, row in enumerate(rows[:ROWS_LOOKED_AT]):
            words = [_heading(cell) for cell in row.cells]
            tail, head = (next((at for at, word in enumerate(words) if word in ends), None) for ends in (tails, heads))
            if tail is None or head is None or any(word in notation.kind_words for word in words):
                continue
            if any(re.search("->|→", cell) for cell in row.cells) or words[tail] + ":" == row.cells[tail].lower():
                continue
            ends = {row.cells[tail], row.cells[head]}
            others = [other for other in rows if other.cells != row.cells]
            named = any(ends & set(other.cells) for other in others)
            moves_above = any(len(list(filter(None, other.cells))) == len(row.cells) for other in rows[:index])
            if certain and not (named and moves_above):
                return Header(index, tail, head)
            if others and not named and not moves_above:
                return Header(index, tail, head)
    return None


def fits(rows: Sequence[Row], notation: Notation, typed: bool) -> bool:
    """Whether a text's first rows are a table. `typed` says that it has an arrow or a line such as `a: b`."""
    if header(rows, notation):
        return True
    split = [row for row in rows if len(row.cells) > 1 and row.place.text != " ".join(row.cells)]
    names = {cell for row in split for cell in row.cells}
    pairs = (row.cells[0].split() for row in rows if len(row.cells) == 1 and row.cells[0] not in names)
    typed = typed or any(len(words) == 2 and not names.isdisjoint(words) for words in pairs)  # `a b` among `b,c`
    if notation.has_kinds:
        split = [row for row in split if len(row.cells) == 3 and row.cells[2].lower() in notation.kind_words]
    return not typed and bool(split) and 2 * len(split) >= len(rows)


def read(source: Iterable[Row], notation: Notation) -> Draft:
    rows, draft = list(source), Draft()
    found = header(rows, notation)
    if found:
        body = [row for row in rows[found.row + 1 :] if row.cells != rows[found.row].cells]
        if found.row:
            draft.note(say("title_skipped"))
        _read_headed(rows[found.row], found, body, notation, draft)
    else:
        _read_bare(rows, notation, draft)
    if unclosed := next((name for name in draft.nodes if re.search(r"\n.*[,;\t]", name)), None):
        raise InputError(say("unclosed_cell", text=brief(unclosed)))
    return draft


def _read_headed(top: Row, found: Header, body: list[Row], notation: Notation, draft: Draft) -> None:
    headings = [_heading(cell) for cell in top.cells]
    used = {found.tail, found.head}
    if "type" in headings:
        used.add(headings.index("type"))
    if notation.has_kinds:
        others = [at for at in range(len(headings)) if at not in (found.tail, found.head)]
        others.sort(key=lambda at: headings[at] not in KIND_KEYS)
        claims = (at for at in others for row in body if "".join(row.cells[at : at + 1]).lower() in notation.kind_words)
        used.add(claim := next(claims, others[0] if others else len(headings)))
    for row in body:
        cells = row.cells + [""] * (len(headings) + 1 - len(row.cells))
        if not all(NUMBER.fullmatch(cell) for cell in cells[len(headings) :] if cell):
            raise InputError(say("too_many_cells", count=len(headings)), row.place)
        tail, head = cells[found.tail], cells[found.head]
        if tail and head:
            kind = kind_of([cells[claim]] if notation.has_kinds else [], notation, tail, head, row.place)
            both_ways = "type" in headings and cells[headings.index("type")].lower() in _BOTH_WAYS
            draft.add_edge(tail, head, kind, row.place, both_ways)
        elif row is body[-1] and any(cells[1:]) and cells[0].lower().rstrip(":：") in _TOTALS:
            draft.note(say("total_skipped"))
        else:
            _lone_node(row, tail, draft)
    if unused := [brief(cell) for at, cell in enumerate(top.cells) if cell and at not in used]:
        draft.note(say("columns_unused", names=unused))


def _read_bare(rows: list[Row], notation: Notation, draft: Draft) -> None:
    margin = min((next(at for at, cell in enumerate(row.cells) if cell) for row in rows if row.cells[1:]), default=0)
    for row, following in zip(rows, [*rows[1:], None], strict=False):
        cells = row.cells[margin:] or row.cells[-1:]
        set_apart = following is not None and following.place.number > row.place.number + 1
        if len(cells) == 1 and not draft.nodes and (" " in cells[0] or set_apart):
            draft.note(say("title_skipped"))
        elif len(cells) == 1 or not all(cells[:2]):
            _lone_node(row, cells[0] if len(cells) == 1 else "", draft)
        elif len(cells) > 3 or not (notation.has_kinds or all(map(NUMBER.fullmatch, cells[2:]))):
            raise InputError(say("needs_header"), row.place)
        else:
            draft.add_edge(cells[0], cells[1], kind_of(cells[2:], notation, cells[0], cells[1], row.place), row.place)
            if cells[2:] and not notation.has_kinds:
                draft.note(say("weights_unused"))
    ends = [name for edge in draft.edges for name in edge[:2]]
    if len(ends) > 4 and set(ends[:2]).isdisjoint(ends[2:]) and not any(map(NUMBER.fullmatch, ends[:2])):
        draft.note(say("not_a_header", names=[brief(name) for name in ends[:2]]))


def _lone_node(row: Row, name: str, draft: Draft) -> None:
    """A name with no other beside it, unless it looks like a row that was split another way."""
    unsplit = re.search(r"[,;\t]|:\s|->", name) or (" " in name and not any(" " in node for node in draft.nodes))
    if not name or (len(row.cells) == 1 and unsplit and name not in draft.nodes):
        raise InputError(say("expected_two_cells"), row.place)
    draft.add_node(name, row.place)


def write_like(text: str, notation: Notation, problem: Problem) -> str:
    """More rows for the table in a text, with its separator and in its columns."""
    opening = list(islice(sheet.rows(text), ROWS_LOOKED_AT))
    found = header(opening, notation)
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
