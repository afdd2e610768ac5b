"""What is written reads back, and what was stored by a release still opens."""

import base64
import csv
import io
import json
import unicodedata
import zlib
from urllib.parse import parse_qs, urlsplit

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from moonstep.document import catalogue, link
from moonstep.document.saved import Document, from_toml, open_file
from moonstep.export.files import export
from moonstep.scene.events import Pin, Visit
from moonstep.workspace.commands import OpenFile
from moonstep.workspace.workspace import Workspace
from solvers.core import InputError
from solvers.registry import PUZZLES
from solvers.words import LANGUAGES
from tests.support import FIXTURES, GAME, any_problem

AWKWARD = [
    "01",
    "1",
    "2",
    "0",
    "NA",
    "a b",
    "a,b",
    "#",
    '"',
    "\\",
    "a\\",
    "\\N",
    "->",
    "</script><b>x</b>",
    "=1+1",
    "&amp;",
    "%1",
    "start",
    "source",
    "target",
    "from",
    "to",
    "I",
    "is",
    "说",
    "小明",
    "小明还",
    "小明先",
    "he",
    "Input",
    "taget",
    "2.0",
    "第一天",
    "１",
    " a",
    "a\nb",
    "a\r",
    "[",
    "{a}",
    "graph",
    "node",
    "wolf",
    "format = 1",
]
NAME = st.sampled_from(AWKWARD) | st.text(
    st.characters(exclude_categories=["Cc", "Cs", "Cn"]), min_size=1, max_size=4
).filter(lambda name: name.strip() and unicodedata.is_normalized("NFC", name))


def parts(problem):
    return set(problem.nodes), set(problem.edges), set(problem.marks), problem.settings


@pytest.mark.parametrize("extension", [".txt", ".json", ".dot", ".graphml", ".toml"])
@given(drawn=any_problem(st.lists(NAME, min_size=1, max_size=4, unique=True)))
def test_it_reads_back_as_the_same_puzzle_whatever_the_names(extension, drawn):
    puzzle, problem = drawn
    document = Document(puzzle=puzzle.name, form="edges", input=puzzle.notation.write(problem))
    assert parts(open_file(puzzle, export(document, extension)).problem()) == parts(problem)


def test_other_tools_read_the_verdicts():
    document = catalogue.example("cycle-no-draw")
    assert nx.node_link_graph(json.loads(export(document, ".json"))).nodes["1"]["depth"] == 2
    assert nx.parse_graphml(export(document, ".graphml")).nodes["2"]["value"] == "win"


def test_a_name_stays_text_in_a_spreadsheet():
    sheet = export(Document(puzzle="game", input='"=1+1" -> "@x"'), ".csv").decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(sheet)))[1:] == [["'=1+1", "win", "1", "'@x"], ["'@x", "lose", "0", ""]]


def test_contest_text_renumbers_and_says_so(command, tmp_path):
    assert "numbers the nodes" in command("export", "game", "--example", "dead-end", "-o", tmp_path / "a.in")[2]
    assert command("solve", "game", tmp_path / "a.in")[1] == "1\n"


def test_format_1_opens_whole():
    saved = open_file(GAME, (FIXTURES / "format-1.toml").read_bytes())
    query = parse_qs(urlsplit((FIXTURES / "format-1.link").read_text().strip()).query)
    assert link.unpack(query["p"][0]) == saved
    assert (saved.title, saved.lesson) == ({"en": "Two queries", "zh": "两个询问"}, "A cycle with a way out.")
    assert saved.positions == {"1": (0, 0), "2": (140, -30.5), "3": (280, 0)}
    assert (len(saved.problem().edges), saved.problem().pin("start"), saved.problem().pin("target")) == (3, "2", "1")


def token(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("abc", "damaged"),
        (token(b'{"puzzle": "game"}')[:-6], "damaged"),
        (token(b" " * 5_000_000), "too large"),
        (token(b'{"format": 2, "puzzle": "game"}'), "Upgrade"),
        (token(b'{"puzzle": "chess"}'), "no puzzle"),
        (token(b'{"puzzle": "game", "positions": {"a": [NaN, 0]}}'), "positions"),
        (token(rb'{"puzzle": "game", "title": "\ud83d"}'), "damaged"),
    ],
    ids=range(7),
)
def test_bad_links(text, cause):
    with pytest.raises(InputError, match=cause):
        link.unpack(text)


def test_a_puzzle_too_big_for_a_link_is_sent_to_a_file():
    with pytest.raises(InputError, match="file"):
        link.pack(Document(puzzle="game", input=GAME.judge.generate("random", 2000, 0, 1).text()))


def test_a_misspelt_field_is_not_dropped_in_silence():
    with pytest.raises(InputError, match="imput"):
        from_toml('format = 1\npuzzle = "game"\nimput = "a -> b"')


@pytest.mark.parametrize("name", catalogue.shipped())
def test_each_example_has_its_expected_answer_and_both_languages(name):
    document = catalogue.example(name)
    solution = PUZZLES[document.puzzle].solve(document.problem())
    assert document.expected
    assert all(solution[node].value == value for value, nodes in document.expected.items() for node in nodes)
    assert tuple(document.title) == tuple(document.lesson) == LANGUAGES


@pytest.mark.parametrize(
    "text",
    [
        "pupil,from,to,grade\nSecret,z,y,A\nSecret,a,z,B\nSecret,z,b,C\n",
        'digraph { y; z [tooltip="Secret"]; z -> y; a -> z; z -> b }',
        "z y {'pupil': 'Secret'}",
    ],
)
def test_only_the_puzzle_is_shared_from_a_table_or_a_graph_file(text):
    work = Workspace("game", "en")
    for command in (OpenFile(text.encode(), "class"), Pin("target", "y")):
        work.do(command)
    for shared in (link.unpack(link.pack(work.to_share())), from_toml(export(work.document, ".toml").decode())):
        assert "Secret" not in shared.toml()
        assert (shared.problem(), shared.positions) == (work.problem, work.document.positions)


@pytest.mark.parametrize(
    ("puzzle", "form", "text"),
    [
        ("game", "contest", "5\n1 2\n2 3\n2 4\n4 5\n"),
        ("game", "edges", "Input:\n3 2\n1 2\n2 3\nOutput:\n1\n"),
        ("game", "edges", "1 Gate\n2 Yard\n#\n1 2\n"),
        ("house-rules", "edges", "小明说小红是狼人\n小丽不相信小红\n"),
    ],
)
def test_a_stored_puzzle_that_was_misread_opens_with_its_text_and_the_message(puzzle, form, text):
    work = Workspace(PUZZLES[puzzle].family, "en")
    work.do(Visit(puzzle, {"p": link.pack(Document(puzzle=puzzle, form=form, input=text))}))
    assert work.shown.error and work.document.input == text


def test_a_stored_name_in_another_spelling_keeps_its_place_and_its_pin():
    name = "Zoe\u0301"
    stored = Document(puzzle="game", input=f"a -> {name}", pins={"target": name}, positions={name: (5, 5)})
    assert (stored.problem().pin("target"), stored.placed()) == ("Zoé", {"Zoé": 5 + 5j})


@pytest.mark.parametrize(
    ("puzzle", "text", "names"),
    [
        ("game", "a -> none, 无\ntarget: none\n", ("a", "none", "无")),
        ("game", "___ -> A和B\nx=1 -> x=2\n", ("___", "A和B", "x=1", "x=2")),
        ("game", "1.0 -> 1\n1 -> 2\n", ("1.0", "1", "2")),
        ("game", "from,to,direction\na,b,north\nb,c,east\n", ("a", "b", "c")),
        ("werewolf", "甲同学: 那英 is a villager\nBob: He is a werewolf\n", ("甲同学", "那英", "Bob", "He")),
    ],
)
def test_stored_names_that_typed_text_would_ask_about_open_as_they_were(puzzle, text, names):
    stored = Document(puzzle=puzzle, input=text)
    for opened in (from_toml(stored.toml()), link.unpack(link.pack(stored))):
        assert opened.problem().nodes == opened.with_only_the_puzzle().problem().nodes == names


@pytest.mark.parametrize("space", ["\u2003", "\u2009", "\u202f", "\x1c"])
def test_a_line_of_any_space_is_empty(space):
    assert Document(puzzle="game", input=f"a b\n{space}\nb c").problem().nodes == ("a", "b", "c")


def test_no_part_of_a_name_is_added_or_dropped_in_silence():
    assert Document(puzzle="werewolf", input="张三说李拓也是狼人\n李拓也说张三是村民").reading().notes
    assert Document(puzzle="werewolf", input="甲同学说小红同学是狼人").problem().nodes == ("甲同学", "小红同学")
    with pytest.raises(InputError, match="c#trap"):
        Document(puzzle="game", input="a -> b\nb -> c#trap").reading()
