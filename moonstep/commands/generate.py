from argparse import Namespace

from moonstep.commands import say
from solvers.core import InputError, brief
from solvers.registry import PUZZLES


def run(options: Namespace) -> None:
    judge = PUZZLES[options.puzzle].judge
    shape = options.shape or judge.shapes[0]
    if shape not in judge.shapes:
        raise InputError(say("no_such_shape", name=brief(shape), names=", ".join(judge.shapes)))
    text = judge.generate(shape, options.size, options.seed, options.count).text()
    if options.out:
        options.out.write_text(text)
    else:
        print(text, end="")
