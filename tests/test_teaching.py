import re

import networkx as nx
import pytest
from hypothesis import given

from moonstep.practice.exercise import LEVELS, Exercise, from_code
from moonstep.practice.worksheet import worksheets
from moonstep.scene.questions import questions
from solvers.registry import PUZZLES
from tests.support import GAME, WEREWOLF, games, values


@given(games())
def test_every_node_that_the_rules_decide_is_accepted(problem):
    frames, known = list(GAME.narrate(problem)), {}
    asked = questions(GAME, problem, GAME.solve(problem), frames)
    for step, frame in enumerate(frames):
        if (question := asked.get(step)) and question.node is None:
            for node, (right, _) in question.answers.items():
                after = [known.get(edge.head) for edge in problem.leaving[node]]
                assert right == (node == problem.pin("target") or "lose" in after or set(after) <= {"win"})
        elif question:
            assert [state for state, (right, _) in question.answers.items() if right] == [
                frame.looks[question.node].state
            ]
        known |= {node: look.state for node, look in frame.looks.items() if look.state != "open"}
    assert asked


@pytest.mark.parametrize("name", PUZZLES)
@pytest.mark.parametrize("level", LEVELS)
def test_every_task_can_be_done_and_is_not_done_yet(name, level):
    for exercise in (Exercise(name, level, seed) for seed in range(3)):
        puzzle, problem = PUZZLES[name], exercise.problem()
        assert puzzle.exercises.goal(problem, puzzle.solve(problem)) != exercise.goal()
        drawn = (
            edge for changed in puzzle.exercises.changes(problem) for edge in changed.edges if edge not in problem.edges
        )
        assert any(exercise.attempt(edge)[0] for edge in drawn)
        assert exercise.attempt(problem.edges[0]) == (False, None)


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
    sheets, key = worksheets(name, 2, 6, 11, "en")
    assert (sheets, key) == worksheets(name, 2, 6, 11, "en") != worksheets(name, 2, 6, 12, "en")
    codes = re.findall("<code>(.*?)</code>", sheets)
    assert codes == re.findall("<code>(.*?)</code>", key)
    assert len({from_code(code).problem() for code in codes}) == 6
    for answer in ("#1fb389|#e8772a|#f0e442", "judge|Forced wolves:"):
        assert re.search(answer, key) and not re.search(answer, sheets)
