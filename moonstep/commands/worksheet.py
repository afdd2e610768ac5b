from argparse import Namespace
from pathlib import Path
from random import randrange

from moonstep.commands import output, say
from moonstep.commands.progress import progress_bar
from moonstep.document.saved import Document, open_file
from moonstep.practice import say as practice_say
from moonstep.practice.exercise import SEEDS
from moonstep.practice.worksheet import deal, deal_own, worksheets
from solvers.core import InputError
from solvers.registry import PUZZLES


def run(options: Namespace) -> None:
    out: Path = options.out or Path("worksheet.html")
    if out.suffix.lower() not in (".html", ".htm"):
        raise InputError(say("sheets_are_html"))
    paths = out, out.with_stem(f"{out.stem}-key")
    if not options.out and any(path.exists() for path in paths):
        raise InputError(say("sheets_exist", name=str(out)))
    output.check(*paths)
    seed, students, lang = randrange(SEEDS) if options.seed is None else options.seed, options.students, options.lang
    own = _own(options.own, options.puzzle) if options.own else None
    tasks = deal_own(own, students, lang) if own else deal(options.puzzle, options.level, students, seed, lang)
    with progress_bar(options.lang) as progress:
        made = worksheets(tasks, students, lang, progress)
    output.write({paths[0]: made.sheets.encode(), paths[1]: made.key.encode()})
    written = {"sheets": str(paths[0]), "key": str(paths[1]), "name": made.name, "seed": str(seed)}
    print(say("own_sheets_written" if own else "sheets_written", **written).render(lang))


def _own(given: list[Path], asked: str) -> dict[str, Document]:
    """A folder stands for its saved puzzles of this kind."""
    puzzle, documents = PUZZLES[asked], {}
    for path in given:
        for file in sorted(path.glob("*.toml", case_sensitive=False)) if path.is_dir() else [path]:
            try:
                document = open_file(puzzle, file.read_bytes(), file.name)
            except InputError as error:
                raise InputError(practice_say("in_file", name=str(file), fault=error.phrase)) from None
            if PUZZLES[document.puzzle].family == puzzle.family:
                documents[str(file)] = document if document.title else document.changed(title=file.stem)
            elif not path.is_dir():
                raise InputError(say("other_puzzle", found=document.puzzle, asked=asked))
    if not documents:
        raise InputError(say("no_own_puzzles", asked=asked))
    return documents
