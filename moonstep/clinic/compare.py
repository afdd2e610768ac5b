"""Someone's output against the right one. As at a judge, spaces and blank lines do not count."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from moonstep.clinic import say
from solvers.core import brief
from solvers.typed import INTEGER
from solvers.words import Phrase


class Difference(NamedTuple):
    kind: str  # "wrong", "malformed", "missing" or "extra"
    case: int  # from 0
    expected: str
    found: str

    def describe(self, labels: Sequence[Phrase]) -> Phrase:
        label = labels[self.case] if labels else ""
        return say(f"difference_{self.kind}", label=label, expected=self.expected, found=brief(self.found))


def output_lines(output: str) -> list[str]:
    return [" ".join(words) for line in output.removeprefix("\ufeff").splitlines() if (words := line.split())]


def compare(answers: Sequence[str], output: str) -> Difference | None:
    lines = output_lines(output)
    for case, (expected, found) in enumerate(zip_longest(answers, lines, fillvalue="")):
        sound = len(found.split()) == len(expected.split()) and all(map(INTEGER.fullmatch, found.split()))
        if not expected or (not sound and len(lines) > len(answers)):
            return Difference("extra", max(min(case, len(answers) - 1), 0), expected, found)
        if found != expected:
            return Difference("wrong" if sound else "malformed" if found else "missing", case, expected, found)
    return None
