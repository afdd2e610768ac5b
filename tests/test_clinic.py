import json
import re
import shutil
import subprocess
import sys

import psutil
import pytest

import moonstep
from moonstep.clinic import gallery, parting
from moonstep.clinic.compare import compare
from moonstep.clinic.program import crash
from moonstep.clinic.trials import mistaken_output, mistakes_of
from moonstep.document import link
from moonstep.scene.events import Write
from moonstep.workspace.clinic import Clinic
from moonstep.workspace.commands import Choose
from solvers.registry import PUZZLES
from tests.support import GAME, ROOT, WEREWOLF, values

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
    assert_found(command, tmp_path, GAME, "search", *PYTHON, PROGRAMS / "game_by_search.py")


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
    contest = gallery.smallest_failure(name, variant)
    assert (
        mistaken_output(PUZZLES[name], variant, contest) != moonstep.answer(name, contest.text().encode()).splitlines()
    )
    assert contest.size(0)[0] <= 4


@pytest.mark.parametrize("puzzle", [GAME, WEREWOLF], ids=["game", "werewolf"])
def test_each_mistake_has_its_own_example_and_parts_from_the_right_run_where_it_first_errs(puzzle):
    exhibits = gallery.exhibits(puzzle.name)
    assert list(exhibits) == mistakes_of(puzzle.clinic.mistakes)
    assert len({exhibit.contest.text() for exhibit in exhibits.values()}) == len(exhibits)
    for exhibit in exhibits.values():
        problem = exhibit.first_wrong()[0]
        truth, steps = values(puzzle.solve(problem)), list(parting.steps(exhibit))
        errs = [any(look.state != truth[node.rstrip("*")] for node, look in step.looks.items()) for step in steps]
        assert 4 <= len(problem.nodes) <= 6 and steps[errs.index(True)].remark.sentence.key == "they_part"
        assert all(parting.scene(exhibit, lang) for lang in ("en", "zh"))


@pytest.mark.parametrize(("mistake", "node"), [("dead_ends", "3"), ("wait", "3"), ("repeats", "2")])
def test_a_mistake_parts_at_the_first_node_that_it_fails_to_decide(mistake, node):
    remarks = [step.remark for step in parting.steps(gallery.exhibits("game")[mistake])]
    assert [remark.nodes for remark in remarks if remark.sentence.key == "they_part"] == [[f"{node}*"]]


@pytest.mark.parametrize(
    ("output", "words"), [("0 3", "3 could be a villager"), ("1 2", "nobody a certain villager"), ("0 1", "Suppose 4")]
)
def test_the_proof_is_about_the_students_own_error(output, words):
    work = Clinic("en")
    work.do(Choose({"puzzle": "werewolf"}))
    work.do(Write("werewolf output", output))
    scene, why = json.loads(work.workspace.shown.solved.scene), work.cue()["why"]
    assert words in (scene["proofs"][scene["names"].index(why)] if why else scene["afterword"])[0]["say"]


def test_right_answers_with_an_extra_line_are_no_known_mistake():
    work = Clinic("en")
    work.do(Write("game output", "1\ndone"))
    assert work.finding.key == "difference_extra"


def test_a_source_file_is_compiled_and_its_errors_are_shown(command, compiled, tmp_path):
    (tmp_path / "bad.cpp").write_text("int main() { return x; }")
    status, _, errors = command("check", "game", tmp_path / "bad.cpp")
    assert status == 2 and "bad.cpp:1" in errors
    status, out, _ = command("check", "game", "--port", 9000, "--lang", "zh", PROGRAMS / "game_by_search.py")
    assert status == 1 and re.search(r"127.0.0.1:9000/game\?p=\S+&lang=zh", out)


def test_a_crash_is_shown_at_its_own_query_with_no_proof(command):
    script = f"""import io, runpy, sys
text = sys.stdin.read()
assert int(text.split()[2]) < 2
sys.stdin = io.StringIO(text)
runpy.run_path({str(PROGRAMS / "game_by_search.py")!r})"""
    out = command("check", "game", "--", *PYTHON, "-c", script)[1]
    assert link.unpack(re.search(r"\?p=([\w-]+)", out)[1]).case == 2 and "judge's answer" not in out


def test_a_slow_program_is_told_its_tiers_and_waiting_is_not_counted(command, compiled, tmp_path):
    right = (ROOT / "benchmarks" / "baselines" / "game.cpp").read_text().replace("int main(", "int solve(")
    slow = """
#include <cstdio>
#include <unistd.h>
int main() {
  int n, m, q;
  scanf("%d %d %d", &n, &m, &q);
  rewind(stdin);
  if (n == 40000) usleep(1200000);
  for (volatile int spin = q; spin > 100;) {}
  solve();
}"""
    (tmp_path / "slow.cpp").write_text(re.sub(r"\}\s*$", "return 0; }", right) + slow)
    out = command("check", "game", "--time-limit", 1, tmp_path / "slow.cpp")[1]
    assert "--time-limit" in out and re.findall(r"(passes|too slow)", out) == ["passes"] * 2 + ["too slow"] * 2


def test_windows_says_a_stack_overflow_by_its_status():
    assert "stack overflow" in crash(0xC00000FD, "").render("en")


def test_the_judge_gets_no_query_that_starts_on_its_target(command, tmp_path):
    status, _, errors = command("export", "game", "-o", tmp_path / "a.in", stdin="a -> b\ntarget: a")
    assert status == 2 and "another start" in errors


@pytest.mark.parametrize(
    ("output", "found"),
    [
        ("1 \r\n\n0", None),
        ("1\n-1", ("wrong", 1)),
        ("1", ("missing", 1)),
        ("1 0", ("malformed", 0)),
        ("1\n0\n0", ("extra", 1)),
        ("1\n-1\nProcess exited", ("wrong", 1)),
    ],
)
def test_comparing(output, found):
    difference = compare(["1", "0"], output)
    assert (difference and difference[:2]) == found
