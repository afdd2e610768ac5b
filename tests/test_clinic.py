import re
import shutil
import subprocess
import sys

import psutil
import pytest

import moonstep
from moonstep.clinic import gallery
from moonstep.clinic.compare import compare
from moonstep.document import link
from solvers.registry import PUZZLES
from tests.support import GAME, ROOT, WEREWOLF

PROGRAMS = ROOT / "tests" / "programs"
PYTHON = (sys.executable, "-IS")


@pytest.fixture
def compiled(tmp_path):
    if not shutil.which("g++"):
        pytest.skip("needs g++")

    def build(source, *flags):
        subprocess.run(["g++", *flags, "-o", tmp_path / "program", source], check=True)
        return tmp_path / "program"

    return build


def assert_found(command, tmp_path, puzzle, mistake, *program):
    status, out, _ = command("check", puzzle.name, "--save", tmp_path / "input", "--", *program)
    text = (tmp_path / "input").read_text()
    assert status == 1
    assert puzzle.say(f"mistake_{mistake}").render("en") in out
    assert len(text.splitlines()) <= 10
    assert link.unpack(re.search(r"\?p=([\w-]+)", out)[1]).input == text
    assert subprocess.check_output(program, input=text, text=True) != moonstep.answer(puzzle.name, text.encode())


@pytest.mark.parametrize("mistake", ["wait", "target", "dead_ends", "draw_as_loss", "loops", "repeats", "state"])
def test_wrong_games_in_cpp(command, compiled, tmp_path, mistake):
    assert_found(command, tmp_path, GAME, mistake, compiled(PROGRAMS / "game.cpp", f"-D{mistake}={mistake}"))


def test_a_wrong_game_in_python(command, tmp_path):
    assert_found(command, tmp_path, GAME, "cycle", *PYTHON, PROGRAMS / "game_by_search.py")


@pytest.mark.parametrize("mistake", ["accuser", "vouchers", "whole_set", "state"])
def test_wrong_villages_in_python(command, tmp_path, mistake):
    assert_found(command, tmp_path, WEREWOLF, mistake, *PYTHON, PROGRAMS / "werewolf.py", mistake)


def test_an_unknown_mistake_is_not_named(command):
    out = command("check", "werewolf", "--", *PYTHON, PROGRAMS / "werewolf.py", "unknown")[1]
    assert "does not know" in out and "Likely" not in out


@pytest.mark.parametrize("name", ["game", "werewolf"])
def test_a_right_program_is_cleared(command, compiled, name):
    status, out, _ = command("check", name, "--", compiled(ROOT / "benchmarks" / "baselines" / f"{name}.cpp", "-O2"))
    assert (status, out.startswith("No difference")) == (0, True)


@pytest.mark.parametrize(
    ("script", "report"),
    [
        ("def f(): f()\nf()", "Crash.*RecursionError.*stack overflow"),
        ("import os; os.abort()", "Crash.*signal"),
        ("while True: print('1' * 999)", "Endless output"),
        ("print('First')", "Malformed output"),
        ("pass", "Malformed output: it ends too soon"),
    ],
)
def test_other_failures_are_reported_as_what_they_are(command, script, report):
    status, out, _ = command("check", "game", "--", *PYTHON, "-c", script)
    assert status == 1 and re.match(report, out)


def test_a_time_out_ends_the_program_and_its_children(command, tmp_path):
    script = f"""import os, time
if not os.fork():
    os.setsid()
    if os.fork(): os._exit(0)
print(os.getpid(), file=open({str(tmp_path / "pids")!r}, "a"), flush=True)
time.sleep(60)"""
    assert command("check", "game", "--time-limit", 1, "--", *PYTHON, "-c", script)[1].startswith("Time-out")
    pids = list(map(int, (tmp_path / "pids").read_text().split()))
    left = psutil.wait_procs([process for process in psutil.process_iter() if process.pid in pids], timeout=3)[1]
    assert len(pids) == 2 and all(process.status() == psutil.STATUS_ZOMBIE for process in left)


@pytest.mark.parametrize(
    ("name", "variant"), [(p.name, v) for p in PUZZLES.values() if p.clinic for v in p.clinic.mistakes]
)
def test_each_known_mistake_is_caught_on_a_small_input(name, variant):
    exhibit = gallery.counter_example(name, variant)
    assert exhibit.output != moonstep.answer(name, exhibit.contest.text().encode())
    assert exhibit.contest.size(0)[0] <= 4


@pytest.mark.parametrize(
    ("output", "found"),
    [
        ("1 \r\n\n0", None),
        ("1\n-1", ("wrong", 1)),
        ("1", ("missing", 1)),
        ("1 0", ("malformed", 0)),
        ("1\n0\n0", ("extra", 1)),
    ],
)
def test_comparing(output, found):
    difference = compare(["1", "0"], output)
    assert (difference and difference[:2]) == found
