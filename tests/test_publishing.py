"""The static site, slides, a judge's suite, and the addresses in links."""

import re
import socket
import zlib
from html import unescape
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
import streamlit
from PIL.PdfParser import PdfParser
from streamlit import net_util
from streamlit.web.server import server_util

import moonstep
from moonstep import addresses, server
from moonstep.clinic.trials import mistaken_output
from moonstep.commands import output
from moonstep.document import catalogue, link
from moonstep.site.addresses import file_of
from solvers.core import InputError
from solvers.registry import PUZZLES
from solvers.typed import lines


def test_the_site_is_small_whole_and_has_the_teachers_examples_first(site):
    pages = {path: path.read_text("utf-8") for path in site.rglob("*.html")}
    assert sum(path.stat().st_size for path in site.rglob("*")) < 25e6
    assert {path.name for path in site.glob("*.html")} == {path.name for path in site.glob("zh/*.html")}
    for path, text in pages.items():
        written = re.findall(r'(?:href|src)="([^"]*)"|"address":"([^"]*)"', text)
        for address in (unescape(one or other) for one, other in written):
            assert address.startswith("data:") or (path.parent / address).is_file(), (path.name, address)
    home = pages[site / "index.html"]
    assert home.index("&lt;b&gt;Mine") < home.index(">A chain<") and "<b>Mine" not in home
    assert all((site / file_of("", {"example": name})).exists() for name in catalogue.shipped())


def test_names_that_a_disk_cannot_tell_apart_get_their_own_files():
    assert len({file_of("", {"example": name}).lower() for name in ("a b", "a-b", "A-b", "甲", "乙", "../a")}) == 6


def test_a_folder_has_only_its_own_files_replaced(tmp_path):
    output.write_folder(tmp_path, {"a.html": b"1", "zh/b.html": b"1"}, "site")
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "c.html").write_text("mine")
    with pytest.raises(InputError, match="did not write it"):
        output.write_folder(tmp_path, {"a.html": b"2", "c.html": b"2"}, "site")
    assert (tmp_path / "a.html").read_text() == "1"
    output.write_folder(tmp_path, {"a.html": b"3"}, "site")
    output.write_folder(tmp_path, {"1.in": b"4"}, "suite")
    found = {path.name: path.read_text() for path in tmp_path.rglob("[!.]*") if path.is_file()}
    assert found == {"1.in": "4", "a.html": "3", "CNAME": "mine", "c.html": "mine"}


@pytest.mark.parametrize(("name", "text"), [("bad.toml", "format ="), ("bad.en.md", "# Bad\n\n[[A]]")])
def test_a_broken_file_stops_the_site_by_name(command, tmp_path, monkeypatch, name, text):
    monkeypatch.setenv(catalogue.OWN_FOLDER, "")
    (tmp_path / name).write_text(text)
    status, _, errors = command("site", "-o", tmp_path / "out", "--examples", tmp_path)
    assert status == 2 and name in errors and not (tmp_path / "out").exists()


def test_slides_have_a_page_for_each_step(command, tmp_path):
    assert command("export", "game", "--example", "pass", "-o", tmp_path / "run.pdf", "--lang", "zh")[0] == 0
    with PdfParser(str(tmp_path / "run.pdf")) as slides:
        pages = [slides.read_indirect(page) for page in slides.pages]
        pictures = [
            zlib.decompress(slides.read_indirect(page[b"Resources"][b"XObject"][b"picture"]).buf) for page in pages
        ]
    assert len(set(pictures)) == len(pages) == len(moonstep.steps(example="pass"))
    assert {len(picture) for picture in pictures} == {1920 * 1080}


@pytest.mark.parametrize("name", ["game", "werewolf"])
def test_a_suite_has_right_answers_in_the_tiers_bounds_and_fails_every_known_mistake(command, tmp_path, name):
    assert command("generate", name, "--suite", tmp_path, "--seed", 5)[0] == 0
    puzzle, listed = PUZZLES[name], (tmp_path / "tests.txt").read_text("utf-8")
    uncaught, count = set(puzzle.clinic.mistakes), len(list(tmp_path.glob("*.in")))
    bounds = iter([(1000, 2000, 10), (100_000, 200_000, 10), (100_000, 99_999, 500), (100_000, 500_000, 500)])
    for tier in listed.split("Tier: ")[1:]:
        most = next(bounds) if name == "game" else (10,)
        for number in re.findall(r"^  (\d+)\.", tier, re.MULTILINE):
            given, right = (tmp_path / f"{number}.in").read_bytes(), (tmp_path / f"{number}.out").read_text()
            assert moonstep.answer(name, given) == right
            assert all(int(size) <= limit for size, limit in zip(given[:50].split(b"\n")[0].split(), most, strict=True))
            if len(given) < 3000:
                contest = puzzle.judge.read(lines(given.decode()))
                uncaught = {it for it in uncaught if mistaken_output(puzzle, it, contest) == right.splitlines()}
    assert not uncaught and int(number) == count
    assert all(puzzle.say(f"mistake_{mistake}").render("en") in listed for mistake in puzzle.clinic.examples)


@pytest.mark.parametrize(
    ("reached", "listening", "hosts"),
    [
        ("https://school.example/maths/moonstep", "127.0.0.1", ["https://school.example/maths/moonstep"]),
        ("http://172.17.0.1:8501", "0.0.0.0", ["http://172.17.0.1:8501"]),
        ("http://localhost:8501/m", "127.0.0.1", ["http://localhost:8501/m"]),
        ("http://[::1]:8501/m", "0.0.0.0", ["http://192.168.1.5:8501/m", "http://172.17.0.1:8501/m"]),
    ],
)
def test_a_link_points_where_the_user_came_in_unless_that_is_loopback(monkeypatch, reached, listening, hosts):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.5"}
    listed = {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(cards, SimpleNamespace(isup=True)))
    assert list(addresses.homes(reached, listening)) == hosts


def test_a_link_has_a_qr_code_unless_it_is_too_long():
    assert link.qr_code("http://127.0.0.1/game").startswith("<svg") and link.qr_code("x" * 3000) is None


def test_the_internals_of_streamlit_that_the_server_leans_on_are_still_there(monkeypatch):
    """When this fails, read server.py and player/host/ against the new release, and then raise the upper bound."""
    folder = Path(streamlit.__file__).parent
    assert {"def get_external_ip(", "def get_internal_ip("} <= set(
        re.findall(r"def \w+\(", Path(net_util.__file__).read_text())
    )
    monkeypatch.setattr(net_util, "get_external_ip", lambda: "asked.example")
    assert server_util.is_url_from_allowed_origins("http://asked.example")
    assert "runner.postScriptGC" in (folder / "runtime/scriptrunner/script_runner.py").read_text("utf-8")
    assert callable(streamlit.runtime.Runtime.close_session) and callable(streamlit.runtime.Runtime.is_active_session)
    routes = (folder / "web/server/starlette/starlette_routes.py").read_text("utf-8")
    assert all(f'"{name}":' in routes for name in ("allowedOrigins", *server.HOST_SETTINGS))
    scripts = "".join(path.read_text("utf-8") for path in (folder / "static/static/js").glob("*.js"))
    for detail in (server.HOST_CONFIG[1:], "blockErrorDialogs", "data-test-connection-state", "stMainBlockContainer"):
        assert detail in scripts
