import pytest
from playwright.sync_api import expect

import moonstep
from benchmarks import rig
from moonstep.document.saved import Document
from moonstep.export.files import export
from moonstep.practice.exercise import from_code
from tests.support import GAME, values


def test_stepping_through_the_game(visit):
    tab = visit("/game")
    tab.has_states({"1": "open", "2": "open", "3": "open"})
    tab.press("ArrowRight", "PageDown", *["ArrowRight"] * 3)
    tab.says("2 wins: it can move to 3")
    tab.has_states({"1": "open", "2": "win", "3": "lose"})
    expect(tab.page.locator(".data .chip")).to_have_text(["2"])
    tab.button("Last step")
    expect(tab.sentence).to_have_text("From 1, the second player wins: the first can hold out for 2 moves.")
    tab.has_states({"1": "lose"})
    tab.button("Spread")
    tab.button("Previous step")
    tab.has_states({"1": "open", "2": "open", "3": "lose"})
    tab.press(" ")
    tab.says("2 wins")
    assert tab.page.locator(".transport").bounding_box()["y"] < 680


def test_stepping_through_werewolf_and_each_kind_of_proof(visit):
    tab = visit("/werewolf?example=vouching-tree")
    tab.button("Spread")
    tab.has_states({"Ann": "wolf", "Eve": "open"})
    expect(tab.page.locator(".data .chip")).to_have_text(["Ann"])
    tab.press("End")
    tab.has_states({"Eve": "wolf", "Gus": "undetermined"})
    tab.click("Eve")
    tab.says("Suppose Eve is a villager")
    expect(tab.side).to_contain_text("That cannot be, so Eve is a wolf")
    tab.click("Gus")
    tab.has_states({"Ann": "wolf"})
    tab.says("Give that role to Gus and Bob")
    tab.press("Escape")
    tab.button("Possible worlds")
    tab.says("nobody a certain villager")
    tab.button("Close")
    tab.button("Try a world")
    tab.click("Cat")
    tab.says("Bob calls Ann a werewolf")


def test_game_proofs_fade_the_rest(visit):
    tab = visit("/game?example=all-three-values")
    tab.press("End")
    for node, words in {"B": "B wins in 3 moves", "J": "every move from it has an answer", "C": "C is a draw"}.items():
        tab.click(node)
        tab.says(words)
    tab.has_states({"C": "draw", "goal": None})
    tab.button("Play from here")
    tab.has_states({"C": "open"})
    tab.click("F", "F")
    tab.button("Take the draw")
    tab.says("A draw by repetition")


def test_a_game_played_to_its_end_is_reviewed(visit):
    tab = visit("/game?example=dead-end")
    tab.button("Try the game")
    tab.click("road")
    tab.says("The engine wins")
    expect(tab.side).to_contain_text("Move 1, to road, changed the result from “win” to “lose”. Better was trap.")
    tab.button("Take back")
    tab.button("Hint")
    tab.says("Move to trap")
    tab.click("trap")
    tab.says("You win")


@pytest.mark.parametrize("game", ["take-away", "nim", "wythoff", "tic-tac-toe", "mu-torere"])
def test_classics_are_played_on_their_boards(visit, game):
    tab = visit(f"/play?example={game}")
    for _ in range(12):
        if tab.page.locator(".move").count():
            tab.button("Hint")
            tab.page.locator(".move.hint").click()
    tab.says({"tic-tac-toe": "a tie", "mu-torere": "Your move"}.get(game, "You win"))


def test_too_large_a_classic_is_refused_and_a_small_one_opens_in_the_player(visit):
    tab = visit("/play?game=nim+90+90+90")
    tab.shows("past the limit")
    tab.choose("Game", "Wythoff")
    tab.button("Watch it solved")
    tab.says("Who wins from 12,8?")


def test_only_contest_text_gets_the_judges_answer(visit):
    tab = visit("/game?example=game-sample-1")
    tab.press("End")
    tab.says("The judge's answer is 1")


def test_the_keys_work_after_choosing_an_example_and_the_lesson_waits(visit):
    tab = visit("/game")
    tab.choose("Example", "A chain")
    rig.until(tab.page, "player.cue.lesson.text.includes('Work backwards')")
    tab.press("PageDown")
    tab.says("news travels backwards")
    expect(tab.side).not_to_contain_text("Work backwards")
    tab.press("End")
    expect(tab.side).to_contain_text("Work backwards")


def test_predict_follows_the_student_and_keeps_the_score(visit):
    tab = visit("/game?example=dead-end")
    tab.button("Predict")
    tab.says("Which node can be decided next?")
    tab.click("home")
    tab.says("Not so. home cannot be decided yet")
    tab.click("goal")  # not the algorithm's next, but the rules allow it
    tab.says("Right. goal is the target")
    tab.has_states({"goal": "lose", "trap": "open"})
    tab.button("Go on")
    tab.says("trap is next")
    tab.button("lose")
    tab.button("Predict")
    tab.button("Predict")
    tab.shows("First tries: 1 / 2")
    tab.click("road")  # which goes on, and answers the next question
    tab.shows("First tries: 2 / 3")


def test_house_rules_asks_before_it_supposes(visit):
    problem, tab = from_code("house-rules-2-11").problem(), visit("/practice?code=house-rules-2-11")
    tab.says("Whose role")
    tab.has_states(dict.fromkeys(problem.nodes, "open"))
    tab.button("Show me")
    tab.press("ArrowRight")
    tab.says("Suppose")


def test_build_it_takes_edges_after_a_change_of_puzzle(visit):
    tab = visit("/practice?code=werewolf-1-7&task=build")
    tab.button("accuses")
    tab.page.get_by_role("textbox", name="Puzzle code").fill("game-1-7")
    tab.press("Enter")
    tab.says("Add one edge")
    tab.settle()
    tab.click("1", "1")
    tab.says("Not yet")


def test_tic_tac_toe_names_its_ending_and_new_numbers_keep_the_sides(visit):
    tab = visit("/play?game=tic-tac-toe")
    tab.button("Two players")
    for cell in "14253":
        tab.button(f"Move to {cell}")
    tab.says("Three in a row. The first player wins")
    expect(tab.page.locator(".board .struck")).to_have_count(1)
    tab.button("Engine first")
    tab.choose("Game", "Take-away")
    tab.says("The engine moved to 20")


def test_a_known_mistake_is_stepped_through(visit):
    tab = visit("/clinic")
    tab.page.get_by_role("button", name="Step through it").nth(2).click()
    tab.says("Memoised depth-first search")
    tab.button("Apart")
    tab.says("Here they part")
    tab.has_states({"3*": "draw"})
    tab.page.go_back()
    tab.shows("a sample: paste your own")


def test_colour_it_and_build_it(visit):
    exercise = from_code("game-1-7")
    problem, tab = exercise.problem(), visit("/practice?code=game-1-7&task=colour")
    tab.button("Check")
    expect(tab.side.get_by_role("button")).to_have_count(len(problem.nodes))
    tab.click("1", "1", "1", "1")
    expect(tab.side.get_by_role("button")).to_have_count(len(problem.nodes) - 1)
    for node, value in values(GAME.solve(problem)).items():
        tab.click(*[node] * (1 if value == "win" else 2))
    tab.button("Check")
    tab.says("Every label is right")
    tab.page.get_by_text("Build it").click()
    tab.says("Add one edge")
    tab.settle()
    edges = [changed.edges[-1] for changed in GAME.exercises.changes(problem)]
    for right, words in ((False, "Not yet"), (True, "Done!")):
        tab.click(*next(edge for edge in edges if exercise.judge(exercise.changes_by(edge)[None])[0] == right)[:2])
        tab.says(words)


def test_an_exported_page_needs_no_server_and_keeps_names_as_text(visit, tmp_path):
    name = "</script><b>x</b>"
    page = export(Document(puzzle="game", title=name, input=f'"{name}" -> "<!--"'), ".html")
    (tmp_path / "lesson.html").write_bytes(page)
    tab = visit((tmp_path / "lesson.html").as_uri(), offline=True)
    tab.press("End")
    tab.click(name)
    tab.says(f"{name} wins in 1 move")
    tab.button("Play from here")
    tab.click("<!--")
    tab.says("You win")
    assert tab.page.locator("b").count() == 0
    tab.button("Close")
    tab.button("Predict")
    tab.press("ArrowRight")
    tab.says("Which node")


def test_the_notebook_frame_plays(visit, tmp_path):
    (tmp_path / "cell.html").write_text(moonstep.show(example="chain")._repr_html_(), encoding="utf-8-sig")
    frame = visit((tmp_path / "cell.html").as_uri(), "iframe").page.frame_locator("iframe")
    frame.get_by_role("button", name="Next step").click()
    expect(frame.locator(".sentence")).to_contain_text("news travels backwards")


def test_cat_and_mouse_is_played_from_either_side_and_solved_on_two_grids(visit):
    tab = visit("/play?game=cat-and-mouse")
    tab.shows("answer is 0")
    tab.button("I am the cat")
    tab.says("The engine moved")
    tab.button("Watch it solved")
    tab.button("Last step")
    tab.says("the rest are draws")
    grid = tab.page.locator(".grids canvas").first
    cell = grid.bounding_box()["width"] / 7  # six nodes and the margin
    grid.click(position={"x": 3.5 * cell, "y": 2.5 * cell})
    tab.says("m1* c2 is a draw")
    field = tab.page.get_by_role("textbox").first
    field.fill("0-1, 0-3, 2-3")
    field.press("Enter")
    tab.shows("answer is 1")
