"""Sentences that wait for their language. A package keeps its own in en.toml and zh.toml, and may extend another's."""

import tomllib
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

LANGUAGE_NAMES = {"en": "EN", "zh": "中文"}
LANGUAGES = tuple(LANGUAGE_NAMES)
LONGEST_LIST = 8


class Phrase(NamedTuple):
    """A template and what fills it: text, numbers, other phrases, or lists of these."""

    package: str
    key: str
    args: dict[str, Any]

    def render(self, lang: str) -> str:
        template = templates(self.package, lang)[self.key]
        return template.format_map({name: _fill(value, lang) for name, value in self.args.items()})


class Phrasebook(NamedTuple):
    package: str

    def __call__(self, key: str, /, **args: object) -> Phrase:
        return Phrase(self.package, key, args)


@cache
def templates(package: str, lang: str) -> dict[str, str]:
    folder = Path(import_module(package).__path__[0])
    own = tomllib.loads((folder / f"{lang}.toml").read_text(encoding="utf-8"))
    return templates(own["extends"], lang) | own if "extends" in own else own


class _Count(int):
    """`{n}` gives 4,812 and `{n:move|moves}` gives 4,812 moves."""

    def __format__(self, nouns: str) -> str:
        one, _, many = nouns.partition("|")
        return f"{int(self):,} {one if self == 1 else many}".rstrip()


def _fill(value: object, lang: str) -> object:
    match value:
        case Phrase():
            return value.render(lang)
        case int():
            return _Count(value)
        case list():
            words = templates("solvers", lang)
            items = [str(_fill(item, lang)) for item in value[:LONGEST_LIST]]
            if len(value) > LONGEST_LIST:
                items.append(words["more"].format(count=_Count(len(value) - LONGEST_LIST)))
            if len(items) < 2:
                return items[0] if items else words["none"]
            return words["comma"].join(items[:-1]) + words["and"] + items[-1]
    return value
