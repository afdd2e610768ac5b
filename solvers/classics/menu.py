"""The classic games by name, as in `classic: nim 3 4 5 misere`."""

import re
from collections.abc import Callable
from itertools import islice
from types import ModuleType
from typing import Any, NamedTuple

from solvers.classics import cat_and_mouse, mu_torere, nim, say, take_away, tic_tac_toe, wythoff
from solvers.classics.board import Board
from solvers.core import InputError, Place, brief
from solvers.draft import Draft
from solvers.game.explore import Game, Rules, explore
from solvers.game.players import SIDES
from solvers.limits import LIMITS
from solvers.typed import Line, lines
from solvers.words import Phrase

LARGEST_NUMBER = 200


class Entry(NamedTuple):
    module: ModuleType  # with `rules` and `board`, which take the same arguments
    usual: str = ""  # arguments
    how_many: range = range(1)  # numbers
    misere: bool = False
    read: Callable[[str], object] | None = None  # for a game whose one argument is no list of numbers


CLASSICS = {
    "take-away": Entry(take_away, "21 1 2 3", range(1, 31), misere=True),
    "nim": Entry(nim, "3 4 5", range(1, 11), misere=True),
    "wythoff": Entry(wythoff, "12 8", range(2, 3)),
    "tic-tac-toe": Entry(tic_tac_toe),
    "mu-torere": Entry(mu_torere),
    "cat-and-mouse": Entry(cat_and_mouse, cat_and_mouse.SAMPLE, read=cat_and_mouse.read_map),
}


class Classic(NamedTuple):
    name: str
    arguments: tuple[object, ...]
    misere: bool = False

    def rules(self) -> Rules[Any]:
        options = {"misere": True} if self.misere else {}
        rules: Rules[Any] = CLASSICS[self.name].module.rules(*self.arguments, **options)
        return rules

    def explore(self) -> Game:
        return explore(self.rules(), LIMITS["positions"], LIMITS["classic_moves"])

    def board(self) -> Board[Any]:
        board: Board[Any] = CLASSICS[self.name].module.board(*self.arguments)
        return board

    def add_to(self, draft: Draft) -> None:
        game, grid = self.explore(), self.board().grid
        game.add_to(draft)
        draft.grid |= {name: grid(position) for name, position in game.positions.items()} if grid else {}

    def ending(self, outcome: str | None, state: str) -> Phrase:
        """How the game has ended, in its own words."""
        if outcome == "draw":
            return say("over_tie")
        if state in SIDES:
            return say(f"over_{self.name}_{state}" if outcome else "over_stuck")
        return say("over_misere", over=say(f"over_{self.name}")) if outcome else say(f"over_{self.name}")


def named_by(line: Line) -> str | None:
    """The game that a `classic:` line stands for."""
    found = re.fullmatch(r"classic\s*[:=](?!>)(.*)", line.unlisted().text, re.IGNORECASE)
    return line.name(found[1]) if found else None


def named_in(text: str) -> str | None:
    """The game, if a text says nothing else."""
    said = list(islice(lines(text), 2))
    return named_by(said[0]) if len(said) == 1 else None


def parts_of(game: str) -> tuple[str, str, bool]:
    """A game's name, its arguments as they were typed, and whether it is played misère."""
    name, *rest = re.split(r"[\s,]+|(?=\[)", game.strip().lower(), maxsplit=1)
    arguments, misere = re.subn(r"\bmis[eè]re\b", "", "".join(rest))
    return name, arguments.strip(" ,"), bool(misere)


def classic(text: str, place: Place | None = None) -> Classic:
    name, arguments, misere = parts_of(text)
    if name not in CLASSICS:
        raise InputError(say("unknown", name=brief(name), names=list(CLASSICS)), place)
    entry = CLASSICS[name]
    if misere and not entry.misere:
        raise InputError(say(f"numbers_{name}"), place)
    if entry.read:
        return Classic(name, (entry.read(arguments),))
    words = (arguments or entry.usual).replace(",", " ").split()
    if not all(re.fullmatch("[0-9]{1,9}", word) for word in words) or len(words) not in entry.how_many:
        raise InputError(say(f"numbers_{name}"), place)
    if any(int(word) > LARGEST_NUMBER for word in words):
        raise InputError(say("too_large", limit=LARGEST_NUMBER), place)
    return Classic(name, tuple(map(int, words)), misere)
