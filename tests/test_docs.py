"""What the docs show is run, and what they link to is there."""

import doctest
import re
import shlex
from urllib.request import urlopen

import pytest

from benchmarks import rig
from moonstep.course.body import body
from moonstep.document import catalogue
from moonstep.document.saved import from_toml
from moonstep.formats.reading import read
from moonstep.workspace.addresses import InApp
from solvers.limits import LIMITS
from solvers.registry import PUZZLES
from tests.support import ROOT

DOCS = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
SET_UP = ("make", "pip", "py", "streamlit", ".venv")  # test_installing.py and .ci/run do these


@pytest.mark.parametrize("doc", DOCS, ids=lambda doc: doc.name)
def test_what_a_doc_shows_works(doc, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = doc.read_text("utf-8")
    chapter = re.compile(r"^````markdown\n(.*?)^````", re.MULTILINE | re.DOTALL)
    assert all(body(block, "game", "en", InApp("en")).figures for block in chapter.findall(text))
    text = chapter.sub("", text)
    for target in re.findall(r"\]\(([^)#:]+)[)#]", text):
        assert (doc.parent / target).exists()
    for kind, block in re.findall(r"^```(\S+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        if kind == "sh":
            for line in block.splitlines():
                run(shlex.split(line, comments=True), command, tmp_path)
        elif kind == "console":
            for line, printed in re.findall(r"^\$ moonstep (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
                assert command(*shlex.split(line))[:2] == (0, printed)
        elif kind == "pycon":
            assert not doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(block, {}, "", "", 0)).failed
        elif kind == "toml":
            assert from_toml(block).problem().edges
        elif kind in PUZZLES:
            assert read(PUZZLES[kind], block).problem().edges


def run(words, command, folder):
    match words:
        case ["mkdir", name]:
            (folder / name).mkdir()
        case ["moonstep", option, *_] if option.startswith("--"):
            port = rig.free_port()
            options = [word.replace("0.0.0.0", "127.0.0.1") for word in words[1:]]
            with rig.listening([*rig.MOONSTEP, *options, "--port", str(port), "--no-browser"], port, folder):
                assert urlopen(f"http://127.0.0.1:{port}/game").status == 200
        case ["moonstep", *arguments]:
            assert command(*arguments)[0] == 0
        case [program, *_]:
            assert program.startswith(SET_UP)


def test_every_limit_is_stated():
    text = (ROOT / "docs" / "input.md").read_text("utf-8")
    for name, limit in LIMITS.items():
        assert ("10¹⁰" if limit == 10**10 else f"{limit // 2**20} MB" if "bytes" in name else f"{limit:,}") in text


def test_the_lesson_plans_name_real_examples():
    titles = {document.title["en"] for document in catalogue.shipped().values()}
    for cell in re.findall(
        r"^\| \d+–\d+ \| (.+?) \|", (ROOT / "docs" / "teachers.md").read_text("utf-8"), re.MULTILINE
    ):
        if not cell.startswith(("The same", "Practice")):
            assert set(re.sub(r"^.*: |, on the .*", "", cell).split("; ")) <= titles
