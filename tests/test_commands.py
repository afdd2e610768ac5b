import json
import subprocess
import sys

import networkx as nx
import pytest

import moonstep
from moonstep.document import catalogue
from solvers.registry import PUZZLES
from tests.support import FIXTURES, ROOT

SAMPLE = "5 5 2\n1 2\n2 3\n3 1\n3 4\n4 5\n1 5\n4 3\n"


def test_contest_text_gets_the_judges_output(command):
    assert command("solve", "game", stdin=SAMPLE) == (0, "0\n1\n", "")
    assert command("solve", "werewolf", stdin="2\n2\n2 werewolf\n1 werewolf\n2\n2 villager\n1 werewolf") == (
        0,
        "0 0\n0 1\n",
        "",
    )


def test_other_input_gets_a_table(command):
    rows = [row.split() for row in command("solve", "game", "--target", "b", stdin="a -> b -> c")[1].splitlines()]
    assert rows[:4] == [
        ["Node", "Value", "Depth", "Via"],
        ["a", "win", "1", "b"],
        ["b", "lose", "0"],
        ["c", "lose", "0"],
    ]


def test_json(command):
    found = json.loads(command("solve", "game", "--json", stdin=SAMPLE)[1])
    assert (found["target"], found["nodes"]["4"], found["nodes"]["1"]["depth"]) == (
        "5",
        {"value": "win", "depth": 1, "via": "5"},
        None,
    )
    assert (
        json.loads(command("solve", "game", "--json", "--target", "3", stdin=SAMPLE)[1])["nodes"]["2"]["value"] == "win"
    )
    (case,) = json.loads(command("solve", "house-rules", "--json", "--example", "no-world")[1])["cases"]
    assert (case["consistent"], len(case["clash"])) == (False, 3)


def test_a_saved_puzzle_is_solved_with_its_own_target(command):
    assert json.loads(command("solve", "game", FIXTURES / "format-1.toml", "--json")[1])["target"] == "1"


@pytest.mark.parametrize(
    "arguments",
    [
        "solve chess",
        "solve game",
        "solve game missing.txt",
        "solve game .",
        "solve game --example village",
        "solve game --example nothing",
        "solve game --example chain --target z",
        "solve werewolf --example village --target Ann",
        "export game --example chain -o out.docx",
        "export game --example chain -o out.svg --step 99",
        "export game --example chain -o missing/out.svg",
        "export game --example tic-tac-toe -o out.png",
        "generate game --shape cube",
        "generate game --size 999999999",
        "worksheet game --students 0",
        "check game",
        "check game -- ./missing",
        "--examples missing",
        "--port 0",
    ],
)
def test_bad_usage_is_one_message_and_status_2(command, arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, out, errors = command(*arguments.split())
    assert (status, out, errors.count("\n"), list(tmp_path.iterdir())) == (2, "", 1, [])


def test_an_export_does_not_replace_its_input(command, tmp_path):
    (file := tmp_path / "edges.csv").write_text("a,b")
    assert command("export", "game", file, "-o", file)[0] == 2
    assert file.read_text() == "a,b"


@pytest.mark.parametrize(
    ("name", "shape"), [(name, shape) for name in ("game", "werewolf") for shape in PUZZLES[name].judge.shapes]
)
def test_generate_keeps_the_problems_guarantees(command, name, shape):
    arguments = ("generate", name, "--shape", shape, "--size", 9, "--count", 20, "--seed", 4)
    text = command(*arguments)[1]
    assert text == command(*arguments)[1]
    assert len(moonstep.answer(name, text.encode()).splitlines()) == 20
    contest = PUZZLES[name].judge.generate(shape, 9, 4, 20)
    for problem in map(contest.problem, range(20)):
        assert (
            problem.pin("start") != problem.pin("target")
            if name == "game"
            else all(a != b for a, b, _ in problem.edges)
        )


def test_a_teachers_folder_joins_the_examples(command, tmp_path, monkeypatch):
    monkeypatch.setenv(catalogue.OWN_FOLDER, "")
    (tmp_path / "mine.toml").write_bytes((FIXTURES / "format-1.toml").read_bytes())
    names = [line.split()[0] for line in command("--examples", tmp_path, "examples")[1].splitlines()]
    assert names == ["mine", *catalogue.shipped()]


def test_importing_moonstep_loads_no_library():
    script = "import sys, moonstep; print({'networkx', 'numpy', 'pydantic'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", script], text=True, cwd=ROOT) == "set()\n"


def test_a_small_input_loads_no_heavy_library():
    script = "import sys, moonstep.cli; moonstep.cli.main(['solve', 'game'])\n"
    script += "print({'numba', 'streamlit', 'pyvis'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", script], input=SAMPLE, text=True, cwd=ROOT) == "0\n1\nset()\n"


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph])
def test_the_library_takes_any_graph_and_leaves_it_unchanged(kind):
    graph = kind([((0, 0), "b"), ((0, 0), "b"), ("b", 0)])
    before = graph.copy()
    assert moonstep.solve_game(graph, target=0)[0, 0] == ("lose", 2, "b")
    assert nx.utils.graphs_equal(graph, before)


@pytest.mark.parametrize(
    "statements",
    [[(1, 2, "villager"), (2, 1, "wolf")], {1: (2, "Villager"), 2: (1, "werewolf")}, "2\n2 villager\n1 werewolf"],
)
def test_the_library_takes_statements_in_three_forms(statements):
    assert [verdict.value for verdict in moonstep.solve_werewolf(statements).values()] == ["wolf", "undetermined"]


@pytest.mark.parametrize("arguments", [("export", "game", "--example", "chain"), ("worksheet", "game")])
def test_a_bad_output_path_is_named_before_any_work(command, tmp_path, monkeypatch, arguments):
    monkeypatch.setattr("moonstep.export.svg.SvgPainter.__init__", None)
    status, _, errors = command(*arguments, "-o", tmp_path / "missing" / "out.html")
    assert status == 2 and "out.html" in errors


@pytest.mark.parametrize("arguments", [("export", "game", "--example", "chain"), ("worksheet", "game")])
def test_a_full_disk_leaves_the_old_file(command, tmp_path, monkeypatch, arguments):
    def write_a_little(path, data):
        path.write_text("stub")
        raise OSError(28, "No space left on device")

    (old := tmp_path / "out.html").write_text("old")
    monkeypatch.setattr("pathlib.Path.write_bytes", write_a_little)
    status, _, errors = command(*arguments, "-o", old)
    assert status == 2 and "out.html" in errors
    assert ([path.name for path in tmp_path.iterdir()], old.read_text()) == (["out.html"], "old")
