"""The markup of articles, from the macros in article.html. Every value that they are given is escaped."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.environment import TemplateModule
from markupsafe import Markup

from moonstep.course import say
from moonstep.export.stills import as_address
from moonstep.scene.theme import DARK, LIGHT
from solvers.words import Phrase

_FOLDER = Path(__file__).parent


@cache
def style() -> str:
    pairs = zip(LIGHT, LIGHT.values(), DARK.values(), strict=True)
    colours = " ".join(f"--{name}: light-dark({light}, {dark});" for name, light, dark in pairs)
    return f":root, .article {{ {colours} }}\n{(_FOLDER / 'article.css').read_text('utf-8')}"


@cache
def _macros(lang: str) -> TemplateModule:
    def text(key: str | Phrase, **args: object) -> str:
        return (say(key, **args) if isinstance(key, str) else key).render(lang)

    environment = Environment(loader=FileSystemLoader(_FOLDER), autoescape=True, undefined=StrictUndefined)
    environment.globals |= {"text": text, "lang": lang, "as_address": as_address}
    return environment.get_template("article.html").module


def render(macro: str, lang: str, **values: object) -> Markup:
    return Markup(getattr(_macros(lang), macro)(**values))
