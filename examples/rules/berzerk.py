"""Berzerk (Codeforces 786A). A token goes round a ring, each player has their own steps, and landing on 1 wins.

The two players have different moves, so a position must hold whose turn it is.
"""

PLACES = 5
STEPS = {"Rick": (2, 3), "Morty": (1, 2, 3)}

type Position = tuple[int, str]

start = (2, "Rick")


def moves(position: Position) -> list[Position]:
    place, player = position
    other = "Morty" if player == "Rick" else "Rick"
    return [((place - 1 + step) % PLACES + 1, other) for step in STEPS[player]]


def outcome(position: Position) -> str | None:
    return "lose" if position[0] == 1 else None


def turn(position: Position) -> str:
    return position[1]


def name(position: Position) -> str:
    return f"{position[1][0]}{position[0]}"
