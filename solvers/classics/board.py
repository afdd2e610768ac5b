"""How a classic game is drawn. Its rules know nothing of this."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

type Piece = Literal["stone", "queen", "cross", "nought", "black", "white", "mouse", "cat"]


@dataclass(frozen=True, kw_only=True)
class Board[Position: Hashable]:
    cells: Sequence[tuple[float, float]]  # their centres, a unit apart
    pieces: Callable[[Position], Mapping[int, Piece]]
    click: Callable[[Position, Position], int]  # the cell that makes a move
    squares: bool = False
    labels: Sequence[str] = ()  # moves are then told by their cells, for a game whose positions have no readable name
    lines: Sequence[tuple[int, int]] = ()
    captions: Sequence[tuple[float, float, str]] = ()  # such as coordinates
    winning_line: Callable[[Position], tuple[int, int] | None] = lambda position: None  # its first and last cells
    grid: Callable[[Position], tuple[int, int]] | None = None  # where a position belongs in the game's graph
    # For two pieces on the labelled cells: whose turn it is, and the cell of each. They are a grid for each turn.
    pair: Callable[[Position], tuple[int, int, int]] | None = None
