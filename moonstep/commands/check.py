import signal
import sys
from argparse import Namespace

from tqdm import tqdm

from moonstep.clinic.check import Check
from moonstep.clinic.program import Program
from moonstep.clinic.report import USUAL_PORT, Reporting, report
from moonstep.clinic.source import runnable
from moonstep.commands import output
from solvers.registry import PUZZLES


def run(options: Namespace) -> int:
    if options.save:
        output.check(options.save)
    puzzle = PUZZLES[options.puzzle]
    for ending in {"SIGTERM", "SIGHUP"} & set(dir(signal)):  # so that the program is ended with us
        signal.signal(getattr(signal, ending), lambda number, _: sys.exit(128 + number))
    with runnable(options.program) as command, Program(command) as program:
        check = Check(puzzle, program, options.time_limit, options.seed)
        check.watch = lambda trials, stage: tqdm(trials, stage.render(options.lang), disable=None, leave=False)
        finding = check.run()
    for line in report(puzzle, finding, Reporting(options.port or USUAL_PORT, options.lang, bool(options.save))):
        print(line if isinstance(line, str) else line.render(options.lang))
    if finding.failure and options.save:
        output.write({options.save: finding.failure.contest.text().encode()})
    return 1 if finding.failure else 0
