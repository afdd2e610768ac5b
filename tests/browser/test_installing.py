"""The app as it is installed outside the checkout, and as Streamlit itself starts it."""

import site
import subprocess
import sys
import tomllib
import venv

import pytest
from playwright.sync_api import expect

from benchmarks import rig
from tests.support import FIXTURES, ROOT


def test_requirements_are_the_projects_dependencies():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    listed = [line for line in (ROOT / "requirements.txt").read_text("utf-8").splitlines() if line[:1].isalpha()]
    assert listed == project["dependencies"] + [
        tool for tool in project["optional-dependencies"]["test"] if "pytest>" in tool
    ]


def assert_serves(visit, command, port, folder):
    with rig.listening(command, port, folder):
        tab = visit(f"http://127.0.0.1:{port}/werewolf?example=smallest-wolf")
        tab.press("End")
        tab.says("Ann")
        tab.settle()
        tab.has_states({"Ann": "wolf"})


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs the repository")
def test_installed_from_git_it_serves_from_any_folder(visit, tmp_path):
    """pip builds the wheel on the way. The dependencies are borrowed from this environment, but not the checkout."""
    venv.create(tmp_path / "env")
    python, port = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin") / "python", rig.free_port()
    pip = [sys.executable, "-m", "pip"]
    build = ["wheel", "-q", "--no-deps", "--no-build-isolation", "-w", tmp_path, f"git+{ROOT.as_uri()}"]
    subprocess.run([*pip, *build], check=True)
    subprocess.run([*pip, "--python", python, "install", "-q", "--no-deps", *tmp_path.glob("*.whl")], check=True)
    (installed,) = (tmp_path / "env").glob("**/site-packages/moonstep")
    (installed.parent / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    assert_serves(visit, [python.with_name("moonstep"), "--port", str(port), "--no-browser"], port, tmp_path)


def test_streamlit_runs_it(visit):
    port = rig.free_port()
    options = [f"--server.port={port}", "--server.headless=true"]
    assert_serves(visit, [sys.executable, "-m", "streamlit", "run", "app.py", *options], port, ROOT)


def test_a_teachers_folder_is_on_the_home_page(visit, tmp_path):
    (tmp_path / "mine.toml").write_bytes((FIXTURES / "format-1.toml").read_bytes())
    (tmp_path / "broken.toml").write_text("format =")
    with rig.app("--examples", str(tmp_path)) as address:
        tab = visit(address)
        tab.shows("broken.toml: The saved puzzle is broken")
        tab.page.get_by_role("link", name="Two queries").click()
        tab.shows("3 nodes, 3 moves")
        expect(tab.sentence).to_be_visible()
