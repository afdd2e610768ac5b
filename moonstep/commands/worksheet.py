from argparse import Namespace
from pathlib import Path
from random import randrange

from moonstep.commands import output, say
from moonstep.commands.progress import progress_bar
from moonstep.practice.exercise import SEEDS
from moonstep.practice.worksheet import worksheets
from solvers.core import InputError


def run(options: Namespace) -> None:
    out: Path = options.out or Path("worksheet.html")
    if out.suffix.lower() not in (".html", ".htm"):
        raise InputError(say("sheets_are_html"))
    paths = out, out.with_stem(f"{out.stem}-key")
    if not options.out and any(path.exists() for path in paths):
        raise InputError(say("sheets_exist", name=str(out)))
    output.check(*paths)
    seed = randrange(SEEDS) if options.seed is None else options.seed
    with progress_bar() as progress:
        pages = worksheets(options.puzzle, options.level, options.students, seed, options.lang, progress)
    output.write({path: page.encode() for path, page in zip(paths, pages, strict=True)})
    print(say("sheets_written", sheets=str(paths[0]), key=str(paths[1]), seed=str(seed)).render(options.lang))
