"""Contest text: the number of cases, then for each `n` and n lines `x villager` or `x werewolf`."""

import re
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from solvers.core import Edge, InputError, Place, Problem
from solvers.lazy import can_compile
from solvers.limits import LIMITS, within
from solvers.puzzle import Integers
from solvers.typed import INTEGER, Line, has_only, integer, line_at, lines_from
from solvers.werewolf import say
from solvers.werewolf.algorithm import solve
from solvers.werewolf.lesson.narration import having
from solvers.werewolf.model import ACCUSE, TRUST, WOLF
from solvers.werewolf.text import role_kind
from solvers.words import Phrase

WORTH_COMPILING_PLAYERS = 30_000  # below this, the plain path has finished before numba has loaded
_HEADER = re.compile(rb"(?:\xef\xbb\xbf)?\s*([0-9]{1,7})\s+(?=[0-9]+\s+[0-9]{1,18}\s)")

type Words = Iterator[tuple[str, Place]]


@dataclass(frozen=True, eq=False)
class Villages:
    """Each village lists what players 1..n say: x for "x villager", and -x for "x werewolf"."""

    villages: Sequence[Integers]

    def __len__(self) -> int:
        return len(self.villages)

    def size(self, index: int) -> tuple[int, int]:
        return len(self.villages[index]), len(self.villages[index])

    def label(self, index: int) -> Phrase:
        return say("case", number=index + 1, count=len(self.villages[index]))

    def problem(self, index: int) -> Problem:
        within("nodes", len(self.villages[index]))
        said = enumerate(self.villages[index].tolist(), 1)
        edges = tuple(Edge(str(player), str(abs(x)), TRUST if x > 0 else ACCUSE) for player, x in said)
        return Problem(tuple(edge.tail for edge in edges), edges)

    def marks(self, index: int) -> tuple[tuple[str, str], ...]:
        return ()

    def with_pin(self, index: int, mark: str, node: str) -> None:
        return None

    def with_problem(self, index: int, problem: Problem) -> Villages | None:
        players = tuple(map(str, range(1, len(problem.nodes) + 1)))
        if not players or sorted(edge.tail for edge in problem.edges) != sorted(players):
            return None
        if set(problem.nodes) != set(players):
            return None
        (village,) = number(Problem(players, problem.edges)).villages
        return Villages([*self.villages[:index], village, *self.villages[index + 1 :]])

    def text(self) -> str:
        rows = [f"{len(self)}\n"]
        for village in self.villages:
            rows.append(f"{len(village)}\n")
            rows.append("".join([f"{x} villager\n" if x > 0 else f"{-x} werewolf\n" for x in village.tolist()]))
        return "".join(rows)


def fits(lines: Callable[[], Iterator[Line]]) -> bool:
    """It begins with two bare numbers, which are not the seats of silent players."""
    first = [word for line in islice(lines(), 2) for word in line.text.replace(",", " ").split()]
    opening = next(lines(), None)
    sentence = opening is not None and len(opening.words()) == 3 and not INTEGER.fullmatch(opening.words()[2])
    texts = [line.text for line in islice(lines(), 50)]
    seats = all(map(INTEGER.fullmatch, texts)) or any(
        re.search(r":| (is|says|trusts|accuses) |说|是", text) for text in texts
    )
    return len(first) >= 2 and all(map(INTEGER.fullmatch, first[:2])) and not (sentence or seats)


def _words(lines: Iterable[Line]) -> Words:
    return ((word, line.place) for line in lines for word in line.words())


def read(lines: Iterable[Line]) -> Villages:
    words = _words(lines)
    opening = list(islice(words, 3))
    if len(opening) < 3:
        raise InputError(say("bad_header"), opening[0][1] if opening else None)
    counted = INTEGER.fullmatch(opening[2][0])  # else the number of cases was left out
    cases, first = (integer(*opening[0]) if counted else 1), opening[0][1]
    within("queries", cases, first)
    if cases < 1:
        raise InputError(say("bad_header"), first)
    return Villages(_villages(chain(opening[1:] if counted else opening, words), cases, first))


def _villages(words: Words, cases: int, first: Place, passed: int = 0) -> list[Integers]:
    """Those that are still to come, after so many have been `passed` over."""
    villages: list[Integers] = []
    players = 0
    for word, header in islice(words, cases - passed):
        n = integer(word, header)
        if n < 1:
            raise InputError(say("bad_header"), header)
        within("contest_nodes", n, header)
        within("players", players := players + n, header)
        villages.append(_statements(words, n, header))
    if passed + len(villages) < cases:
        raise InputError(say("too_few_cases", cases=cases, found=passed + len(villages)), first)
    if extra := next(words, None):
        raise InputError(say("too_long", cases=cases), extra[1])
    return villages


def _statements(words: Words, n: int, header: Place, passed: int = 0) -> array[int]:
    village = array("i")
    for word, place in islice(words, n - passed):
        subject, (role, role_place) = integer(word, place), next(words, ("", place))
        if not role or INTEGER.fullmatch(role):
            raise InputError(say("expected_role", n=n), place)
        if not 1 <= subject <= n:
            raise InputError(say("out_of_range", player=str(subject), n=str(n)), place)
        village.append(subject if role_kind(role, role_place) == TRUST else -subject)
    if passed + len(village) < n:
        raise InputError(say("too_few_players", n=n, found=passed + len(village)), header)
    return village


def scan(data: bytes) -> Villages | None:
    """Read large, clean text at compiled speed. Anything else is left to `read`, which words every refusal."""
    header = _HEADER.match(data)
    if not header or len(data) < 15 * WORTH_COMPILING_PLAYERS or not 1 <= int(header[1]) <= LIMITS["queries"]:
        return None
    if not can_compile():
        return None
    from solvers.werewolf.contest import batch

    found = batch.tokenize(data, header.end(), cases := int(header[1]))
    if isinstance(found, list):
        return Villages(found)
    # With no other letters than the roles', it can be no other form. So `read` may take over where the fault is.
    if found.cases and has_only(data, b"0123456789villagerwerewolf"):
        line_begins = data.rfind(b"\n", 0, found.at) + 1
        words = islice(_words(lines_from(data, line_begins)), len(data[line_begins : found.at].split()), None)
        _statements(words, found.n, line_at(data, found.header_at).place, found.n - found.left)
        _villages(words, cases, next(lines_from(data, 0)).place, found.cases)
    return None


def answers(contest: Villages) -> list[str]:
    if sum(map(len, contest.villages)) < WORTH_COMPILING_PLAYERS or not can_compile():
        return plain_answers(contest)
    from solvers.werewolf.contest import batch

    return [f"0 {wolves}" for wolves in batch.forced(contest.villages)]


def plain_answers(contest: Villages) -> list[str]:
    return [f"0 {len(having(solve(contest.problem(index)), WOLF))}" for index in range(len(contest))]


def number(problem: Problem) -> Villages:
    """The problem with players 1..n. A silent player vouches for themselves, which says nothing."""
    if problem.marks or problem.settings or any(len(said) > 1 for said in problem.leaving.values()):
        raise InputError(say("no_contest_form"))
    numbers = {player: number for number, player in enumerate(problem.nodes, 1)}
    village = array("i", numbers.values())
    for speaker, subject, kind in problem.edges:
        village[numbers[speaker] - 1] = numbers[subject] * (1 if kind == TRUST else -1)
    return Villages([village])
