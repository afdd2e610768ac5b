"""Names in double brackets, which tie prose to a figure: [[A]], [[A -> B]], and [[A?]] for A's value."""

import re
from itertools import pairwise
from typing import NamedTuple

from moonstep.course import say
from solvers.core import Edge, InputError, Place, Problem, brief
from solvers.puzzle import Puzzle
from solvers.story import Remark

MENTION = re.compile(r"\[\[([^\[\]\n]+)\]\]")


class Mention(NamedTuple):
    text: str
    nodes: list[str]
    edges: list[Edge]


def mention(written: str, puzzle: Puzzle, problem: Problem, lang: str, place: Place) -> Mention:
    names = [name.strip() for name in written.removesuffix("?").split("->")]
    for name in names:
        if name not in problem.nodes:
            raise InputError(say("not_in_figure", name=brief(name)), place)
    if written.endswith("?"):
        return Mention(puzzle.say(f"state_{puzzle.solve(problem)[names[0]].value}").render(lang), names, [])
    arrows = set(pairwise(names))
    edges = [edge for edge in problem.edges if edge[:2] in arrows]
    if arrows - {edge[:2] for edge in edges}:
        raise InputError(say("not_in_figure", name=brief(written)), place)
    return Mention(" → ".join(names), names, edges)


def remark(line: Place, puzzle: Puzzle, problem: Problem, lang: str) -> Remark:
    """An author's sentence, about all that it mentions."""
    found = {written: mention(written, puzzle, problem, lang, line) for written in MENTION.findall(line.text)}
    text = MENTION.sub(lambda match: found[match[1]].text, line.text).strip()
    nodes = [node for named in found.values() for node in named.nodes]
    return Remark(say("verbatim", text=text), nodes, [edge for named in found.values() for edge in named.edges])
