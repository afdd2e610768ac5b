"""Where app.py, pages/, examples/ and course/ are: inside the package in a wheel, and beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
SITE = _PACKAGE / "web" if (_PACKAGE / "web").is_dir() else _PACKAGE.parent
LOGO = _PACKAGE / "logo.svg"
