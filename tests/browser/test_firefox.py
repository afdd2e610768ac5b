import re
import zlib
from base64 import b64decode

import pytest

from tests.browser.firefox import PROGRAM, firefox

END = "\ue010"


@pytest.mark.skipif(not PROGRAM, reason="needs Firefox")
def test_a_chapter_a_run_an_edit_and_a_printed_worksheet(server, command, tmp_path):
    assert command("worksheet", "game", "-n", 3, "-o", tmp_path / "sheets.html")[0] == 0
    assert command("export", "game", "--example", "chain", "-o", tmp_path / "page.html")[0] == 0
    (profile := tmp_path / "profile").mkdir()
    with firefox(profile) as browser:
        browser.visit(f"{server}/learn")
        browser.click(".handles button", "B")
        browser.shows(".sentence", "The engine moved to C")
        browser.click(".handles button", "D")
        browser.shows(".after", "Done")

        browser.visit(f"{server}/game?example=chain")
        browser.click("button", "Next step")
        browser.shows(".sentence", "news travels backwards")
        browser.type(END)
        browser.shows(".sentence", "the second player wins")

        browser.click("label", "Edit")
        browser.click("textarea")
        browser.type("a -> goal")
        browser.click("button", "Apply")
        browser.shows(".sentence", "the first player wins")

        browser.visit((tmp_path / "page.html").as_uri())
        browser.shows(".sentence", "Two players take turns")

        browser.visit((tmp_path / "sheets.html").as_uri())
        printed = b64decode(browser.ask("browsingContext.print", context=browser.tab)["data"])
        assert pages_of(printed) == 3


def pages_of(pdf):
    """Its objects may be in compressed streams."""
    streams = re.findall(rb"/ObjStm.*?stream\r?\n(.*?)endstream", pdf, re.DOTALL)
    return len(re.findall(rb"/Type\s*/Page\b", pdf + b"".join(map(zlib.decompress, streams))))
