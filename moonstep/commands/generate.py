from argparse import Namespace

from moonstep.commands import output, say
from moonstep.commands.progress import progress_bar
from solvers.core import InputError, brief
from solvers.puzzle import Puzzle
from solvers.registry import PUZZLES

USUAL_SIZE = 12


def run(options: Namespace) -> None:
    puzzle = PUZZLES[options.puzzle]
    if options.suite:
        _write_suite(puzzle, options)
        return
    judge = puzzle.needs(puzzle.judge)
    if options.out:
        output.check(options.out)
    shape = options.shape or judge.shapes[0]
    if shape not in judge.shapes:
        raise InputError(say("no_such_shape", name=brief(shape), names=", ".join(judge.shapes)))
    with progress_bar(options.lang):
        text = judge.generate(shape, options.size or USUAL_SIZE, options.seed, options.count).text()
    if options.out:
        output.write({options.out: text.encode()})
    else:
        print(text, end="")


def _write_suite(puzzle: Puzzle, options: Namespace) -> None:
    from moonstep.clinic.suite import LIST, suite

    if options.shape or options.size or options.count or options.out:
        raise InputError(say("suite_alone"))
    output.check_folder(options.suite)
    with progress_bar(options.lang) as progress:
        files = suite(puzzle, options.seed, options.lang, progress)
    output.write_folder(options.suite, files, "suite")
    print(say("suite_written", count=len(files) // 2, list=str(options.suite / LIST)).render(options.lang))
