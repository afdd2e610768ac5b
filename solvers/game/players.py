"""Games that say whose turn it is. `players: mouse, cat` has the mouse move at the first node, and every move passes
the turn. Colours and sentences then say who wins, and not whether the player to move does."""

from collections.abc import Sequence

from solvers import typed
from solvers.core import InputError, Place, Problem, Verdict, brief
from solvers.game import say
from solvers.game.model import DRAW, WIN
from solvers.story import Look
from solvers.words import Phrase, templates

SETTING = "players"
SIDES = ("first", "second")  # the states of the nodes that each wins


def as_setting(names: Sequence[str]) -> str:
    return ", ".join(name if name.isalnum() and name.isascii() else typed.in_quotes(name) for name in names)


def names_in(setting: str, place: Place | None = None) -> list[str]:
    line = typed.read_line(Place(0, setting))
    names = [line.name(part) for part in line.text.split(",")]
    if len(set(filter(None, names))) != 2 or len(names) != 2:
        raise InputError(say("expected_players"), place)
    return names


class Players:
    """How one problem's verdicts are shown and spoken of."""

    def __init__(self, problem: Problem) -> None:
        setting = dict(problem.settings).get(SETTING)
        self.names = [_spoken(name) for name in names_in(setting)] if setting else []
        self.mover = _movers(problem) if setting else {}

    def say(self, key: str, node: str, **args: object) -> Phrase:
        if not self.names or f"named_{key}" not in templates(say.package, "en"):
            return say(key, node=node, **args)
        mover = self.mover[node]
        return say(f"named_{key}", node=node, mover=self.names[mover], other=self.names[1 - mover], **args)

    def winner(self, node: str, value: str) -> int | None:
        return None if value == DRAW or not self.names else self.mover[node] ^ (value != WIN)

    def state(self, node: str, value: str) -> str:
        return value if (winner := self.winner(node, value)) is None else SIDES[winner]

    def look(self, node: str, verdict: Verdict) -> Look:
        winner = self.winner(node, verdict.value)
        letter = say(f"letter_{verdict.value}") if winner is None else self.names[winner]
        badge = say("badge", letter=letter, depth=verdict.depth) if verdict.depth is not None else say("letter_draw")
        return Look(self.state(node, verdict.value), badge)


def of(problem: Problem) -> Players:
    """Made once for a problem, since every proof asks."""
    return problem.derived(Players)


def legend(problem: Problem) -> dict[str, Phrase]:
    sides = {side: say("side_wins", player=name) for side, name in zip(SIDES, of(problem).names, strict=False)}
    return sides | {DRAW: say("state_draw")} if sides else {}


def _spoken(name: str) -> str | Phrase:
    return say(f"player_{name}") if f"player_{name}" in templates(say.package, "en") else name


def _movers(problem: Problem) -> dict[str, int]:
    """In each separate part of the graph, the first player moves at its first node."""
    mover: dict[str, int] = {}
    for first in (node for node in problem.nodes if node not in mover):
        mover[first], reached = 0, [first]
        for node in reached:
            for tail, head, _ in (*problem.leaving[node], *problem.entering[node]):
                other = head if tail == node else tail
                if other not in mover:
                    mover[other] = 1 - mover[node]
                    reached.append(other)
                elif mover[other] == mover[node]:
                    raise InputError(say("turn_not_passed", node=brief(tail), after=brief(head)))
    return mover
