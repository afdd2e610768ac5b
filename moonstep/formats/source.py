"""A text as each form needs to see it, and what a form can say of it."""

import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from functools import cached_property
from itertools import islice
from pathlib import PurePath

from moonstep.formats import sheet, surroundings
from solvers.puzzle import Puzzle
from solvers.typed import Line, lines

OPENING_ROWS = 50


class Claim(Enum):
    NO = auto()
    MAYBE = auto()  # it is read if every form that says so gives the same graph
    SURE = auto()  # nothing else can be meant


class Source:
    """Each text is the one before with more blanked out, so line numbers stay the user's. Lines end in \\n."""

    def __init__(self, puzzle: Puzzle, text: str, name: str = "") -> None:
        self.puzzle, self.notation, self.suffix = puzzle, puzzle.notation, PurePath(name).suffix.lower()
        self.typed = surroundings.without_fences(
            unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
        )

    @cached_property
    def sample(self) -> surroundings.Kept:
        """Without a judge's headings and output."""
        return surroundings.sample_input(self.typed)

    @property
    def text(self) -> str:
        return self.sample.text

    @cached_property
    def ruled(self) -> tuple[str, list[Line]]:
        """A table's own text, and the lines such as `target: 3` that stood beside it."""
        return surroundings.without_rules(self.text, self.notation)

    @cached_property
    def numbers(self) -> surroundings.Kept:
        """From the first line of numbers."""
        return surroundings.without_title(self.sample._replace(text=self.ruled[0]))

    @cached_property
    def lines(self) -> list[Line]:
        return list(lines(self.numbers.text))

    def rows(self) -> Iterator[sheet.Row]:
        return sheet.rows(self.ruled[0])

    @cached_property
    def opening(self) -> list[sheet.Row]:
        return list(islice(self.rows(), OPENING_ROWS))
