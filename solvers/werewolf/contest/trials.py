"""Inputs to try a program on, and how to make one smaller."""

from array import array
from collections.abc import Iterator

from solvers.puzzle import Tier
from solvers.shrink import cuts, without
from solvers.werewolf.contest.text import Villages

SAMPLES = ("1  2  2 werewolf  1 werewolf",)
EDGE_CASES = (
    "1  2  2 villager  1 villager",
    "1  2  2 villager  1 werewolf",  # the smallest forced wolf
    "1  3  2 villager  1 werewolf  1 villager",  # someone vouches for the wolf
    "1  3  2 villager  3 villager  1 werewolf",  # someone stands between accused and accuser
    "1  4  2 villager  1 werewolf  1 villager  3 villager",
    "2  2  2 villager  1 werewolf  2  2 werewolf  1 werewolf",
    "2  3  2 villager  3 villager  1 villager  3  2 werewolf  1 villager  1 werewolf",
)
TIERS = (Tier("all", tuple((shape, 100_000, 10) for shape in ("chain", "random", "tree", "ring"))),)
CURES = {"state": lambda contest: Villages(contest.villages[-1:])}


def smaller(contest: Villages) -> Iterator[Villages]:
    villages = list(contest.villages)
    for cut in cuts(len(villages)):
        yield Villages(without(villages, cut))
    for index, village in enumerate(villages):
        for cut in cuts(len(village)):
            if len(village) - len(cut) >= 2:
                yield Villages([*villages[:index], _without_players(village.tolist(), cut), *villages[index + 1 :]])


def _without_players(village: list[int], cut: range) -> array[int]:
    """What was said of a player who leaves is said of the one whom they spoke of, or else of a neighbour."""
    kept = without(list(range(1, len(village) + 1)), cut)
    numbers = {player: number for number, player in enumerate(kept, 1)}
    said = array("i")
    for player, number in numbers.items():
        subject = abs(village[player - 1])
        heir = numbers.get(subject) or numbers.get(abs(village[subject - 1]), number)
        said.append((heir if heir != number else number % len(kept) + 1) * (1 if village[player - 1] > 0 else -1))
    return said
