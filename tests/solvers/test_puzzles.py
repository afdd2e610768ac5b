"""What the shared code needs of every puzzle. A new one is checked as soon as it is in the list."""

import tomllib

import pytest

from moonstep.formats.reading import read
from moonstep.ui.frame import script
from moonstep.workspace import jobs
from solvers.core import Problem
from solvers.registry import PUZZLES
from solvers.words import LANGUAGES, templates
from tests.support import ROOT

pytestmark = pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)


def test_it_has_the_phrases_that_shared_code_asks_for(puzzle):
    needed = {"title", "rules", "sample", "counts", "node", "legend_note", "homework", "ask_which", "task"}
    families = {
        "state": [*puzzle.states, *puzzle.roles],
        "letter": [*puzzle.states, *puzzle.roles],
        "kind": puzzle.notation.kinds,
        "mark": puzzle.notation.marks,
        "shape": puzzle.judge.shapes,
        "phase": ["answer"] if puzzle.excerpt else [],
    }
    needed |= {f"{family}_{name}" for family, names in families.items() for name in names}
    assert needed - templates(puzzle.say.package, "en").keys() == set()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_its_sample_and_an_empty_problem_can_be_played(puzzle, lang):
    sample = read(puzzle, puzzle.say("sample").render(lang)).problem()
    for problem in (sample, Problem()):
        assert list(jobs.picture(puzzle.name, problem, lang).solution) == list(problem.nodes)
        assert len({tuple(panel.title for panel in frame.panels) for frame in puzzle.narrate(problem)}) == 1


def test_it_has_a_page_and_shared_code_may_not_import_it(puzzle):
    assert (ROOT / script(puzzle.name)).exists()
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]["contracts"]
    assert puzzle.say.package in contracts[-1]["protected_modules"]
