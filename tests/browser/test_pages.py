import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import moonstep
from benchmarks import rig
from moonstep.document.saved import from_toml
from solvers.classics.menu import CLASSICS
from tests.support import FIXTURES, GAME

PAGES = ["/", "/learn", "/game", "/werewolf", "/house-rules", "/play", "/practice", "/clinic"]


def test_a_card_on_the_home_page_opens_its_example(visit):
    tab = visit("/")
    tab.page.get_by_role("link", name="A dead end", exact=True).click()
    tab.shows("4 nodes, 3 moves")


def test_bad_input_keeps_the_text_and_the_picture_and_a_question_takes_one_click(visit):
    tab = visit("/game")
    tab.edit()
    tab.type("a -> b\n**b** ->")
    expect(tab.page.get_by_role("alert")).to_contain_text("Line 2 (“**b** ->”): Expected")
    tab.page.reload()
    expect(tab.text).to_have_value("a -> b\n**b** ->")
    assert list(tab.places()) == ["1", "2", "3"]
    tab.type("4 2\n1 2\n2 3")
    tab.shows("4 nodes, 3 moves: 4 → 2, 1 → 2, 2 → 3")
    tab.button("Read as: Counts and edges")
    tab.shows("4 nodes, 2 moves. Names: 1 · 2 · 3 · 4")


@pytest.mark.parametrize("address", ["/game", "/game?example=chain"])
def test_a_reload_keeps_text_that_was_never_applied_and_does_not_bring_back_older_text(visit, address):
    tab = visit(address)
    tab.edit()
    tab.text.fill("a -> b, c, d, e, f, g")
    tab.page.reload()
    tab.shows("7 nodes, 6 moves")
    tab.settle()
    tab.type("x -> y")
    tab.shows("2 nodes, 1 move")
    tab.choose("Example", "A chain")
    tab.shows("5 nodes")
    tab.settle()
    tab.page.reload()
    expect(tab.page.get_by_role("button", name="Tidy")).to_be_visible()
    tab.shows("5 nodes")


def test_mending_a_saved_puzzle_keeps_its_title_and_typing_keeps_a_chosen_target(visit, tmp_path):
    tab = visit("/game")
    tab.upload(tmp_path / "a.toml", b'format = 1\npuzzle = "game"\ntitle = "Mine"\ninput = "x ->"')
    expect(tab.text).to_have_value("x ->")
    tab.type("from,to\nx,y\ny,z")
    expect(tab.page.get_by_role("combobox", name="Example")).to_have_value("Mine")
    tab.choose("Target", "Target y")
    tab.says("verdict")
    tab.type("from,to\nx,y\ny,z\nz,x")
    tab.shows("3 nodes, 3 moves")
    expect(tab.page.get_by_role("combobox", name="Target")).to_have_value("Target y")
    tab.type('format = 1\npuzzle = "werewolf"\ninput = "Ann: Bob is a werewolf"')
    tab.shows("2 players, 1 statement")


def test_queries_and_pins_move_no_node(visit):
    tab = visit("/game?example=game-sample-2")
    places = tab.places()
    tab.choose("Query or case", "Query 2")
    expect(tab.page.get_by_role("combobox", name="Start")).to_have_value("Start 4")
    tab.choose("Target", "Target 1")
    tab.says("verdicts changed")
    tab.click("2")
    tab.button("Start here")
    tab.says("From 2")
    assert tab.places() == places
    tab.button("All answers")
    assert tab.download("Download the judge's output") == b"0\n-1\n"  # the second query is now from 2 to 1


def test_drawing_from_a_blank_canvas(visit):
    tab = visit("/game")
    tab.menu("new")
    tab.button("Blank canvas")
    tab.says("Click the canvas")
    tab.settle()
    for x in (500, 700, 900):
        tab.page.mouse.click(x, 300)
    expect(tab.text).to_have_value('"1"\n"2"\n"3"\n')
    tab.says("3 losses")
    places = tab.places()
    tab.drag("1", "2")
    tab.drag("2", "3")
    tab.says("2 verdicts changed: 1 and 2")
    assert tab.places() == places
    tab.page.mouse.click(800, 300)
    tab.button("Reverse")
    expect(tab.text).to_have_value('"1"\n"2"\n"3"\n1 -> 2\n3 -> 2\n')
    tab.click("3")
    tab.page.get_by_label("Name").fill("far end")
    tab.press("Enter")
    expect(tab.text).to_have_value('"1"\n"2"\n"far end"\n1 -> 2\n"far end" -> 2\n')
    tab.click("1")
    tab.button("Delete")
    expect(tab.text).to_have_value('"2"\n"far end"\n"far end" -> 2\n')
    tab.button("Undo")
    expect(tab.text).to_have_value('"1"\n"2"\n"far end"\n1 -> 2\n"far end" -> 2\n')
    tab.button("Redo")
    expect(tab.text).to_have_value('"2"\n"far end"\n"far end" -> 2\n')


def test_edits_that_outrun_the_server_are_all_kept(visit):
    tab = visit("/game?example=chain")
    tab.edit()
    tab.page.locator(".moonstep").evaluate(
        """async ({ player }) => {
          for (let at = 0; at < 30; at++) {
            player.send({ type: "add_node", x: 80 * at, y: 200 });
            await new Promise((done) => setTimeout(done, 3 * at));
          }
        }"""
    )
    tab.shows("35 nodes, 4 moves")


def test_a_name_being_typed_outlasts_the_answer_to_the_last_edit(visit):
    tab = visit("/game?example=chain")
    tab.edit()
    tab.click("c")
    tab.page.get_by_label("Name").fill("mid")
    tab.send(type="delete_node", node="a")
    rig.until(tab.page, "player.scene.names.length == 4")
    tab.press(*"way", "Enter")
    expect(tab.text).to_have_value(re.compile("b -> midway"))


def test_a_chosen_edge_outlasts_the_answer_to_the_last_edit(visit):
    tab = visit("/game?example=chain")
    tab.edit()
    (x, y), (further, _) = (rig.place_of(tab.page, node) for node in "cd")
    tab.page.mouse.click((x + further) / 2, y)
    tab.send(type="delete_node", node="a")
    rig.until(tab.page, "player.scene.names.length == 4")
    tab.button("Reverse")
    expect(tab.text).to_have_value(re.compile("d -> .*c"))


def test_a_drag_outlasts_the_answer_to_the_last_edit(visit):
    tab = visit("/game?example=chain")
    tab.edit()
    tab.click("a")
    tab.button("Delete")
    expect(tab.text).not_to_have_value(re.compile("a ->"))
    tab.settle()
    tab.page.mouse.move(*rig.place_of(tab.page, "goal"))
    tab.page.mouse.down()
    tab.page.mouse.move(700, 200)
    tab.press("Control+z")
    expect(tab.text).to_have_value(re.compile("a ->"))
    tab.settle()
    tab.page.mouse.move(*rig.place_of(tab.page, "b"))
    tab.page.mouse.up()
    expect(tab.text).to_have_value(re.compile("goal -> b"))


def test_drawing_by_touch(visit):
    tab = visit("/werewolf?example=ring-of-trust", has_touch=True)
    tab.edit()
    tab.page.get_by_role("button", name="accuses").tap()
    finger = tab.page.context.new_cdp_session(tab.page)
    for kind, node in (("touchStart", "Dan"), ("touchMove", "Bob"), ("touchEnd", None)):
        points = [dict(zip("xy", rig.place_of(tab.page, node), strict=True))] if node else []
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(tab.text).to_have_value(re.compile("Dan: Bob is a werewolf"))
    tab.says("2 forced wolves")


def test_work_survives_another_page_a_language_and_an_example(visit):
    tab = visit("/game")
    tab.edit()
    tab.type("mine -> yours")
    tab.shows("2 nodes, 1 move")
    tab.settle()
    tab.press(*["ArrowRight"] * 3)
    for name, words in (("Werewolf", "Villagers tell"), ("Token game", "yours is a dead end")):
        tab.page.get_by_role("link", name=name).click()
        tab.says(words)
    tab.page.get_by_text("中文").click()
    tab.says(GAME.say("ended_stuck", node="yours").render("zh"))
    tab.page.goto(tab.page.url.partition("?")[0] + "?example=chain")
    tab.button("Undo")
    tab.shows("2 nodes, 1 move")


def test_sharing_saving_and_exporting(visit):
    tab = visit("/game?example=chain")
    rig.drag(tab.page, rig.place_of(tab.page, "c"), (450, 450))
    tab.shows("Undo")
    tab.press("ArrowRight")
    tab.menu("share")
    tab.shows("at step 1. It opens only on this computer")
    other = visit(tab.page.get_by_role("textbox", name="Link").input_value())
    other.says("news travels backwards")
    assert other.places() == tab.places()
    tab.page.get_by_role("textbox", name="Lesson").fill("Not yet sent")
    saved = from_toml(tab.download("Save as a file").decode())
    assert (saved.lesson, saved.positions["c"]) == ("Not yet sent", tuple(tab.places()["c"]))
    tab.press("Escape")
    tab.menu("export")
    assert tab.download("Download").startswith(b"<!doctype html>")


def test_links_of_format_1_and_damaged_ones(visit):
    address = (FIXTURES / "format-1.link").read_text().strip().partition("8501")[2]
    assert visit(address).places()["2"] == [140, -30.5]
    visit(address[:60]).shows("This link is damaged")


def test_a_second_statement_goes_on_under_house_rules(visit):
    tab = visit("/werewolf")
    tab.edit()
    tab.type("wolves: exactly 1\nAnn: Bob is a wolf\nCat")
    tab.button("Go on in House rules")
    tab.shows("there must be exactly 1 wolf")
    tab.says("Certain villagers: Cat")


def test_uploads(visit, tmp_path):
    tab = visit("/game")
    tab.upload(tmp_path / "a.csv", (FIXTURES / "typed" / "chinese_excel.csv").read_bytes())
    tab.shows("CSV, 4 nodes, 4 moves")
    data = GAME.judge.generate("chain", 50_000, 1, 100).text().encode()
    tab.upload(tmp_path / "large.in", data)
    tab.says("Left out")
    assert tab.download("Download the judge's output").decode() == moonstep.answer("game", data)
    (folded,) = (name for name in tab.places() if "more moves" in name)
    node = tab.page.locator(".moonstep").evaluate(
        "({ player: { scene } }, label) => scene.names[scene.nodes.findIndex((n) => n.label === label)]", folded
    )
    tab.click(node)
    tab.says(f"Best play from {node}")
    tab.page.get_by_text("Edit", exact=True).click()
    expect(tab.text).to_have_value("")


def test_a_change_of_language_changes_no_choice(visit):
    tab = visit("/game?example=two-targets")
    tab.page.get_by_text("中文").click()
    tab.says("谁会赢")
    tab.choose("起点", "起点 2")
    tab.says("从 2")
    expect(tab.page.get_by_role("combobox", name="终点")).to_have_value("终点 4")


def test_a_random_puzzle(visit):
    tab = visit("/werewolf")
    tab.menu("new")
    tab.button("Random puzzle")
    tab.shows("12 players, 12 statements")


def test_the_clinic_shows_the_first_wrong_answer(visit):
    tab = visit("/clinic")
    tab.page.get_by_label(re.compile("^Input")).fill("3 3 2\n1 2\n2 1\n2 3\n2 3\n1 3")
    tab.page.get_by_label("Your output").fill("1\n0")
    tab.button("Compare")
    tab.shows("Query 2: 1 → 3: the right answer is “-1”")
    tab.shows(re.compile("print the same: .*A cycle taken for a draw"))
    tab.says("1 loses")
    tab.button("Play from here")
    tab.shows("The target relabelled")


def test_worksheets_print_one_page_each(visit, tmp_path):
    tab = visit("/practice?code=house-rules-3-1")
    tab.menu("worksheets")
    tab.page.get_by_label("Students").fill("12")
    tab.press("Enter")
    tab.settle()
    tab.press("Escape")
    tab.menu("worksheets")
    archive = ZipFile(BytesIO(tab.download("Download sheets and key")))
    pages, key = map(archive.read, archive.namelist())
    (tmp_path / "sheets.html").write_bytes(pages)
    assert len(set(re.findall(rb"house-rules-3-\d+", key))) == 12
    sheets = visit((tmp_path / "sheets.html").as_uri(), ".sheet").page
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", sheets.pdf(format=paper))) == 12


@pytest.mark.parametrize(
    "address", ["/game", "/werewolf", "/house-rules", "/practice", *(f"/play?game={name}" for name in CLASSICS)]
)
def test_a_projector_needs_no_scrolling(visit, address):
    tab = visit(address)
    tab.settle()
    assert tab.page.get_by_test_id("stMain").evaluate("(main) => main.scrollHeight - main.clientHeight") == 0


@pytest.mark.parametrize("address", PAGES)
def test_a_chinese_phone_in_the_dark(visit, address):
    tab = visit(address, locale="zh-CN", viewport={"width": 375, "height": 700}, color_scheme="dark")
    tab.settle()
    main = tab.page.get_by_test_id("stMain")
    assert main.evaluate("(main) => main.scrollWidth <= main.clientWidth")
    assert set(re.findall("[a-z]{5,}", main.inner_text())) <= {
        "oonstep",
        "moonstep",
        "check",
        "expand",
        "solution",
        "value",
        "moves",
        "queue",
        "parent",
        "stack",
        "ython",
    }  # an icon's name
    found = (
        Axe()
        .run(
            tab.page,
            context=[
                ".moonstep-lead",
                {"fromShadowDom": ["[data-testid=stBidiComponentIsolated]", ".article, .moonstep"]},
            ],
        )
        .response
    )
    assert found["passes"]
    assert [
        (fault["id"], fault["nodes"][0]["html"])
        for fault in found["violations"]
        if fault["impact"] in ("serious", "critical")
    ] == []


def test_by_keyboard_alone(visit):
    tab = visit("/game?example=dead-end")

    def reach(name):
        wanted = tab.page.get_by_role("button", name=name, exact=True).first
        for _ in range(80):
            if wanted.evaluate("(button) => button.matches(':focus')"):
                return tab.press("Enter")
            tab.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    tab.press("End")
    for name in ("Table of nodes", "home", "Play from here", "trap"):
        reach(name)
    tab.says("You win")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_clinics_buttons_are_on_the_screen_and_can_be_read(visit, theme):
    tab = visit("/clinic", color_scheme=theme)
    tab.shows("print the same")
    expect(tab.page.get_by_role("button", name="Close")).to_be_in_viewport(ratio=1)
    compare = tab.page.get_by_role("button", name="Compare")
    expect(compare).to_have_css("color", "rgb(255, 255, 255)" if theme == "light" else "rgb(0, 0, 0)")


def test_a_reply_in_practice_follows_the_language(visit):
    tab = visit("/practice?code=game-1-439817&lang=zh")
    tab.button("告诉我")
    tab.says("是终点")
    tab.page.get_by_text("EN", exact=True).click()
    tab.says("is the target")
