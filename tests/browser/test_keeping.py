"""Nothing that a user does in a real tab loses their work."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from benchmarks import rig
from moonstep.document import link
from moonstep.document.saved import Document

BAD = "a -> b\nc -> \nd -> e"


def sight(tab):
    tab.settle()
    return tab.text.input_value(), tab.places(), tab.page.locator(".st-key-trouble [role=alert]").count()


@pytest.mark.parametrize("seed", [1, 2])
def test_the_rules_hold_through_the_page(visit, seed):
    tab, rng = visit("/game?example=chain"), Random(seed)
    page = tab.page
    tab.edit()
    tab.type("# mine\nx -> y")

    def comes_back(*moves):
        before = sight(tab)
        for move in moves:
            move()
            page.wait_for_timeout(100)
            tab.settle()
        expect(tab.text).to_have_value(before[0])
        assert sight(tab) == before

    def type_more():
        text = tab.text.input_value().replace("\n->", "") + rng.choice([f"\nx -> n{rng.randrange(99)}", "\n->"])
        tab.type(text)
        assert sight(tab)[::2] == (text, text.endswith("->"))

    def on_the_picture():
        (text, places, error), box = sight(tab), page.locator(".picture").bounding_box()
        spot = box["x"] + rng.uniform(40, box["width"] - 40), box["y"] + rng.uniform(150, box["height"] - 80)
        rng.choice([lambda: page.mouse.click(*spot), lambda: tab.drag(*rng.sample(list(places), 2))])()
        now = sight(tab)
        assert now[0] == text if error else now[0].startswith("# mine")
        assert places.items() <= now[1].items()
        tab.click("x", "x")

    def visit_page(name):
        page.get_by_role("link", name=name).click()
        page.wait_for_url(re.compile("practice" if name == "Practice" else "game"))

    def another_example():
        tab.choose("Example", "A dead end")
        page.wait_for_url(re.compile("dead-end"))

    acts = [
        type_more,
        type_more,
        on_the_picture,
        on_the_picture,
        lambda: comes_back(page.reload),
        lambda: comes_back(page.go_back, page.go_forward),
        lambda: comes_back(another_example, page.go_back),
        lambda: comes_back(lambda: tab.press("Control+z"), lambda: tab.press("Control+y")),
        lambda: comes_back(lambda: visit_page("Practice"), lambda: visit_page("Token game")),
        lambda: comes_back(page.get_by_text("中文").click, page.get_by_text("EN", exact=True).click),
    ]
    for act in rng.sample(2 * acts, 2 * len(acts)):
        act()


def test_a_click_on_the_picture_leaves_bad_text_alone_and_marks_the_picture(visit):
    tab = visit("/game")
    tab.edit()
    tab.text.fill(BAD)
    tab.page.mouse.click(800, 500)
    tab.shows("Out of date")
    tab.choose("Start", "Start 2")
    tab.shows("cannot be changed")
    expect(tab.page.get_by_role("combobox", name="Start")).to_have_value("Start 1")
    tab.menu("share")
    tab.shows("not the puzzle in the picture")
    expect(tab.text).to_have_value(BAD)


def test_a_double_click_adds_one_node_and_redo_moves_nothing(visit):
    tab = visit("/game")
    tab.menu("new")
    tab.button("Blank canvas")
    tab.says("Click the canvas")
    tab.settle()
    tab.page.mouse.dblclick(900, 300)
    tab.shows("1 node,")
    tab.settle()
    before = tab.places(), tab.camera()
    tab.press("Control+z")
    tab.says("Click the canvas")
    tab.press("Control+y")
    tab.shows("1 node,")
    assert (tab.places(), tab.camera()) == before


@pytest.mark.parametrize("clipboard", ["", "delete Navigator.prototype.clipboard"])
def test_copy_and_escape_keep_a_lesson_that_was_just_typed(visit, clipboard):
    tab = visit("/game?example=chain", permissions=["clipboard-read", "clipboard-write"])
    tab.page.evaluate(f"() => {{ window.board = navigator.clipboard; {clipboard} }}")
    lesson = tab.page.get_by_role("textbox", name="Lesson")
    tab.menu("share")
    lesson.fill("First")
    tab.button("Copy link")
    tab.shows("Copied")
    assert link.unpack(tab.page.evaluate("board.readText()").partition("p=")[2]).lesson == "First"
    lesson.fill("Second")
    tab.press("Escape", "End")
    tab.settle()
    tab.page.reload()
    tab.menu("share")
    expect(lesson).to_have_value("Second")


def test_a_links_step_is_taken_in_a_tab_that_has_that_puzzle(visit, server):
    document = Document(puzzle="game", input="a -> b")
    tab = visit(link.address(server, document))
    tab.settle()
    tab.page.goto(link.address(server, document, 3))
    tab.says("b is a dead end")


def test_back_is_obeyed_at_once(visit):
    tab = visit("/game?example=dead-end")
    tab.choose("Example", "A chain")
    tab.page.wait_for_url(re.compile("chain"))
    tab.page.go_back()
    tab.shows("4 nodes")


def test_a_reload_keeps_the_clinic_a_game_and_a_score(visit):
    tab = visit("/clinic")
    tab.page.get_by_label("Your output").fill("mine")
    tab.page.reload()
    expect(tab.page.get_by_label("Your output")).to_have_value("mine")
    tab = visit("/play?game=tic-tac-toe")
    tab.button("Move to 5")
    said = tab.sentence.inner_text()
    tab.page.reload()
    tab.says(said)
    tab = visit("/game?example=dead-end")
    tab.button("Predict")
    tab.click("goal")
    tab.page.reload()
    tab.shows("First tries: 1 / 1")


def test_a_server_that_stops_and_starts_again(visit):
    port = rig.free_port()
    with rig.app(port=port) as address:
        tab, village = visit(f"{address}/game?example=chain"), visit(f"{address}/werewolf")
        tab.edit()
        tab.type("x -> y")
        tab.shows("2 nodes, 1 move")
        village.button("Try a world")
        village.click("Gus")
        village.settle()
    village.click("Cat")
    village.says("Waiting for the server")
    tab.press("Home", *["ArrowRight"] * 4)
    tab.says("y leaves the queue")
    tab.drag("y", "x")
    with rig.app(port=port):
        tab.shows("2 nodes, 2 moves")
        village.says("Bob calls Ann a werewolf")
        tab.settle()
        tab.drag("x", "x")
        tab.page.reload()
        expect(tab.text).to_have_value("x -> y\ny -> x\n")
        tab.says("draw")


def test_with_site_data_blocked_all_works_and_says_what_a_reload_would_lose(visit):
    tab = visit("/game")
    tab.page.add_init_script(
        """for (const name of ["sessionStorage", "localStorage"])
          Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError"); } });"""
    )
    tab.page.reload()
    tab.edit()
    tab.type("x -> y")
    tab.shows("2 nodes, 1 move")
    tab.shows("a reload loses your work")


def test_a_start_is_chosen_by_name_above_a_thousand_nodes(visit, tmp_path):
    tab = visit("/game")
    tab.upload(tmp_path / "long.txt", "".join(f"n{node} -> n{node + 1}\n" for node in range(1200)).encode())
    tab.says("Left out")
    tab.page.get_by_role("textbox", name="Start").fill("n7")
    tab.press("Enter")
    tab.says("Best play from n7")


def test_house_rules_is_a_switch_that_carries_the_text_and_the_language(visit):
    tab = visit("/werewolf?lang=zh")
    tab.page.get_by_text("编辑", exact=True).click()
    tab.text.fill("甲说乙是狼人")
    tab.page.locator(".st-key-toolbar").get_by_role("switch").first.check(force=True)
    rig.until(tab.page, "player.scene.marks.wolf && player.scene.lang == 'zh'")
    expect(tab.text).to_have_value("甲说乙是狼人")
    expect(visit("/house-rules").page.get_by_role("switch", name="House rules")).to_be_checked()
