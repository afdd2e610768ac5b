"""One cop and a robber. The cop is placed first, then the robber, and then they take turns to move or stand still.

The cop wins by meeting the robber. The robber can only hold out for ever, which is a draw.
"""

NEIGHBOURS = {0: [1, 2], 1: [0, 2, 3], 2: [0, 1], 3: [1]}

type Position = tuple[int | None, int | None, str]  # the cop, the robber, and who is to move

start = (None, None, "cop")


def reach(place: int | None) -> list[int]:
    return list(NEIGHBOURS) if place is None else [place, *NEIGHBOURS[place]]


def moves(position: Position) -> list[Position]:
    cop, robber, player = position
    if player == "cop":
        return [(place, robber, "robber") for place in reach(cop)]
    return [(cop, place, "cop") for place in reach(robber)]


def outcome(position: Position) -> str | None:
    cop, robber, player = position
    if cop is None or cop != robber:
        return None
    return "win" if player == "cop" else "lose"


def turn(position: Position) -> str:
    return position[2]


def name(position: Position) -> str:
    cop, robber, player = ("-" if part is None else part for part in position)
    return f"c{cop}* r{robber}" if player == "cop" else f"c{cop} r{robber}*"
