"""What a classic game is made of."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

type Piece = Literal["stone", "queen", "cross", "nought", "black", "white"]


@dataclass(frozen=True, kw_only=True)
class Rules[Position: Hashable]:
    start: Position
    moves: Callable[[Position], Iterable[tuple[int, Position]]]  # each with the cell that is clicked to make it
    ending: Callable[[Position], str | None] = lambda position: None  # "won" or "tie"; having no move is a loss
    name: Callable[[Position], str] = str
    pieces: Callable[[Position], Mapping[int, Piece]]
    cells: Sequence[tuple[float, float]]  # their centres, a unit apart
    squares: bool = False
    numbered: bool = False  # moves are then told by their cells, for a game whose positions have no readable name
    lines: Sequence[tuple[int, int]] = ()
    captions: Sequence[tuple[float, float, str]] = ()  # such as coordinates
    winning_line: Callable[[Position], tuple[int, int] | None] = lambda position: None  # its first and last cells
    grid: Callable[[Position], tuple[int, int]] | None = None  # where a position belongs in the game's graph
