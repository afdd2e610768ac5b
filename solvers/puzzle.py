"""What a puzzle gives to the shared code, which never asks which puzzle it has."""

import re
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from solvers.core import Problem, Solution, Verdict
from solvers.draft import Draft
from solvers.lazy import np
from solvers.story import NOTHING, Excerpt, Remark, ToldStep
from solvers.typed import Line
from solvers.words import Phrase, Phrasebook

type Tone = Literal["good", "bad", "even", "clear", "void"]
type Integers = array[int] | np.typing.NDArray[np.int32]


@dataclass(frozen=True, kw_only=True)
class Notation:
    """What a problem can hold, and how it is typed."""

    kinds: tuple[str, ...]  # of edge; the first is the default, and the others are dashed
    marks: tuple[str, ...] = ()  # what can be put on a node
    pins: tuple[str, ...] = ()  # the marks that only one node can have
    settings: tuple[str, ...] = ()  # what can be said of the whole problem
    one_edge_each: bool = False  # so that drawing an edge replaces the node's old one
    kind_words: Mapping[str, str]  # what a file may call each kind; with none, a matrix or `n m` can be read too
    rule: re.Pattern[str]  # a typed line that gives a mark or a setting, which may stand beside a table too
    read: Callable[[Iterable[Line]], Draft]
    write: Callable[[Problem], str]
    admit: Callable[[Draft], None]  # raises InputError unless the draft, from any reader, is a problem of this puzzle


class Contest(Protocol):
    """Contest text, read: one or more problems, kept as numbers because there may be millions."""

    def __hash__(self) -> int: ...
    def __len__(self) -> int: ...
    def size(self, index: int) -> tuple[int, int]: ...
    def label(self, index: int) -> Phrase: ...
    def problem(self, index: int) -> Problem: ...
    def text(self) -> str: ...


@dataclass(frozen=True, kw_only=True)
class Judge[Input: Contest]:
    """The puzzle as an online judge sets it."""

    fits: Callable[[Callable[[], Iterator[Line]]], bool]  # do these lines look like contest text?
    read: Callable[[Iterable[Line]], Input]
    scan: Callable[[bytes], Input | None]  # the compiled reader; None leaves the input to `read`
    number: Callable[[Problem], Input]
    answers: Callable[[Input], list[str]]
    shapes: tuple[str, ...]
    generate: Callable[[str, int, int, int | None], Input]  # shape, size, seed, how many queries or cases


@dataclass(frozen=True, kw_only=True)
class Exercises:
    """What practice needs. Levels run from 1 to 3."""

    candidate: Callable[[int, int], Problem]  # level, seed
    interesting: Callable[[Problem, Solution, int], bool]
    justify: Callable[[Problem, Solution, Mapping[str, str], str], tuple[bool, Phrase]]  # can this node be next?
    changes: Callable[[Problem], Iterator[Problem]]  # all that "Build it" allows
    goal: Callable[[Problem, Solution], Phrase]  # what "Build it" asks for


@dataclass(frozen=True, kw_only=True)
class Clinic[Input: Contest]:
    """What testing someone's program needs. All inputs keep the problem's guarantees."""

    samples: tuple[str, ...]
    edge_cases: tuple[str, ...]
    full_size: int
    full_shapes: tuple[str, ...]  # those that are tried at full size
    smaller: Callable[[Input], Iterator[Input]]
    mistakes: Mapping[str, Callable[[Input], Iterator[dict[str, str]]]]  # each problem's values, as a mistake has them
    cures: Mapping[str, Callable[[Input], Input]]  # an input without what sets a mistake off; the mildest first
    output: Callable[[Problem, Mapping[str, str]], str]


class Position(NamedTuple):
    """All that playing needs to know about one node."""

    moves: Sequence[str]
    best: str | None
    value: str
    worth: str  # the value, to the mover, of moving here
    depth: int | None
    ending: Phrase | None


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """`solve` and `narrate` take an empty problem too. tests/solvers/test_puzzles.py checks what shared code needs."""

    name: str  # in commands, addresses and saved files
    say: Phrasebook
    states: Mapping[str, Tone]  # the last is the one that nodes are left with when nothing decides them
    notation: Notation
    algorithm: Callable[..., object]  # the generator whose source the player shows
    solve: Callable[[Problem], Solution]
    narrate: Callable[[Problem], Iterator[ToldStep]]  # every frame has the same panels
    badge: Callable[[Verdict], Phrase]  # the few letters under a node's name
    summary: Callable[[Problem, Solution], Phrase]  # the answer in a sentence
    subject: Callable[[Problem, Solution], str]  # the node that is most worth explaining
    prove: Callable[[Problem, Solution, str], list[Remark]]
    report: Callable[[Iterable[Problem]], dict[str, Any]]  # what `solve --json` prints
    judge: Judge[Any]
    exercises: Exercises
    givens: Callable[[Problem], list[Phrase]] = lambda problem: []  # what a problem says that its picture cannot
    afterword: Callable[[Problem, Solution], list[Remark]] = lambda problem, solution: []
    excerpt: Callable[[Problem, Solution, str], Excerpt] | None = None  # for a problem that is too large to draw
    positions: Callable[[Problem, Solution], dict[str, Position]] | None = None  # for a puzzle that can be played
    try_world: Callable[[Problem, Mapping[str, str]], Remark] | None = None
    roles: Mapping[str, Tone] = NOTHING  # the states that a supposed world gives out
    clinic: Clinic[Any] | None = None
