"""The words that house rules add to those of Werewolf.

certain villager   a villager in every consistent world
premise            one thing that the puzzle says: a statement, a known role or the bound
bound              the least and the most wolves that there may be
clash              premises that no world fits. Where the whole puzzle has one, every player's verdict is `impossible`
"""

import re
from typing import NamedTuple

from solvers.core import Edge, InputError, Place, Problem
from solvers.house_rules import say

IMPOSSIBLE = "impossible"

type Roles = dict[str, str]


class Known(NamedTuple):
    role: str
    player: str


class Bound(NamedTuple):
    least: int = 0
    most: int | None = None

    def text(self) -> str:
        if self.most is None:
            return f"at least {self.least}"
        if self.least == self.most:
            return f"exactly {self.most}"
        return f"{self.least} to {self.most}" if self.least else f"at most {self.most}"


type Premise = Edge | Known | Bound

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905
_NUMBERS = {
    word: str(number) for words in (_NUMBER_WORDS, "零一二三四五六七八九十") for number, word in enumerate(words)
}
_NUMBERS |= {"两": "2", "no": "0"}
_NUMBER_WORD = re.compile(
    rf"\b(?:{'|'.join(_NUMBER_WORDS)}|no)\b|(?<![零一两二三四五六七八九十])[零一两二三四五六七八九十](?![零一两二三四五六七八九十])"
)
_BOUNDS = (
    r"(?:exactly|only|just|恰好|正好|=)?(?P<least>(?P<most>\d{1,6}))",
    r"(?:atmost|upto|至多|最多|不超过|<=|≤)(?P<most>\d{1,6})",
    r"(?:atleast|至少|最少|>=|≥)(?P<least>\d{1,6})",
    r"(?:between|from|atleast)?(?P<least>\d{1,6})(?:to|and|andatmost|,atmost|到|至|-|–|~|\.\.)(?P<most>\d{1,6})",
)


def read_bound(text: str, place: Place | None = None) -> Bound:
    text = _NUMBER_WORD.sub(lambda word: _NUMBERS[word[0]], text.lower())
    text = re.sub(r"(?<!\d)\s|\s(?!\d)|[只个名人狼有]|(were)?wol(f|ves)|\.$", "", text)
    for pattern in _BOUNDS:
        if found := re.fullmatch(pattern, text):
            bound = Bound(**{end: int(number) for end, number in found.groupdict().items()})
            if bound.most is None or bound.least <= bound.most:
                return bound
    raise InputError(say("expected_bound"), place)


def bound(problem: Problem) -> Bound:
    return next((read_bound(text) for _, text in problem.settings), Bound())


def premises(problem: Problem) -> list[Premise]:
    limits = [bound(problem)] if problem.settings else []
    return [*limits, *(Known(*mark) for mark in problem.marks), *problem.edges]
