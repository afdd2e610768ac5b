"""The classic games by name, as in `classic: nim 3 4 5 misere`."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from solvers.classics import mu_torere, nim, say, take_away, tic_tac_toe, wythoff
from solvers.classics.rules import Rules
from solvers.core import InputError, Place, brief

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


def has_classic(text: str) -> bool:
    """Whether one short line of a text may stand for thousands of positions."""
    return bool(re.search(r"^[ \t]*classic[ \t]*[:=：]", text, re.IGNORECASE | re.MULTILINE))


def named_in(text: str) -> str | None:
    """The game, if a text is just one `classic:` line."""
    found = re.fullmatch(r"\s*classic:([^\n#]+)\s*", text)
    return found[1].strip() if found else None


def classic(text: str, place: Place | None = None) -> Rules[Any]:
    name, *words = re.split(r"[\s,]+", text.strip().lower().replace("è", "e"))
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
