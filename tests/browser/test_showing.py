"""The method on the screen: listings, arrays, motion, the projector and the phone."""

import pytest
from playwright.sync_api import expect

from benchmarks import rig

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def ask(tab, question):
    return tab.page.locator(".moonstep").evaluate(f"({{ player }}) => {question}")


def test_the_listing_follows_the_run_and_its_tab_is_remembered(visit, command):
    tab = visit("/game", permissions=["clipboard-read", "clipboard-write"])
    live = tab.side.locator(".live")
    tab.button("Spread")
    tab.press("ArrowRight")
    expect(live).to_contain_text("u wins")
    expect(tab.page.locator(".data .changed")).to_have_text("W")
    tab.button("C++")
    expect(live).to_have_text("value[u] = WIN;")
    expect(live).to_be_in_viewport()
    tab.button("Copy")
    tab.shows("Copied")
    assert tab.page.evaluate("navigator.clipboard.readText()") == command("code", "game")[1]
    tab.page.get_by_role("link", name="Werewolf").click()
    expect(tab.side).to_contain_text("int find(int x)")
    assert ask(tab, "(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)(player.regions.listing.lines)") == 0


def test_a_long_run_goes_a_depth_at_a_time(visit):
    tab = visit("/game?example=wythoff")
    tab.button("By depth")
    tab.press(*["ArrowRight"] * 5)
    tab.says("Lost in 2 moves")
    tab.press(*["ArrowRight"] * 11)
    tab.says("the first player wins")


def test_a_node_changes_when_the_pulse_arrives_and_the_next_key_does_not_wait(visit):
    tab = visit("/game", reduced_motion="no-preference")
    tab.button("Spread")
    during = "(player.mode.turn(1), [player.motion.pulses().length, player.motion.looksBefore[1].state, player.run.at])"
    assert ask(tab, during) == [1, "open", 5]
    rig.until(tab.page, "!player.motion.isOn")
    tab.has_states({"2": "win"})
    assert ask(
        tab, "(player.mode.turn(1), player.mode.turn(1), player.go(2), [player.run.at, player.motion.isOn])"
    ) == [2, False]


@pytest.mark.parametrize("without", ["", "delete Element.prototype.requestFullscreen"])
def test_presenting(visit, without):
    tab = visit("/game?example=chain")
    tab.page.evaluate(without)
    tab.press("f", "End")
    tab.shows("Work backwards")
    expect(tab.side).to_be_hidden()
    tab.press("c")
    for part in (".lines", ".data td"):
        assert tab.page.locator(part).first.evaluate("(part) => parseFloat(getComputedStyle(part).fontSize)") >= 20
    assert tab.page.evaluate("document.elementFromPoint(20, 20).shadowRoot !== null")  # and not the page's header
    tab.press("n")
    tab.says("Who wins from home?")
    expect(tab.page.get_by_role("button", name="Next step")).to_be_in_viewport(ratio=1)
    assert ask(tab, "player.regions.isPresenting")


def test_the_keys_work_after_a_click_on_any_control(visit):
    tab = visit("/game")
    tab.edit()
    tab.page.get_by_text("Edit", exact=True).click()
    expect(tab.text).to_be_hidden()
    tab.press(" ")
    tab.says("news travels backwards")
    tab.press("Home")
    tab.page.get_by_text("中文").click()
    tab.says("谁会赢")
    tab.press("ArrowRight")
    tab.says("反图")
    expect(tab.text).to_be_hidden()


def test_keys_that_are_pressed_while_the_player_loads_count(visit):
    tab, held = visit("/"), []
    tab.page.route("**/host/connection.js", lambda route: held.append(route))
    with tab.page.expect_request("**/host/connection.js"):
        tab.page.goto(tab.page.url + "game")
    tab.press("PageDown", "PageDown")
    held[0].continue_()
    tab.says("each node counts its moves")


def test_a_second_toolbar_row_leaves_the_controls_on_the_screen(visit):
    tab = visit("/game?example=game-sample-2", viewport={"width": 1024, "height": 720})
    expect(tab.page.get_by_role("button", name="Last step")).to_be_in_viewport(ratio=1)


def test_on_a_phone_a_finger_scrolls_a_tap_asks_why_and_the_proof_is_zoomed_to(visit):
    tab = visit("/werewolf?example=village", **PHONE)
    tab.press("End")
    tab.settle()
    tab.shows("tap a node")
    camera, places = tab.camera(), tab.places()
    finger, (x, y) = tab.page.context.new_cdp_session(tab.page), rig.place_of(tab.page, "Ann")
    for kind, up in (("touchStart", 0), *(("touchMove", 15 * at) for at in range(1, 9)), ("touchMove", 120)):
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y - up}]})
        tab.page.wait_for_timeout(150 if up == 120 else 20)  # a finger that rests does not fling the page
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert tab.page.get_by_test_id("stMain").evaluate("(main) => main.scrollTop") > 50
    assert (tab.camera(), tab.places()) == (camera, places)
    tab.page.touchscreen.tap(*rig.place_of(tab.page, "Ann"))
    expect(tab.side).to_contain_text("Why Ann?")
    assert tab.camera()[-1] > 1.5 * camera[-1]


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
def test_on_a_phone_no_button_above_the_picture_is_cut_off(visit, locale):
    tab = visit("/werewolf?example=vouching-tree", locale=locale, **PHONE)
    tab.press("End")
    actions = tab.page.locator(".moonstep .actions")
    expect(actions.get_by_role("button")).to_have_count(3)
    assert actions.evaluate("(row) => row.scrollWidth - row.clientWidth") == 0


def test_closing_the_phones_menu_keeps_the_language(visit):
    tab = visit("/game", locale="zh-CN", **PHONE)
    tab.page.get_by_test_id("stExpandSidebarButton").tap()
    tab.page.get_by_test_id("stSidebarCollapseButton").locator("button").tap()
    expect(tab.page.get_by_text("中文")).to_be_visible()
    tab.says("谁会赢")
