import io
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

from moonstep.cli import main

settings.register_profile(
    "quick", max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("long", max_examples=5000, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("quick")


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
