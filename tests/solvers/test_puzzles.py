"""What the shared code needs of every puzzle. A new one is checked as soon as it is in the list."""

import tomllib

import pytest

from moonstep.document.saved import Document
from moonstep.export.files import export
from moonstep.formats.reading import read
from moonstep.scene.events import AddNode
from moonstep.ui.shell import script
from moonstep.workspace import drawing, jobs
from solvers.core import InputError, Problem, Verdict
from solvers.puzzle import Notation, Puzzle
from solvers.registry import PUZZLES
from solvers.story import OPEN, Look, Remark, ToldStep
from solvers.words import LANGUAGES, templates
from tests.support import GAME, ROOT

each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)


@each_puzzle
def test_it_has_the_phrases_that_shared_code_asks_for(puzzle):
    needed = {"title", "rules", "sample", "counts", "node", "legend_note", "homework", "ask_which", "task"}
    families = {
        "state": [state for state in puzzle.states if state != OPEN],
        "letter": [state for state in puzzle.states if state != OPEN],
        "kind": puzzle.notation.kinds,
        "mark": puzzle.notation.marks,
        "shape": puzzle.judge.shapes if puzzle.judge else [],
        "phase": ["answer"] if puzzle.excerpt else [],
    }
    needed |= {f"{family}_{name}" for family, names in families.items() for name in names}
    assert needed - templates(puzzle.say.package, "en").keys() == set()


@each_puzzle
@pytest.mark.parametrize("lang", LANGUAGES)
def test_its_sample_and_an_empty_problem_can_be_played(puzzle, lang):
    sample = read(puzzle, puzzle.say("sample").render(lang)).problem()
    for problem in (sample, Problem()):
        assert list(jobs.solved(puzzle.name, problem, lang).solution) == list(problem.nodes)
        assert len({tuple(panel.title for panel in step.panels) for step in puzzle.narrate(problem)}) == 1


@each_puzzle
def test_it_has_a_page_and_shared_code_may_not_import_it(puzzle):
    assert (ROOT / script(puzzle.name)).exists()
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]["contracts"]
    assert puzzle.say.package in contracts[-1]["protected_modules"]


def test_the_smallest_puzzle_can_be_read_drawn_edited_and_exported(monkeypatch):
    """Here, a node wins if it has a move. It borrows the game's words and the way that it is typed."""
    sentence = GAME.say("count")

    def solve(problem):
        return {node: Verdict("win" if problem.leaving[node] else "lose") for node in problem.nodes}

    def narrate(problem):
        looks = {node: Look(verdict.value) for node, verdict in solve(problem).items()}
        yield ToldStep("answer", Remark(sentence), looks=looks)

    smallest = Puzzle(
        name="smallest",
        say=GAME.say,
        values=("win", "lose"),
        notation=Notation(kinds=("move",), read=GAME.notation.read, write=GAME.notation.write),
        solve=solve,
        narrate=narrate,
        prove=lambda problem, solution, node: [Remark(sentence, [node])],
        summary=lambda problem, solution: sentence,
    )
    monkeypatch.setitem(PUZZLES, smallest.name, smallest)
    document = Document(puzzle=smallest.name, input="a -> b -> c\n")
    assert all(export(document, ending) for ending in (".html", ".svg", ".json", ".txt", ".dot"))
    assert b"b,win" in export(document, ".csv")
    assert drawing.edited(document, document.problem(), AddNode(0, 0)).document.problem().nodes == (*"abc", "1")
    with pytest.raises(InputError):
        export(document, ".in")
