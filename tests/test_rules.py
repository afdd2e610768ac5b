"""Games that are given by their rules, and the library round them."""

import json
from random import Random

import nbclient
import nbformat
import networkx as nx
import pandas as pd
import pytest
from hypothesis import given

import moonstep
from moonstep.document.saved import from_toml
from moonstep.scene.boards import board_scene
from solvers.classics import cat_and_mouse
from solvers.game.explore import Rules, explore
from solvers.game.model import successors
from tests.support import GAME, ROOT, games, typed, values

RULES = ROOT / "examples" / "rules"


def solved(name, **changes):
    """An example's verdicts, with some of its constants changed."""
    scope = {}
    exec((RULES / f"{name}.py").read_text("utf-8"), scope)
    scope |= changes
    return values(moonstep.solve_game(moonstep.explore(**{key: scope[key] for key in Rules._fields if key in scope})))


@pytest.mark.parametrize(
    ("words", "published"), [(["abcd", "bcda", "ada"], ["Aoki", "Takahashi", "Draw"]), (["ABC"], ["Draw"])]
)
def test_shiritori(words, published):
    found, winner = solved("shiritori", WORDS=words), {"lose": "Takahashi", "win": "Aoki", "draw": "Draw"}
    assert [winner[found[word]] for word in words] == published


@pytest.mark.parametrize(("first", "published"), [("Rick", "lose win win draw"), ("Morty", "draw win win win")])
def test_berzerk(first, published):
    found = [solved("berzerk", start=(place, first))[f"{first[0]}{place}"] for place in range(2, 6)]
    assert found == published.split()


def test_one_cop_wins_on_the_published_number_of_connected_graphs():
    counts = [0] * 7
    for graph in filter(nx.is_connected, nx.graph_atlas_g()[1:]):
        counts[len(graph) - 1] += solved("cop_and_robber", NEIGHBOURS=nx.to_dict_of_lists(graph))["c-* r-"] == "win"
    assert counts == [1, 1, 2, 5, 16, 68, 403]


def mouse_or_cat_by_rounds(neighbours):
    """Grow each animal's winning positions until they stay the same."""
    size = range(len(neighbours))
    positions = [(mouse, cat, turn) for mouse in size for cat in size[1:] for turn in (0, 1)]
    won = {at: 1 if at[0] == 0 else 2 for at in positions if at[0] in (0, at[1])}
    for _ in positions:
        before = len(won)
        for mouse, cat, turn in set(positions) - won.keys():
            afters = [(to, cat, 1) for to in neighbours[mouse]]
            afters = [(mouse, to, 0) for to in neighbours[cat] if to] if turn else afters
            results = [won.get(after) for after in afters]
            if turn + 1 in results or all(results):
                won[mouse, cat, turn] = turn + 1 if turn + 1 in results else 2 - turn
        if len(won) == before:
            break
    return won.get((1, 2, 0), 0)


def judged(neighbours):
    problem = typed(GAME, f"classic: cat-and-mouse {neighbours}")
    return {"draw": 0, "win": 1, "lose": 2}[GAME.solve(problem)[problem.pin("start")].value]


def test_cat_and_mouse():
    assert (judged(cat_and_mouse.SAMPLE), judged([[1, 3], [0], [3], [0, 2]])) == (0, 1)
    rng = Random(913)
    for size in [*rng.choices(range(3, 9), k=60), 50]:
        graph = nx.gnp_random_graph(size, 3 / size, rng.randrange(1000))
        graph.add_edge(1, rng.randrange(2, size))
        neighbours = [list(graph[node]) for node in graph]
        assert judged(neighbours) == mouse_or_cat_by_rounds(neighbours)


@pytest.mark.parametrize("edges", ["0-1, 2-3", "0-2, 1-3", "1-3", "1-2"])
def test_any_map_has_a_board_even_where_an_animal_is_stuck(edges):
    assert board_scene(f"cat-and-mouse {edges}", "en")["positions"]


def test_the_mouse_needs_a_first_move():
    with pytest.raises(moonstep.InputError, match="Node 1 has no edge"):
        board_scene("cat-and-mouse 0-2, 2-3", "en")


def test_a_path_is_read_whole():
    assert cat_and_mouse.read_map("0-1-2 - 3") == [[1], [0, 2], [1, 3], [2]]


@given(games())
def test_a_graph_explored_as_rules_has_the_same_verdicts(problem):
    truth = GAME.solve(problem)
    ended = {node: verdict.value for node, verdict in truth.items() if verdict.via is None}
    for start in problem.nodes[:2]:
        found = moonstep.solve_game(
            moonstep.explore(start, lambda node: 2 * list(successors(problem, node)), ended.get)
        )
        assert all(verdict[:2] == truth[node][:2] for node, verdict in found.items())


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("start = 0\ndef moves(n): return [n + 1]", "may be endless"),
        ("import itertools\nstart = 0\ndef moves(n): return itertools.count()", "may be endless"),
        ("start = ''\ndef moves(n): return [n + 'a']", "endless"),
        ("start = 1\ndef moves(n): return ['1']", "Two positions have the name “1”"),
        ("start = [1]\ndef moves(n): return []", "cannot be hashed"),
        ("start = 1\ndef moves(n): return [[n]]", "[1] cannot be hashed"),
        ("start = 1\ndef moves(n): return [0][:n]\ndef turn(n): return 'Ann'", "must pass the turn"),
        ("start = 1\ndef moves(n):\n    return [n // 0]", "mine.py, line 3"),
        ("start = 1\ndef moves(n) return", "mine.py, line 2"),
        ("start = 1\ndef moves(n): pass", "Expected a list"),
        ("start = 1\ndef moves(n): return []\ndef outcome(n): return True", "The outcome of 1 is True"),
        ("start = 1", "must define"),
    ],
)
def test_faulty_rules_get_one_message(command, tmp_path, code, words):
    (tmp_path / "mine.py").write_text(code)
    status, output, errors = command("solve", "game", "--rules", tmp_path / "mine.py")
    assert (status, output) == (2, "") and words in errors and "Traceback" not in errors


def test_a_saved_game_holds_its_graph_and_its_players_and_no_code(command, tmp_path):
    assert command("export", "game", "--rules", RULES / "berzerk.py", "-o", tmp_path / "game.toml")[0] == 0
    text = (tmp_path / "game.toml").read_text("utf-8")
    answer = json.loads(command("solve", "game", "--rules", RULES / "berzerk.py", "--json")[1])
    assert "def " not in text and answer["start"] == "R2"
    assert values(GAME.solve(from_toml(text).problem())) == {node: at["value"] for node, at in answer["nodes"].items()}
    assert "Morty wins" in moonstep.proof("game", text, node="R2")[0]["sentence"]


def test_a_game_may_have_any_number_of_endings():
    found = GAME.solve(typed(GAME, "a -> b -> c -> d -> a\nlost: b, d"))
    assert values(found) == {"a": "win", "b": "lose", "c": "win", "d": "lose"}


def test_a_game_may_be_as_large_as_its_limit():
    rules = Rules(4, lambda stones: range(stones))
    assert len(explore(rules, most_positions=5, most_moves=10)) == 5
    for limits in ((4, 10), (5, 9)):
        with pytest.raises(moonstep.InputError, match="past the limit"):
            explore(rules, *limits)


def test_pandas_keeps_the_names():
    frame = pd.DataFrame(moonstep.records(moonstep.solve_game({"01": ["1"], "1": [(0, 0)], "NA": []})))
    assert dict(zip(frame.node, frame.value, strict=True)) == {"01": "lose", "1": "win", (0, 0): "lose", "NA": "lose"}


def test_the_notebook_runs_in_jupyter():
    notebook = nbclient.execute(nbformat.read(ROOT / "examples" / "tour.ipynb", 4), cwd=ROOT)
    table, proof, picture, player = (cell.outputs[-1].data for cell in notebook.cells if cell.cell_type == "code")
    assert "<table" in table["text/html"] and "3 " in proof["text/plain"]
    assert picture["image/svg+xml"].startswith("<svg") and "<iframe" in player["text/html"]
