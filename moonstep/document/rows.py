"""Changing some rows of a text, and leaving every other character as it is."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from difflib import SequenceMatcher

from solvers.core import Edge, Problem
from solvers.draft import Draft
from solvers.typed import INTEGER, lines, split_comment

_ROW = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


class _Rows:
    """Rows are numbered from 1, as in a Place."""

    def __init__(self, text: str) -> None:
        self._rows = ["", *_ROW.findall(text)]
        self._newline = found[0] if (found := re.search(r"\r\n|\r|\n", text)) else "\n"
        self._added = defaultdict[int, list[str]](list)

    def __len__(self) -> int:
        return len(self._rows) - 1

    def replace(self, number: int, said: list[str]) -> None:
        """The row's indent and comment stay."""
        old, comment = split_comment(self._rows[number])
        indent = old[: len(old) - len(old.lstrip())]
        new = [said[0] + comment, *said[1:]] if said else [comment.lstrip()] * bool(comment)
        self._rows[number] = "".join(indent + row + self._newline for row in new)

    def add_after(self, number: int, said: list[str]) -> None:
        self._added[number] += said

    def text(self) -> str:
        rows = self._rows.copy()
        for number, said in self._added.items():
            if said:
                unended = rows[number] and not rows[number].endswith(("\r", "\n"))
                rows[number] += self._newline * bool(unended) + "".join(row + self._newline for row in said)
        return "".join(rows)


def with_first(text: str, written: str) -> str:
    """Under any opening comments."""
    rows = _Rows(text)
    rows.add_after(next((line.place.number - 1 for line in lines(text)), 0), written.splitlines())
    return rows.text()


def with_word_replaced(text: str, numbers: set[int], old: str, new: str, count: int) -> str:
    """In these rows, `count` times each or else throughout. In Chinese, it may touch other words."""
    word = re.compile(rf'"{re.escape(old)}"|(?<![A-Za-z0-9_]){re.escape(old)}(?![A-Za-z0-9_])')

    def replaced(row: str) -> str:
        said = split_comment(row)[0]
        return word.sub(lambda _: new, said, count) + row[len(said) :]

    return "".join(replaced(row) if number in numbers else row for number, row in enumerate(_ROW.findall(text), 1))


def carried_over(text: str, old: str, new: str) -> str | None:
    """Make in a text of numbers the change that turns `old`, which is its plain spelling, into `new`.

    None says that the text has its line breaks elsewhere than `old` has.
    """
    before, after, rows = old.splitlines(), new.splitlines(), _Rows(text)
    numbered = [line for line in lines(text) if INTEGER.fullmatch(line.words()[0])]
    if len(numbered) == len(before) - 1 and before[0] == after[0] == "1":  # one case may leave out the count of cases
        before, after = before[1:], after[1:]
    if len(numbered) < len(before) or any(
        line.words()[0] != row.partition(" ")[0] for line, row in zip(numbered, before, strict=False)
    ):
        return None
    numbers = [line.place.number for line in numbered]
    for start, end, new_start, new_end in _differences(before, after):
        said = after[new_start:new_end]
        for at in range(start, end):
            rows.replace(numbers[at], [said.pop(0)] if said else [])
        rows.add_after(numbers[end - 1], said)
    return rows.text()


def _differences(before: list[str], after: list[str]) -> list[tuple[int, int, int, int]]:
    if len(before) == len(after) and sum(map(str.__ne__, before, after, strict=True)) == 1:  # difflib is not linear
        at = next(at for at, row in enumerate(before) if row != after[at])
        return [(at, at + 1, at, at + 1)]
    return [change[1:] for change in SequenceMatcher(None, before, after).get_opcodes() if change[0] != "equal"]


def restated(
    text: str, read: Draft, wanted: Problem, renamed: Mapping[str, str], write: Callable[[Problem], str]
) -> str:
    """Write again each row that says something unwanted. What is missing goes where the like of it has left."""

    def now(node: str) -> str:
        return renamed.get(node, node)

    nodes, edges, marks = set(wanted.nodes), set(wanted.edges), set(wanted.marks)
    edge_rows = [place.number for edge, place in read.edges.items() if place and edge not in edges]
    mark_rows = [place.number for mark, place in read.marks.items() if place and mark not in marks]
    node_rows = [place.number for node, place in read.nodes.items() if place and node not in nodes]
    said = defaultdict[int, Draft](Draft, {number: Draft() for number in (*edge_rows, *mark_rows, *node_rows)})

    # What those rows said that still holds.
    missing_edges, missing_marks = dict.fromkeys(wanted.edges), dict.fromkeys(wanted.marks)
    for (tail, head, kind), place in read.edges.items():
        if (edge := Edge(now(tail), now(head), kind)) in missing_edges:
            del missing_edges[edge]
            if place and place.number in said:
                said[place.number].edges[edge] = None
    for (mark, node), place in read.marks.items():
        if (mark, now(node)) in missing_marks:
            del missing_marks[mark, now(node)]
            if place and place.number in said:
                said[place.number].marks[mark, now(node)] = None

    rows, new_edges, new_marks = _Rows(text), Draft(), Draft()
    (said[edge_rows[0]] if edge_rows else new_edges).edges |= missing_edges
    (said[mark_rows[0]] if mark_rows else new_marks).marks |= missing_marks

    # A node that no edge names needs a row of its own.
    ends = {end for edge in wanted.edges for end in edge[:2]}
    first_named = {now(node): place for node, place in read.nodes.items()}
    for node in (node for node in wanted.nodes if node not in ends):
        if node not in first_named:
            new_edges.nodes[node] = None
        elif (place := first_named[node]) and place.number in said:
            said[place.number].nodes[node] = None

    def written(part: Draft) -> list[str]:
        named = dict.fromkeys([*(end for edge in part.edges for end in edge[:2]), *part.nodes])
        return write(Problem(tuple(named), tuple(part.edges), tuple(part.marks))).split("\n")[:-1]

    for number, part in said.items():
        rows.replace(number, written(part))
    graph_ends = max((place.number for place in (*read.edges.values(), *read.nodes.values()) if place), default=0)
    rows.add_after(graph_ends or len(rows), written(new_edges))
    rows.add_after(len(rows), written(new_marks))
    return rows.text()
