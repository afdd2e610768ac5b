"""A directive: a fenced block whose first line is `{kind} option=value`. docs/course.md lists them."""

import re
import shlex
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import takewhile

from moonstep.course import say
from solvers.core import InputError, Place, brief
from solvers.words import Phrase

_SPOKEN = re.compile(r"([?+!-]) +(.*)")


@dataclass
class Directive:
    kind: str
    place: Place
    options: dict[str, str]
    graph: str  # after a blank line for each of the file's before it, so that a fault has the file's own line
    spoken: list[tuple[str, Place]]  # each line after the graph, by its first mark
    _used: set[str] = field(default_factory=set)

    def fault(self, phrase: Phrase) -> InputError:
        return InputError(phrase, self.place)

    def option(self, name: str, among: Collection[str], default: str | None = None) -> str:
        chosen = self.several(name, among) or ([default] if default else [])
        if len(chosen) != 1:
            raise self.fault(say("option_needed", name=name, among=list(among)))
        return chosen[0]

    def several(self, name: str, among: Collection[str]) -> list[str]:
        self._used.add(name)
        values = [value.strip() for value in re.split("[,，]", self.options.get(name, "")) if value.strip()]
        for value in values:
            if value not in among:
                raise self.fault(say("option_value", name=name, value=brief(value), among=list(among)))
        return values

    def said(self, mark: str) -> list[Place]:
        self._used.add(mark)
        return [place for first, place in self.spoken if first == mark]

    def refuse_leftovers(self) -> None:
        """What nothing has asked for is a slip of the pen."""
        if unused := self.options.keys() - self._used:
            raise self.fault(say("no_such_option", kind=self.kind, name=brief(min(unused))))
        for mark, place in self.spoken:
            if mark not in self._used:
                raise InputError(say("no_such_line", kind=self.kind, mark=mark), place)


def directive(info: str, body: str, line: int) -> Directive:
    place = Place(line, f"```{info}")
    found = re.fullmatch(r"\{([\w-]+)\}(.*)", info.strip())
    try:
        options = dict(word.split("=", 1) for word in shlex.split(found[2] if found else ""))
    except ValueError:  # an open quote, or a word with no =
        found = None
    if not found:
        raise InputError(say("bad_directive"), place)
    rows = body.splitlines()
    graph = list(takewhile(lambda row: not _SPOKEN.fullmatch(row), rows))
    spoken = []
    for number, row in enumerate(rows[len(graph) :], line + len(graph) + 1):
        if marked := _SPOKEN.fullmatch(row):
            spoken.append((marked[1], Place(number, marked[2])))
        elif row.strip():
            raise InputError(say("bad_line"), Place(number, row))
    text = "\n" * line + "\n".join(graph) if "".join(graph).strip() else ""
    return Directive(found[1], place, options, text, spoken)
