import re

from playwright.sync_api import expect

LONG = "".join(f"n{node} -> n{node + 1}\n" for node in range(200_000))


def test_a_long_job_holds_up_nobody_and_can_be_stopped_tried_again_and_left(visit):
    tab, other = visit("/game"), visit("/game")
    stop = tab.page.get_by_role("button", name="Stop", exact=True)
    tab.send(type="write", field="text", text=LONG)
    stop.click()
    expect(tab.page.get_by_role("alert").first).to_contain_text("Stopped")
    tab.button("Try again")
    expect(stop).to_be_visible()
    other.send(type="change_edge", old=None, new=["3", "1", "move"])
    other.shows("3 nodes, 4 moves")
    tab.page.get_by_role("combobox", name="Example").click()
    tab.page.get_by_role("option", name="A chain").click()
    tab.shows("5 nodes, 4 moves")
    expect(stop).to_be_hidden()


def test_what_is_typed_during_an_upload_stays_with_the_puzzle_that_it_was_typed_in(visit, tmp_path):
    tab = visit("/game")
    tab.edit()
    tab.upload(tmp_path / "long.txt", LONG.encode())
    expect(tab.page.get_by_role("button", name="Stop", exact=True)).to_be_visible()
    tab.text.fill("a -> b")
    tab.shows("2 nodes, 1 move")
    expect(tab.page.get_by_role("combobox", name="Example")).not_to_have_value(re.compile("long"))


def test_the_last_formats_file_is_not_offered_while_slides_are_made(visit):
    tab = visit("/game?example=wythoff")
    tab.menu("export")
    download = tab.page.get_by_role("button", name="Download", exact=True)
    expect(download).to_be_enabled()
    tab.choose("Format", "PDF")
    expect(tab.page.get_by_role("button", name="Stop", exact=True)).to_be_visible()
    expect(download).to_be_disabled()
