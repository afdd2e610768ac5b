"""The classic games by name, as in `classic: nim 3 4 5 misere`."""

import re
from collections.abc import Callable
from itertools import islice
from typing import Any, NamedTuple

from solvers.classics import mu_torere, nim, say, take_away, tic_tac_toe, wythoff
from solvers.classics.rules import Rules
from solvers.core import InputError, Place, brief
from solvers.typed import Line, lines
from solvers.words import Phrase

LARGEST_NUMBER = 200


class Entry(NamedTuple):
    rules: Callable[..., Rules[Any]]
    numbers: tuple[int, ...] = ()  # the usual ones
    how_many: range = range(1)
    misere: bool = False


CLASSICS = {
    "take-away": Entry(take_away.rules, (21, 1, 2, 3), range(1, 31), misere=True),
    "nim": Entry(nim.rules, (3, 4, 5), range(1, 11), misere=True),
    "wythoff": Entry(wythoff.rules, (12, 8), range(2, 3)),
    "tic-tac-toe": Entry(tic_tac_toe.rules),
    "mu-torere": Entry(mu_torere.rules),
}


def named_by(line: Line) -> str | None:
    """The game that a `classic:` line stands for."""
    found = re.fullmatch(r"classic\s*[:=](?!>)(.*)", line.unlisted().text, re.IGNORECASE)
    return line.name(found[1]) if found else None


def has_classic(text: str) -> bool:
    """Whether one short line of a text may stand for thousands of positions."""
    return any(named_by(line) is not None for line in lines(text))


def named_in(text: str) -> str | None:
    """The game, if a text says nothing else."""
    said = list(islice(lines(text), 2))
    return named_by(said[0]) if len(said) == 1 else None


def words_of(game: str) -> list[str]:
    """A game's name, and then its numbers and options."""
    return re.split(r"[\s,]+", game.strip().lower().replace("è", "e"))


def classic(text: str, place: Place | None = None) -> Rules[Any]:
    name, *words = words_of(text)
    if name not in CLASSICS:
        raise InputError(say("unknown", name=brief(name), names=list(CLASSICS)), place)
    entry = CLASSICS[name]
    options = {"misere": True} if entry.misere and "misere" in words else {}
    words = [word for word in words if word and word not in options]
    if not all(re.fullmatch("[0-9]{1,9}", word) for word in words) or (words and len(words) not in entry.how_many):
        raise InputError(say(f"numbers_{name}"), place)
    numbers = tuple(map(int, words)) or entry.numbers
    if any(number > LARGEST_NUMBER for number in numbers):
        raise InputError(say("too_large", limit=LARGEST_NUMBER), place)
    return entry.rules(*numbers, **options)


def ending_of(text: str, ending: str | None) -> Phrase:
    """How a game has ended, in its own words."""
    over = say("over_tie" if ending == "tie" else f"over_{words_of(text)[0]}")
    return say("over_misere", over=over) if ending == "won" else over
