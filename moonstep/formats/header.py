"""A table's header: which row it is, and what its columns mean."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from moonstep.formats.sheet import Row
from solvers.puzzle import Notation
from solvers.typed import plain


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_TAILS = _words("source from 起点 起點 speaker 发言者 发言人")
_HEADS = _words("target to destination 终点 終點 subject about 对象")
# These could be names too, so they are a header only where no other row has them.
_LIKELY_TAILS = _TAILS | _words("src start tail parent origin u node1 player who 源 玩家 从 出发 出发地 起始")
_LIKELY_HEADS = _HEADS | _words("dst dest end head child next v node2 whom 目标 到 到达 目的地 结束")
_OF_NODES = _words("id label name node nodes vertex key value title 编号 名称 名字 节点 标签")


class Header(NamedTuple):
    row: int
    tail: int
    head: int


def heading(cell: str) -> str:
    """>>> heading("Source Node"), heading("to_id")
    ('source', 'to')
    """
    return re.sub(r"(?<=..)(node|id|节点)$", "", re.sub(r"[\W_]", "", plain(cell).lower()))


def find(rows: Sequence[Row], notation: Notation) -> Header | None:
    for tails, heads in ((_TAILS, _HEADS), (_LIKELY_TAILS, _LIKELY_HEADS)):
        for index, row in enumerate(rows):
            words = [heading(cell) for cell in row.cells]
            tail, head = (next((at for at, word in enumerate(words) if word in ends), None) for ends in (tails, heads))
            if tail is None or head is None or is_a_statement(row.cells, notation):
                continue
            others = [other.cells for other in rows if other.cells != row.cells]
            recurs = recur({row.cells[tail], row.cells[head]}, others)
            is_late = follows_edges(row.cells, [other.cells for other in rows[:index]])
            if not (recurs and is_late) if tails is _TAILS else others and not (recurs or is_late):
                return Header(index, tail, head)
    return None


def is_a_statement(cells: list[str], notation: Notation) -> bool:
    """Whether a row says something itself, as `source -> target`, `start: end` or `who, whom, wolf` do."""
    return any(
        re.search("->|→|^start:$", cell, re.IGNORECASE) or heading(cell) in notation.kind_words for cell in cells
    )


def recur(names: set[str], others: list[list[str]]) -> bool:
    """>>> recur({"u", "v"}, [["v", "w"]])
    True
    """
    return any(not names.isdisjoint(cells) for cells in others)


def follows_edges(cells: list[str], above: list[list[str]]) -> bool:
    """A title is narrower than the header under it.

    >>> follows_edges(["from", "to"], [["Week 3"]]), follows_edges(["from", "to"], [["a", "b"]])
    (False, True)
    """
    return any(sum(map(bool, row)) == len(cells) for row in above)


def is_of_nodes(rows: Sequence[Row]) -> bool:
    """A table of nodes, such as Gephi exports beside its table of edges, opens with a row such as `Id,Label`."""
    top, *body = [row.cells for row in rows if sum(map(bool, row.cells)) > 1] or [[]]
    return bool(body) and {cell.lower() for cell in top[:2]} <= _OF_NODES and not recur(set(top[:2]), body)


def may_be_one(top: list[str], body: list[list[str]]) -> bool:
    """Whether a first row of unknown words stands out from the edges under it.

    >>> may_be_one(["Von", "Nach"], [["Ulm", "Bonn"], ["Bonn", "Kiel"]])
    True
    >>> may_be_one(["a", "b"], [["c", "d"], ["d", "e"]])
    False
    """
    ends, names = top[:2], [name for cells in body for name in cells[:2]]
    if not names or len(set(ends)) < 2 or not all(re.match(r"[^\W\d]", end) for end in ends) or recur(set(ends), body):
        return False
    if any(heading(end) in _LIKELY_TAILS | _LIKELY_HEADS | _OF_NODES and len(end) > 1 for end in ends):
        return True
    looks = {_look(name) for name in names}
    is_unlike = any(_look(end) not in looks for end in ends)
    are_words = all(len(end) > 1 and not re.search(r"\d", end) for end in ends)
    return is_unlike or (are_words and len(set(names)) < len(names))


def _look(name: str) -> tuple[bool, ...]:
    return len(name) == 1, name.isascii(), name[:1].isupper(), name[:1].isdigit(), name[-1:].isdigit()
