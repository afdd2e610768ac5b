"""Three in a row wins. A full board without one is a tie."""

from solvers.classics.board import Board, Piece
from solvers.game.explore import Rules

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
PIECES: dict[str, Piece] = {"X": "cross", "O": "nought"}


def winning_line(marks: str) -> tuple[int, int] | None:
    return next(((one, three) for one, two, three in LINES if marks[one] == marks[two] == marks[three] != "."), None)


def moves(marks: str) -> list[str]:
    mark = "X" if marks.count(".") % 2 else "O"
    free = [] if winning_line(marks) else [cell for cell in range(9) if marks[cell] == "."]
    return [marks[:cell] + mark + marks[cell + 1 :] for cell in free]


def outcome(marks: str) -> str | None:
    return "draw" if "." not in marks and not winning_line(marks) else None


def rules() -> Rules[str]:
    return Rules("." * 9, moves, outcome, name=lambda marks: f"{marks[:3]}/{marks[3:6]}/{marks[6:]}")


def board() -> Board[str]:
    return Board(
        cells=[(cell % 3, cell // 3) for cell in range(9)],
        pieces=lambda marks: {cell: PIECES[mark] for cell, mark in enumerate(marks) if mark in PIECES},
        click=lambda before, after: next(cell for cell in range(9) if before[cell] != after[cell]),
        squares=True,
        labels="123456789",
        winning_line=winning_line,
    )
