"""An article's markup and style."""

from functools import cache
from pathlib import Path

from moonstep.course import say
from moonstep.export.markup import Macros, colours

_FOLDER = Path(__file__).parent
render = Macros(_FOLDER / "article.html", say).render


@cache
def style() -> str:
    return colours() + (_FOLDER / "article.css").read_text("utf-8")
