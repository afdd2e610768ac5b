"""The input that a command is given: a file, standard input or an example."""

import os
import sys
from argparse import Namespace
from contextlib import nullcontext
from typing import TYPE_CHECKING

from moonstep.commands import say
from moonstep.formats.reading import Reading
from solvers.core import InputError, Problem
from solvers.limits import LIMITS, within
from solvers.registry import PINS, PUZZLES

if TYPE_CHECKING:
    from moonstep.document.saved import Document


def data(options: Namespace) -> bytes:
    """Nothing, if the input is an example or a game's rules."""
    if options.example or options.rules:
        return b""
    piped = options.file is None or str(options.file) == "-"
    if piped and sys.stdin is None:
        raise InputError(say("no_input"))
    if not piped:
        within("contest_bytes", options.file.stat().st_size)
    with nullcontext(sys.stdin.buffer) if piped else options.file.open("rb") as file:
        read: bytes = file.read(LIMITS["contest_bytes"] + 1)
    if not read or read.isspace():
        raise InputError(say("empty"))
    return read


def name(options: Namespace) -> str:
    return options.file.name if options.file else ""


def pins(options: Namespace) -> dict[str, str]:
    return {mark: node for mark in PINS if (node := getattr(options, mark)) is not None}


def offer_examples(options: Namespace) -> None:
    from moonstep.document import catalogue

    if options.examples:
        if not options.examples.is_dir():
            raise InputError(say("no_such_folder", name=str(options.examples)))
        os.environ[catalogue.OWN_FOLDER] = str(options.examples.resolve())


def by_rules(options: Namespace) -> Problem:
    from moonstep.commands.rules import problem_of

    if options.file or options.example or not PUZZLES[options.puzzle].play:
        raise InputError(say("rules_alone"))
    return problem_of(options.rules)


def document(options: Namespace, given: bytes) -> Document:
    from moonstep.document import catalogue
    from moonstep.document.saved import Document, open_file

    puzzle = PUZZLES[options.puzzle]
    offer_examples(options)
    if options.example and options.file:
        raise InputError(say("file_and_example"))
    if options.rules:
        found = Document(puzzle=puzzle.name, title=options.rules.stem).as_typed(by_rules(options))
    elif options.example:
        found = catalogue.example(options.example)
    else:
        found = open_file(puzzle, given, name(options), options.format)
    if PUZZLES[found.puzzle].family != puzzle.family:
        raise InputError(say("other_puzzle", found=found.puzzle, asked=puzzle.name))
    return found.changed(puzzle=puzzle.name, pins=found.pins | pins(options))


def tell_notes(reading: Reading, lang: str) -> None:
    if reading.notes:
        print(reading.describe().render(lang), file=sys.stderr)
