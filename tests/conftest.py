import io
import re
import subprocess
import sys
from importlib.util import find_spec

import pytest

from moonstep.cli import main

# requirements.txt has pytest alone. The tests that need more are then left out, and the header says so.
MISSING = [tool for tool in ("hypothesis", "playwright", "nbclient") if not find_spec(tool)]

if "hypothesis" not in MISSING:
    from hypothesis import HealthCheck, settings

    unhurried = {"deadline": None, "suppress_health_check": list(HealthCheck)}
    settings.register_profile("quick", max_examples=150, derandomize=True, **unhurried)
    settings.register_profile("long", max_examples=5000, **unhurried)
    settings.load_profile("quick")


def pytest_report_header():
    return f"Without {', '.join(MISSING)}, some tests are left out. `make test` runs them all." if MISSING else []


def pytest_ignore_collect(collection_path):
    if not MISSING or not collection_path.name.startswith(("browser", "support", "test_")):
        return None
    needs_tools = r"import .*nbclient|from (hypothesis|nbclient|benchmarks|tests\.support)"
    return collection_path.is_dir() or bool(re.search(needs_tools, collection_path.read_text("utf-8"))) or None


@pytest.fixture
def command(capsys, monkeypatch):
    """Run the command line in this process, and give its status, output and errors."""

    def run(*arguments, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The static site, with one example of a teacher's."""
    own, built = tmp_path_factory.mktemp("own"), tmp_path_factory.mktemp("site") / "my course"
    (own / "第一周 #1.toml").write_text('format = 1\npuzzle = "game"\ntitle = "<b>Mine"\ninput = "a -> b"')
    subprocess.run([sys.executable, "-m", "moonstep", "site", "-o", built, "--examples", own], check=True)
    return built
