"""What a puzzle gives to the shared code, which never asks which puzzle it has."""

import re
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from solvers import say
from solvers.core import InputError, Problem, Solution
from solvers.draft import Draft
from solvers.lazy import np
from solvers.story import NOTHING, OPEN, Excerpt, Remark, ToldStep
from solvers.tasks import Course
from solvers.typed import Line
from solvers.words import Phrase, Phrasebook

type Integers = array[int] | np.typing.NDArray[np.int32]


@dataclass(frozen=True, kw_only=True)
class Notation:
    """What a problem can hold, and how it is typed."""

    kinds: tuple[str, ...]  # of edge; the first is the default, and the others are dashed
    marks: tuple[str, ...] = ()  # what can be put on a node
    pins: tuple[str, ...] = ()  # the marks that only one node can have
    settings: tuple[str, ...] = ()  # what can be said of the whole problem
    one_edge_each: bool = False  # so that drawing an edge replaces the node's old one
    kind_words: Mapping[str, str] = NOTHING  # what a file may call each kind
    rule: re.Pattern[str] | None = None  # a typed line that gives a mark or a setting, and may stand beside a table
    read: Callable[[Iterable[Line]], Draft]
    write: Callable[[Problem], str]
    requote: Callable[[str], str] = str  # a stored line in `write`'s own form, with the quotes that it now needs
    admit: Callable[[Draft], None] = lambda draft: None  # refuses a draft, from any reader, that breaks the rules

    @property
    def has_kinds(self) -> bool:
        """Whether an edge must say which kind it is. A matrix, for one, cannot."""
        return len(self.kinds) > 1


class Contest(Protocol):
    """Contest text, read: one or more problems, kept as numbers because there may be millions."""

    def __hash__(self) -> int: ...
    def __len__(self) -> int: ...
    def size(self, index: int) -> tuple[int, int]: ...
    def label(self, index: int) -> Phrase: ...
    def problem(self, index: int) -> Problem: ...
    def text(self) -> str: ...
    def marks(self, index: int) -> tuple[tuple[str, str], ...]: ...

    # These change one problem and keep the others. None says that contest text cannot hold the change.
    def with_pin(self, index: int, mark: str, node: str) -> Contest | None: ...
    def with_problem(self, index: int, problem: Problem) -> Contest | None: ...


@dataclass(frozen=True, kw_only=True)
class Judge[Input: Contest]:
    """The puzzle as an online judge sets it."""

    fits: Callable[[Callable[[], Iterator[Line]]], bool]  # do these lines look like contest text?
    read: Callable[[Iterable[Line]], Input]
    scan: Callable[[bytes], Input | None]  # the compiled reader; None leaves the input to `read`, whose words it raises
    number: Callable[[Problem], Input]
    answers: Callable[[Input], list[str]]
    forbids: Callable[[Input], Phrase | None] = lambda contest: None  # what the judge's own tests never have
    # As much of a large problem as explains one node, or else its subject. Without this, all of it is solved by name.
    about: Callable[[Input, int, str | None], tuple[Problem, Solution]] | None = None
    shapes: tuple[str, ...]
    generate: Callable[[str, int, int, int | None], Input]  # shape, size, seed, how many queries or cases


class Ground(NamedTuple):
    """One way to decide a node: once all that it `needs` are decided, the remark is true."""

    needs: Sequence[str]
    remark: Remark
    argued: bool = False  # so that the node's proof belongs with it


class Clue(NamedTuple):
    """All that can be said to a student who names a node, in whatever order they go."""

    grounds: Sequence[Ground]  # none, for a node that only is left over
    objection: Remark  # while no ground holds
    left_over: Remark | None = None  # its verdict, once nothing else can be decided


@dataclass(frozen=True, kw_only=True)
class Exercises:
    """What practice needs. Levels run from 1 to 3."""

    candidate: Callable[[int, int], Problem]  # level, seed
    interesting: Callable[[Problem, Solution, int], bool]
    clue: Callable[[Problem, Solution, str], Clue]
    changes: Callable[[Problem], Iterator[Problem]]  # all that "Build it" allows
    goal: Callable[[Problem, Solution], Phrase]  # what "Build it" asks for


type Decisions = list[tuple[str, str]]  # a solver's, in order: a node and its value, or OPEN where it only looks at it


class Tier(NamedTuple):
    """One of the judge's groups of tests."""

    name: str
    inputs: Sequence[tuple[str, int, int | None]]  # each a shape, a size, and how many queries or cases


@dataclass(frozen=True, kw_only=True)
class Clinic[Input: Contest]:
    """What testing someone's program needs. All inputs keep the problem's guarantees."""

    samples: tuple[str, ...]
    edge_cases: tuple[str, ...]
    tiers: tuple[Tier, ...]  # the easiest first
    smaller: Callable[[Input], Iterator[Input]]
    mistakes: Mapping[str, Callable[[Input], Iterator[Decisions]]]  # for each problem
    examples: Mapping[str, str]  # for each mistake, an input that shows it well
    cures: Mapping[str, Callable[[Input], Input]]  # an input without what sets a mistake off; the mildest first
    output: Callable[[Problem, Mapping[str, str]], str]
    # The node whose proof tells against a wrong line of output, or None for the afterword.
    witness: Callable[[Problem, Solution, str], str | None]


class Position(NamedTuple):
    """All that playing needs to know about one node."""

    moves: Sequence[str]
    best: str | None
    blunders: Sequence[str]  # the moves that throw the value away
    value: str
    badge: Phrase | None
    worth: str  # the value, to the mover, of moving here
    worth_badge: Phrase | None
    hint: Phrase | None  # with {node} left in it, for the best move's name
    ending: Phrase | None
    winner: Literal["mover", "other"] | None  # where the game has ended


@dataclass(frozen=True, kw_only=True)
class Worlds:
    """For a puzzle whose verdicts are about the ways to give each node a role."""

    roles: tuple[str, ...]
    suppose: Callable[[Problem, Mapping[str, str]], Remark]  # what follows from giving out some roles
    fits: Callable[[Problem, Mapping[str, str]], bool]  # whether a role for everyone makes a world
    afterword: Callable[[Problem, Solution], list[Remark]]  # what can be said of all the worlds
    impossible: str | None = None  # every node's value when no world fits


@dataclass(frozen=True, kw_only=True)
class LongProofs:
    """For a puzzle whose verdicts can come long before their proofs. Its own `prove` then gives a brief one."""

    put_off: Callable[[Problem], Sequence[str]]
    prove: Callable[[Problem, Solution, str], list[Remark]]


def _first_node(problem: Problem, solution: Solution) -> str:
    return problem.nodes[0]


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """`solve` and `narrate` take an empty problem too. tests/solvers/test_puzzles.py has the smallest puzzle."""

    name: str  # in commands, addresses and saved files
    say: Phrasebook
    values: tuple[str, ...]  # the last is the one that a node is left with when nothing decides it
    notation: Notation
    solve: Callable[[Problem], Solution]
    narrate: Callable[[Problem], Iterator[ToldStep]]  # every step has the same panels
    prove: Callable[[Problem, Solution, str], list[Remark]]
    summary: Callable[[Problem, Solution], Phrase]  # the answer in a sentence

    # All the rest is optional.
    extends: str | None = None  # a puzzle whose input this one takes too; the two share a page
    subject: Callable[[Problem, Solution], str] = _first_node  # the node that is most worth explaining
    givens: Callable[[Problem], list[Phrase]] = lambda problem: []  # what a problem says that its picture cannot
    report: Callable[[Iterable[Problem]], dict[str, Any]] | None = None  # for `solve --json`; else every verdict
    legend: Callable[[Problem], Mapping[str, Phrase]] = lambda problem: {}  # states that stand in for the values
    reason: Callable[[Problem, Solution, str], Phrase] | None = None  # a proof's first sentence, without the rest
    forest: str | None = None  # the array, if any, whose cells are each node's parent
    excerpt: Callable[[Problem, Solution, str], Excerpt] | None = None  # for a problem that is too large to draw
    play: Callable[[Problem, Solution], dict[str, Position]] | None = None
    long_proofs: LongProofs | None = None
    worlds: Worlds | None = None
    judge: Judge[Any] | None = None
    exercises: Exercises | None = None
    clinic: Clinic[Any] | None = None  # needs `judge`
    course: Course = field(default_factory=Course)

    @property
    def family(self) -> str:
        return self.extends or self.name

    @property
    def states(self) -> list[str]:
        """All that a node can show: a value, a role in a supposed world, or nothing yet."""
        others = (*self.worlds.roles, self.worlds.impossible) if self.worlds else ()
        return list(dict.fromkeys([*self.values, *filter(None, others), OPEN]))

    def is_solvable(self, solution: Solution) -> bool:
        return all(verdict.value in self.values for verdict in solution.values())

    def needs[Ability](self, ability: Ability | None) -> Ability:
        """One of the optional parts, for code that cannot do without it."""
        if ability is None:
            raise InputError(say("cannot_do", puzzle=self.say("title")))
        return ability
