"""The command line. Each command imports what it needs when it runs, so that `solve` starts at once."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from moonstep.formats.forms import FORMS
from solvers.core import InputError
from solvers.registry import PINS, PUZZLES
from solvers.words import LANGUAGES


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _number(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"expected a number from {least} to {most}")
        return int(text)

    return number


def parser() -> argparse.ArgumentParser:
    top = _Parser(
        prog="moonstep", description="Watch certainty spread through a graph. With no command, starts the app."
    )
    top.add_argument("--port", type=_number(1, 65535), help="default: 8501, or the next that is free")
    top.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves a class (default: this computer only)")
    top.add_argument("--no-browser", action="store_true", help="do not open a browser")
    top.add_argument("--examples", type=Path, metavar="DIR", help="a folder of saved puzzles to offer too")
    top.set_defaults(lang="en")
    commands = top.add_subparsers(dest="command", metavar="COMMAND")
    seed = _number(0, 2**32 - 1)

    def command(name: str, about: str, puzzles: Sequence[str] = tuple(PUZZLES)) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=about)
        if puzzles:
            added.add_argument("puzzle", choices=puzzles)
        added.add_argument("--lang", choices=LANGUAGES, default="en")
        return added

    solve = command("solve", "print the judge's output for contest text, and a table for other input")
    solve.add_argument("--json", action="store_true", help="print every verdict as JSON")
    export = command("export", "write a web page, a picture, an animation, slides or another file format")
    export.add_argument(
        "-o",
        "--out",
        type=Path,
        required=True,
        help=".html .png .svg .gif .pdf .toml .txt .in .csv .json .dot .graphml",
    )
    export.add_argument("--step", type=int, help="counted from 0 (default: the last for a picture, 0 for a page)")
    export.add_argument("--case", type=_number(1, 10**6), help="which query or case of contest text (default: 1)")
    for reads in (solve, export):
        reads.add_argument("file", nargs="?", type=Path, help="default: standard input")
        reads.add_argument("--example", metavar="NAME", help="an example, in place of a file")
        reads.add_argument(
            "--rules", type=Path, metavar="FILE.py", help="a game's rules, in place of a file; it is run"
        )
        reads.add_argument("--format", choices=FORMS, help="how to read the input")
        for pin in PINS:
            reads.add_argument(f"--{pin}", metavar="NAME", help=f"make this node the {pin}")

    check = command(
        "check", "test a program: moonstep check game solution.cpp", [n for n, p in PUZZLES.items() if p.clinic]
    )
    check.add_argument("program", nargs="+", metavar="PROGRAM", help="a .cpp or .py file; or, after --, any command")
    check.add_argument("--port", type=_number(1, 65535), default=argparse.SUPPRESS, help="the app's, for the link")
    check.add_argument("--save", type=Path, metavar="FILE", help="write the failing input")
    check.add_argument(
        "--time-limit",
        type=_number(1, 3600),
        default=30,
        metavar="SECONDS",
        help="of processor time for one input (default: 30)",
    )
    check.add_argument("--seed", type=_number(0, 2**31), default=0)

    code = command(
        "code", "print a whole program that solves the contest problem", [n for n, p in PUZZLES.items() if p.clinic]
    )
    code.add_argument("--language", choices=("cpp", "python"), default="cpp")

    generate = command("generate", "write a random contest input")
    shapes = "; ".join(f"{name}: {', '.join(puzzle.judge.shapes)}" for name, puzzle in PUZZLES.items() if puzzle.judge)
    generate.add_argument("--shape", help=shapes)
    generate.add_argument("--size", type=_number(2, 10**12), help="nodes or players (default: 12)")
    generate.add_argument(
        "--count", type=_number(1, 10**12), help="queries or cases (default: 1, or the contest's above size 1000)"
    )
    generate.add_argument("--seed", type=seed, default=0)
    generate.add_argument("-o", "--out", type=Path, help="default: standard output")

    generate.add_argument("--suite", type=Path, metavar="DIR", help="write 1.in, 1.out, 2.in, … for a judge")

    site = command("site", "write the course, the examples and practice as a static site", ())
    site.add_argument("-o", "--out", type=Path, required=True, metavar="DIR")
    site.add_argument("--examples", type=Path, metavar="DIR", default=argparse.SUPPRESS, help="yours, to come first")

    worksheet = command("worksheet", "write a different printable puzzle for each student, and a key")
    worksheet.add_argument("-o", "--out", type=Path, help="default: worksheet.html; the key is NAME-key.html")
    worksheet.add_argument("-n", "--students", type=int, default=30)
    worksheet.add_argument("--level", type=_number(1, 3), default=2)
    worksheet.add_argument("--seed", type=seed, help="default: a new one, which is printed")
    worksheet.add_argument(
        "--from", dest="own", type=Path, nargs="+", metavar="FILE", help="your saved puzzles, or folders of them"
    )

    examples = command("examples", "list the examples", ())
    examples.add_argument("--examples", type=Path, metavar="DIR", default=argparse.SUPPRESS, help="list yours too")
    return top


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    options = parser().parse_args(arguments)
    notices = logging.getLogger("solvers")
    notices.handlers, notices.propagate = [logging.StreamHandler()], False
    notices.setLevel(logging.INFO)
    try:
        run: Callable[[argparse.Namespace], int | None] = import_module(
            f"moonstep.commands.{options.command or 'serve'}"
        ).run
        status = run(options)
        if sys.stdout:
            sys.stdout.flush()
    except InputError as error:
        offers = "".join(f" [--format {form}: {gives.render(options.lang)}]" for form, gives in error.forms.items())
        print(f"moonstep: {error.render(options.lang)}{offers}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
        return 0
    except OSError as error:
        print(f"moonstep: {error.filename or ''}: {error.strerror}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status or 0
