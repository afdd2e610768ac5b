from argparse import Namespace

from moonstep.commands import output, say
from solvers.core import InputError, brief
from solvers.registry import PUZZLES


def run(options: Namespace) -> None:
    puzzle = PUZZLES[options.puzzle]
    judge = puzzle.needs(puzzle.judge)
    if options.out:
        output.check(options.out)
    shape = options.shape or judge.shapes[0]
    if shape not in judge.shapes:
        raise InputError(say("no_such_shape", name=brief(shape), names=", ".join(judge.shapes)))
    text = judge.generate(shape, options.size, options.seed, options.count).text()
    if options.out:
        output.write({options.out: text.encode()})
    else:
        print(text, end="")
