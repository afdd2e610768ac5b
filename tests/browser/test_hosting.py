"""The static site from a folder, and the app behind a proxy."""

import json
import re
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from benchmarks import rig
from tests.browser.proxy import proxy
from tests.browser.test_learning import PHONE, READER


def link(tab, name):
    tab.page.get_by_role("link", name=name, exact=True).first.click()


def test_the_site_works_from_a_folder(visit, site):
    tab = visit((site / "index.html").as_uri())
    link(tab, "Start learning")
    tab.page.wait_for_selector(".chapter .sentence")
    assert tab.page.locator(".chapter").evaluate(READER) == []
    link(tab, "中文")
    expect(tab.page.locator(".progress.whole")).to_have_count(1)
    link(tab, "EN")
    link(tab, "Games")
    tab.page.get_by_role("button", name="Move to").first.click()
    tab.says("The engine moved")
    tab.button("Solve its graph")
    tab.says("Two players take turns")
    assert tab.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    link(tab, "Practice")
    link(tab, "Werewolf, Hard 2")
    tab.button("Colour it yourself")
    tab.button("Check")
    tab.says("Wrong")
    link(tab, "Clinic")
    link(tab, "Token game: A cycle taken for a draw")
    tab.says("One copy has the mistake")
    tab.press("End")
    tab.says("So the mistake prints")


def test_a_world_can_be_tried_with_no_server(visit, site):
    tab = visit((site / "zh" / "example-smallest-wolf.html").as_uri(), **PHONE)
    tab.button("试一种情形")
    tab.click("Bob")
    tab.click("Ann")
    tab.says("Bob 说 Ann 是狼人")
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize(
    ("name", "words"), [("learn-be-the-queue", "retrograde analysis"), ("example-nim", "Take stones from one row")]
)
def test_without_javascript_there_is_text_and_a_picture(visit, site, name, words):
    tab = visit((site / f"{name}.html").as_uri(), "main img", java_script_enabled=False)
    assert words in tab.page.locator("main").inner_text()


@pytest.mark.parametrize("strips", [True, False], ids=["stripped", "kept"])
def test_the_app_works_in_a_frame_behind_a_proxy_that_forwards_only_its_path(visit, monkeypatch, strips):
    prefix = "/~/+" if strips else "/maths/moonstep"
    monkeypatch.setenv("STREAMLIT_SERVER_BASE_URL_PATH", "" if strips else prefix)
    with rig.app(port=(port := rig.free_port())), proxy(port, prefix, strips) as (school, refused):
        settings = json.load(urlopen(f"{school}{prefix}/_stcore/host-config"))
        assert settings["allowedOrigins"] and settings["blockErrorDialogs"]
        frame = visit(f"{school}/frame", "iframe").page.frame_locator("iframe")
        frame.get_by_role("link", name="A dead end", exact=True).click()
        frame.get_by_role("button", name="Last step").click()
        frame.locator(".st-key-share button").first.click()
        expect(frame.locator(".moonstep-link input")).to_have_value(re.compile("step="))
        address = frame.locator(".moonstep-link input").input_value()
        assert address.startswith(f"{school}{prefix}/game?p=")
        frame.get_by_role("button", name="QR code").click()
        expect(frame.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
        tab = visit(address)
        tab.says("From home, the first player wins")
        link(tab, "Home")
        link(tab, "Start learning")
        expect(tab.page).to_have_url(f"{school}{prefix}/learn?chapter=can-you-win")
        assert refused == []
