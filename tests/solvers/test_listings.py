"""The programs that the code panel shows are right, and make the algorithm's own steps."""

import re
import shutil
import subprocess
import sys
import tomllib

import pytest
from hypothesis import given

import moonstep
from moonstep.clinic.trials import small_trials
from solvers.game import algorithm as game
from solvers.game.model import endings
from solvers.listings import MARKER, PROGRAMS, folder_of, listings, starters
from solvers.werewolf import algorithm as werewolf
from solvers.words import LANGUAGES
from tests.support import GAME, WEREWOLF, any_problem

each_program = pytest.mark.parametrize(
    ("puzzle", "language"),
    [(p, language) for p in (GAME, WEREWOLF) for language in PROGRAMS],
    ids=lambda x: getattr(x, "name", x),
)


def traced(source, language):
    """Each marker that names nodes prints its step, and the early stop is taken out."""
    rows = []
    for row in source.splitlines():
        marker, indent = MARKER.search(row), row[: len(row) - len(row.lstrip())]
        if marker and marker["step"] == "stop":
            row = indent + {"cpp": ";", "python": "pass"}[language]
        elif marker and (nodes := marker["nodes"]):
            numbers = " %d" * (nodes.count(",") + 1)
            printing = {
                "cpp": f'printf("{marker["step"]}{numbers}\\n", {nodes});',
                "python": f'print("{marker["step"]}", {nodes})',
            }
            row = "\n".join([row, indent + printing[language]][:: -1 if "continue" in row else 1])
        rows.append(row)
    return "\n".join(rows)


def runner(source, language, folder):
    (path := folder / PROGRAMS[language]).write_text(source, "utf-8")
    command = [sys.executable, "-IS", path]
    if language == "cpp":
        if not shutil.which("g++"):
            pytest.skip("needs g++")
        subprocess.run(
            ["g++", "-std=c++11", "-Wall", "-Werror", "-o", (command := [folder / "program"])[0], path], check=True
        )
    return lambda text: subprocess.check_output(command, input=text, text=True)


def steps_of(puzzle, problem):
    if puzzle is GAME:
        return game.steps(graph := game.problems_graph(problem), endings(problem), game.start(graph))
    return werewolf.steps(problem, werewolf.start(problem))


@each_program
def test_a_program_makes_the_algorithms_steps(puzzle, language, tmp_path):
    run = runner(traced((folder_of(puzzle) / PROGRAMS[language]).read_text("utf-8"), language), language, tmp_path)
    seen = set()
    for contest in (trial() for trial in small_trials(puzzle)):
        problem = contest.problem(0)  # which has no repeated edge
        expected = [" ".join(filter(None, step)) for step in steps_of(puzzle, problem) if step.node]
        assert run(puzzle.judge.number(problem).text()).splitlines()[:-1] == expected
        seen.update(step.split()[0] for step in expected)
    assert len(seen) == 6


@each_program
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_printed_program_is_right(command, puzzle, language, lang, tmp_path):
    status, source, _ = command("code", puzzle.name, "--language", language, "--lang", lang)
    assert status == 0 and "@" not in source and 45 <= source.count("\n") <= 65
    run = runner(source, language, tmp_path)
    for text in (trial().text() for trial in small_trials(puzzle)[:: 1 if lang == "en" else 10]):
        assert run(text) == moonstep.answer(puzzle.name, text.encode())


@pytest.mark.parametrize("name", ["game", "werewolf"])
def test_the_cpp_passes_check(command, name, tmp_path):
    if not shutil.which("g++"):
        pytest.skip("needs g++")
    (tmp_path / "solution.cpp").write_text(command("code", name)[1], "utf-8")
    assert command("check", name, tmp_path / "solution.cpp")[0] == 0


@given(any_problem())
def test_every_step_has_its_line_in_every_listing(drawn):
    puzzle, problem = drawn
    kinds = {step.kind for step in puzzle.narrate(problem)} - {None}
    for lang in LANGUAGES:
        assert all(kinds <= listing.line_of.keys() for listing in listings(puzzle, lang).values())


@pytest.mark.parametrize("puzzle", [GAME, WEREWOLF], ids=["game", "werewolf"])
def test_every_comment_is_translated(puzzle):
    programs = "".join(read(puzzle, "en")[language].text() for language in PROGRAMS for read in (listings, starters))
    translated = tomllib.loads((folder_of(puzzle) / "comments.zh.toml").read_text("utf-8"))
    assert set(re.findall(r"(?://|#) (.*)", programs)) == translated.keys()
