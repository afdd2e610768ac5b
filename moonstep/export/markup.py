"""Markup from a file of Jinja macros. Every value that they are given is escaped."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from jinja2.environment import TemplateModule
from markupsafe import Markup

from moonstep.export.stills import as_address
from moonstep.scene.theme import DARK, LIGHT
from solvers.words import Phrase, Phrasebook


@dataclass(frozen=True)
class Macros:
    """They can use `lang`, `as_address`, and `text` for a phrase or a key of the phrasebook."""

    file: Path
    say: Phrasebook

    def render(self, macro: str, lang: str, **values: object) -> Markup:
        return Markup(getattr(_module(self, lang), macro)(**values))


@cache
def _module(macros: Macros, lang: str) -> TemplateModule:
    def text(key: str | Phrase, **args: object) -> str:
        return (macros.say(key, **args) if isinstance(key, str) else key).render(lang)

    environment = Environment(autoescape=True, undefined=StrictUndefined)
    known = {"text": text, "lang": lang, "as_address": as_address}
    return environment.from_string(macros.file.read_text("utf-8"), known).module


def colours() -> str:
    """The theme's, as CSS variables for a page or an article."""
    pairs = zip(LIGHT, LIGHT.values(), DARK.values(), strict=True)
    return (
        f":root, .article {{ {' '.join(f'--{name}: light-dark({light}, {dark});' for name, light, dark in pairs)} }}\n"
    )
