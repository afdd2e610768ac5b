"""A rules file. Only a command runs one: the server never does."""

import runpy
import sys
from contextlib import redirect_stdout
from pathlib import Path

from moonstep.commands import say
from solvers.core import InputError, Problem
from solvers.draft import Draft
from solvers.game.explore import Rules, explore, users_error


def problem_of(file: Path) -> Problem:
    file.stat()  # so that a missing file is reported as any other is
    sys.path.insert(0, folder := str(file.resolve().parent))
    try:
        with redirect_stdout(sys.stderr):  # what the rules print is no part of the answer
            return explore(_rules(runpy.run_path(str(file)), file.name)).add_to(Draft()).problem()
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        raise users_error(error) from None
    finally:
        sys.path.remove(folder)


def _rules(defined: dict[str, object], name: str) -> Rules[object]:
    if "start" not in defined or not callable(defined.get("moves")):
        raise InputError(say("not_rules", name=name))
    functions = {key: defined[key] for key in ("moves", "outcome", "turn", "name") if key in defined}
    if stray := [key for key, function in functions.items() if not callable(function)]:
        raise InputError(say("not_a_function", name=name, key=stray[0]))
    return Rules(defined["start"], **functions)  # type: ignore[arg-type]  # `explore` checks what they give
