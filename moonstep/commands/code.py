from argparse import Namespace

from solvers.listings import listings
from solvers.registry import PUZZLES


def run(options: Namespace) -> None:
    puzzle = PUZZLES[options.puzzle]
    print(puzzle.needs(listings(puzzle, options.lang).get(options.language)).text(), end="")
