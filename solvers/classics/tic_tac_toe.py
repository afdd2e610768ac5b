"""Three in a row wins. A full board without one is a tie."""

from collections.abc import Iterator

from solvers.classics.rules import Piece, Rules

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
PIECES: dict[str, Piece] = {"X": "cross", "O": "nought"}


def winning_line(board: str) -> tuple[int, int] | None:
    return next(((one, three) for one, two, three in LINES if board[one] == board[two] == board[three] != "."), None)


def moves(board: str) -> Iterator[tuple[int, str]]:
    mark = "X" if board.count(".") % 2 else "O"
    for cell in () if winning_line(board) else range(9):
        if board[cell] == ".":
            yield cell, board[:cell] + mark + board[cell + 1 :]


def rules() -> Rules[str]:
    return Rules(
        start="." * 9,
        moves=moves,
        ending=lambda board: "tie" if "." not in board and not winning_line(board) else None,
        name=lambda board: f"{board[:3]}/{board[3:6]}/{board[6:]}",
        pieces=lambda board: {cell: PIECES[mark] for cell, mark in enumerate(board) if mark in PIECES},
        cells=[(cell % 3, cell // 3) for cell in range(9)],
        squares=True,
        numbered=True,
        winning_line=winning_line,
    )
