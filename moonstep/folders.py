"""Where app.py, pages/ and examples/ are: inside the package in a wheel, and beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
SITE = _PACKAGE / "web" if (_PACKAGE / "web").is_dir() else _PACKAGE.parent
