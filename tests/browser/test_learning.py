from pathlib import Path

import pytest
from playwright.sync_api import expect

from moonstep.course.chapters import chapters

READER = Path(__file__).with_name("reader.js").read_text("utf-8").rstrip().removesuffix(";")
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def figure(tab, number):
    return tab.page.locator("figure").nth(number)


def node(tab, number, name):
    return figure(tab, number).get_by_role("button", name=name, exact=True)


def tap(tab, number, name):
    node(tab, number, name).scroll_into_view_if_needed()
    box = node(tab, number, name).bounding_box()
    tab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.mark.parametrize(("lang", "screen"), [("en", {}), ("zh", PHONE)], ids=["en", "zh"])
def test_every_task_of_every_chapter_with_every_mistake(visit, lang, screen):
    tab = visit(f"/learn?lang={lang}", **screen)
    for number, chapter in enumerate(chapters().values(), 1):
        expect(tab.page.locator(".chapter h1")).to_have_text(chapter.title(lang))
        assert tab.page.locator(".chapter").evaluate(READER) == [], chapter.name
        assert tab.page.get_by_test_id("stMain").evaluate("(main) => main.scrollWidth <= main.clientWidth")
        expect(tab.page.locator(".progress.whole")).to_have_count(number)
        if number < len(chapters()):
            tab.page.locator(".section .button.primary").click()


def test_progress_outlasts_a_reload_and_a_language_until_it_is_reset(visit):
    tab = visit("/learn?chapter=work-backwards")
    figure(tab, 0).get_by_role("button", name="lose").click()
    tab.button("Skip")
    node(tab, 2, "T").press("Enter")
    figure(tab, 2).get_by_role("button", name="lose").press("Enter")
    tab.page.reload()
    tab.page.get_by_text("中文").click()
    expect(tab.page.locator("[data-chapter=work-backwards] .progress")).to_have_text("1 / 6")
    expect(figure(tab, 2).locator(".sentence")).to_contain_text("T 是终点")
    tab.button("清除进度")
    tab.button("清除")
    expect(figure(tab, 1)).to_be_hidden()
    expect(tab.page.locator("[data-chapter=work-backwards] .progress")).to_have_text("")


def test_a_game_by_touch_with_no_server_and_no_storage(visit):
    tab = visit("/learn", **PHONE)
    tab.page.context.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw Error() } })")
    tab.page.reload()
    expect(node(tab, 0, "B")).to_be_attached()
    tab.page.context.set_offline(True)
    tap(tab, 0, "B")
    tap(tab, 0, "D")
    expect(figure(tab, 0)).to_contain_text("The engine wins")
    expect(figure(tab, 1).get_by_role("button", name="I move first")).to_be_visible()


def test_a_name_in_the_text_lights_its_node_and_takes_its_colour(visit):
    tab = visit("/learn?chapter=work-backwards")
    name = tab.page.locator(".mention").first
    expect(name).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    figure(tab, 0).get_by_role("button", name="lose").click()
    expect(name).to_have_css("background-color", "rgb(232, 119, 42)")
    tab.page.locator(".mention", has_text="B").first.hover()
    assert figure(tab, 0).locator(".moonstep").evaluate("({ player }) => [...player.picture.rings.keys()]") == [1]


def test_a_runs_last_step_leads_to_its_chapter_and_back(visit):
    tab = visit("/game?example=pass")
    tab.press("End")
    tab.page.get_by_role("link", name="Learn: Going round").click()
    expect(tab.page.locator(".chapter h1")).to_have_text("Going round")
    tab.page.go_back()
    tab.page.get_by_role("link", name="Next example").click()
    tab.shows("3 nodes, 2 moves")
