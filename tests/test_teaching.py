import re

import networkx as nx
import pytest
from hypothesis import given

from moonstep.practice.exercise import LEVELS, Exercise, from_code
from moonstep.practice.worksheet import deal, worksheets
from moonstep.scene.events import Attempt, Visit
from moonstep.scene.recording import Recorder
from moonstep.workspace.practice import Practice
from solvers.core import Edge
from solvers.registry import PUZZLES
from tests.support import GAME, ROOT, WEREWOLF, games, played_out, roles_by_trying_all, values, worlds


def quiz_of(puzzle, problem):
    return Recorder(puzzle, problem, "en").arguments(puzzle.solve(problem), list(puzzle.narrate(problem)))["quiz"]


def justified(quiz, known):
    """As the player decides it."""
    has_ground = (any(known.issuperset(ground["needs"]) for ground in clue["grounds"]) for clue in quiz["clues"])
    return {node for node, has in enumerate(has_ground) if has} - known


def assert_follows_the_student(problem, orders):
    """From every state that some order of answers reaches, up to so many of them."""
    quiz, truth, names = quiz_of(GAME, problem), played_out(problem), problem.nodes
    frontier, seen = [frozenset()], set()
    while frontier and len(seen) < orders:
        seen.add(known := frontier.pop())
        colours = {names[node]: quiz["clues"][node]["value"] for node in known}
        afters = {node: {colours.get(edge.head) for edge in problem.leaving[node]} for node in names}
        allowed = {
            node for node in names if node == problem.pin("target") or "lose" in afters[node] or afters[node] <= {"win"}
        }
        assert {names[node] for node in justified(quiz, known)} == allowed - colours.keys()
        assert all(truth[node][0] == value for node, value in colours.items())
        if not justified(quiz, known):
            assert {truth[node][0] for node in set(names) - colours.keys()} <= {"draw"}
        frontier += [known | {node} for node in justified(quiz, known) if known | {node} not in seen]


@given(games())
def test_predict_accepts_exactly_what_the_rules_decide_in_every_order(problem):
    assert_follows_the_student(problem, orders=2**9)


@pytest.mark.parametrize("level", LEVELS)
def test_and_so_on_a_thousand_exercises(level):
    for seed in range(1000):
        assert_follows_the_student(GAME.exercises.candidate(level, seed), orders=2**12)


@pytest.mark.parametrize("name", ["werewolf", "house-rules"])
def test_predict_accepts_every_certain_role_and_speaks_of_the_player_who_was_named(name):
    for seed in range(500):
        problem = PUZZLES[name].exercises.candidate(1 + seed % 2, seed)
        bound = [int(text.split()[-1]) for _, text in problem.settings] * 2 or (0, 99)
        roles = roles_by_trying_all(problem.nodes, worlds(problem.nodes, problem.edges, bound=bound))
        quiz = quiz_of(PUZZLES[name], problem)
        assert [clue["value"] for clue in quiz["clues"]] == list(roles.values())
        assert justified(quiz, set()) == {at for at, role in enumerate(roles.values()) if role != "undetermined"}
        for player, clue in zip(problem.nodes, quiz["clues"], strict=True):
            reasons = [ground["remark"] for ground in clue["grounds"]] or [clue["left_over"], clue["objection"]]
            assert all(reason["say"].startswith(f"{player} ") and "paint" not in reason for reason in reasons)


@pytest.mark.parametrize("name", PUZZLES)
@pytest.mark.parametrize("level", LEVELS)
def test_every_task_can_be_done_and_is_not_done_yet(name, level):
    for exercise in (Exercise(name, level, seed) for seed in range(3)):
        puzzle, problem = PUZZLES[name], exercise.problem()
        assert puzzle.exercises.goal(problem, puzzle.solve(problem)) != exercise.goal()
        assert any(exercise.judge(changed)[0] for changed in puzzle.exercises.changes(problem))
        assert exercise.changes_by(problem.edges[0]) == {}


def test_a_table_that_no_world_fits_is_not_done_and_the_student_chooses_what_to_replace():
    work, exercise = Practice("en"), from_code("house-rules-1-17")
    work.do(Visit("practice", {"code": exercise.code(), "task": "build"}))
    judged = [exercise.judge(changed) for changed in exercise.changes_by(Edge("4", "2", "villager")).values()]
    assert (False, "no_world") in [(right, sentence.key) for right, sentence in judged]
    exercise = from_code("house-rules-2-11")
    work.do(Visit("practice", {"code": exercise.code()}))
    speaker = next(player for player, said in exercise.problem().leaving.items() if len(said) == 2)
    drawn = next(edge for player in "12345" if exercise.changes_by(edge := Edge(speaker, player, "villager")))
    work.do(Attempt(drawn))
    choices = work.scene_and_cue()[1]["choices"]
    assert [choice["instead_of"] for choice in choices] == exercise.problem().leaving[speaker]
    work.do(Attempt(drawn, choices[1]["instead_of"]))
    assert work.scene_and_cue()[1]["news"]["say"].startswith(("Done", "Not yet"))


def test_easy_games_are_both_won_and_lost():
    games = [Exercise("game", 1, seed).problem() for seed in range(40)]
    assert 10 <= sum(GAME.solve(game)[game.pin("start")].value == "win" for game in games) <= 30


@pytest.mark.parametrize("seed", range(10))
def test_hard_puzzles_are_interesting(seed):
    game = Exercise("game", 3, seed).problem()
    found = values(GAME.solve(game))
    assert set(found.values()) == {"win", "lose", "draw"}
    assert any(found[node] != "draw" for cycle in nx.simple_cycles(game.graph("move")) for node in cycle)
    village = Exercise("werewolf", 3, seed).problem()
    assert any(frame.remark.sentence.key == "step_apart" for frame in WEREWOLF.narrate(village))


def test_a_printed_code_keeps_its_puzzle():
    text = GAME.notation.write(from_code(" Game 1 7 ").problem())
    assert text == "3 -> 1, 2\n4 -> 2\n5 -> 2, 3\n6 -> 4\ntarget: 3\nstart: 6\n"
    assert [edge.head for edge in from_code("werewolf-1-7").problem().edges] == ["6", "3", "2", "2", "4", "1"]


@pytest.mark.parametrize("name", PUZZLES)
def test_worksheets(name):
    made = [worksheets(deal(name, 2, 6, seed, "en"), 6, "en") for seed in (11, 11, 12)]
    set_name, sheets, key = made[0]
    assert made[0] == made[1] and set_name != made[2].name
    assert sheets.count(f"Set {set_name}") > 6 and f"Set {set_name}" in key
    assert len({from_code(code).problem() for code in re.findall("<code>(.*?)</code>", key)}) == 6
    assert not re.search(rf"{name}-2-\d", sheets)
    for answer in ("#1fb389|#e8772a|#f0e442", "From \\d|forced wol(f|ves): |Forced wolves:"):
        assert re.search(answer, key) and not re.search(answer, sheets)


def test_worksheets_from_a_teachers_own_puzzles(command, tmp_path):
    own = [ROOT / "examples" / f"{name}.toml" for name in ("chain", "dead-end")]
    assert command("worksheet", "game", "-n", 3, "-o", tmp_path / "a.html", "--from", *own)[0] == 0
    assert re.findall("<code>(.*?)</code>", (tmp_path / "a-key.html").read_text("utf-8")) == [
        "A chain",
        "A dead end",
        "A chain",
    ]
    assert "A dead end" not in (tmp_path / "a.html").read_text("utf-8")
    assert (
        "wythoff.toml: A sheet has room"
        in command("worksheet", "game", "-o", tmp_path / "a.html", "--from", ROOT / "examples" / "wythoff.toml")[2]
    )
