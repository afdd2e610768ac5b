"""The two kinds of article, a chapter and the home page, as the app and the static site both show them."""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from moonstep.course import chapters, say
from moonstep.course.body import Address, Body, body, example_address
from moonstep.course.chapters import Chapter
from moonstep.course.schema import Article
from moonstep.course.templates import render
from moonstep.document import catalogue
from moonstep.document.saved import Document, in_language
from moonstep.export import stills
from moonstep.scene.schema import Onward
from solvers.core import InputError
from solvers.registry import PUZZLES
from solvers.words import Phrase, templates


class Entry(NamedTuple):
    name: str
    title: str
    address: str


class Card(NamedTuple):
    title: str
    address: str
    picture: str | None
    chapter: Entry | None


def body_of(chapter: Chapter, lang: str, address: Address) -> Body:
    """A fault in it is raised with the file's name."""
    try:
        return body(chapter.text(lang), chapter.part, lang, address)
    except InputError as error:
        raise InputError(say("in_file", name=chapter.file(lang).name, fault=error.render(lang))) from None


def _entry(chapter: Chapter, lang: str, address: Address) -> Entry:
    return Entry(chapter.name, chapter.title(lang), address("learn", {"chapter": chapter.name}))


def _article(name: str, markup: Markup, found: Body, lang: str) -> Article:
    words = {key: text for key, text in templates(say.package, lang).items() if key.startswith("js_")}
    return {"name": name, "markup": str(markup), "figures": found.figures, "words": words}


def chapter_article(name: str, lang: str, address: Address) -> Article:
    """A broken chapter shows its fault in place of its text."""
    chapter = chapters.chapters()[name]
    try:
        found, fault = body_of(chapter, lang, address), None
    except InputError as error:
        found, fault = Body(chapter.title(lang), [Markup()], []), error.phrase
    return with_contents(name, found, lang, address, fault)


def with_contents(name: str, found: Body, lang: str, address: Address, fault: Phrase | None = None) -> Article:
    """A chapter's body, between the table of contents and the way to the next."""
    listed = chapters.chapters()
    entries = {other: _entry(chapter, lang, address) for other, chapter in listed.items()}
    parts = [
        (_part_title(part), [entries[chapter.name] for chapter in members])
        for part, members in groupby(listed.values(), key=lambda chapter: chapter.part)
    ]
    following = next(iter(list(entries.values())[list(entries).index(name) + 1 :]), None)
    part = _part_title(listed[name].part)
    markup = render("chapter", lang, name=name, body=found, fault=fault, part=part, parts=parts, following=following)
    return _article(name, markup, found, lang)


def _part_title(part: str) -> Phrase:
    return say(f"part_{part}") if f"part_{part}" in templates(say.package, "en") else say("verbatim", text=part)


def home_article(lang: str, address: Address) -> Article:
    own, faults = catalogue.own()
    teaching = chapters.by_example()

    def cards(examples: Mapping[str, Document]) -> list[Card]:
        return [
            Card(
                in_language(document.title, lang),
                example_address(address, name),
                stills.thumbnail(document),
                _entry(teaching[name], lang, address) if name in teaching else None,
            )
            for name, document in examples.items()
        ]

    shelves = [(say("own_examples"), cards(own))]
    for kind, title in (*((name, puzzle.say("title")) for name, puzzle in PUZZLES.items()), (None, say("classics"))):
        examples = {
            name: document
            for name, document in catalogue.shipped().items()
            if name not in own and kind == (None if catalogue.page_of(document) == "play" else document.puzzle)
        }
        shelves.append((title, cards(examples)))
    found = body_of(chapters.home(), lang, address)
    broken = [say("in_file", name=name, fault=error.render(lang)) for name, error in faults.items()]
    return _article("home", render("home", lang, body=found, shelves=shelves, faults=broken), found, lang)


def onward(puzzle: str, example: str | None, lang: str, address: Address) -> list[Onward]:
    """What a run's last step offers: the chapter that teaches it, and the next example."""
    family = PUZZLES[puzzle].family
    of_the_puzzle = (chapter for chapter in chapters.chapters().values() if chapter.part == family)
    offers = []
    if chapter := chapters.by_example().get(example or "") or next(of_the_puzzle, None):
        entry = _entry(chapter, lang, address)
        offers.append(Onward(label=say("learn", title=entry.title).render(lang), address=entry.address))
    following = address(family, {"example": catalogue.following(family, example), "step": "0"})
    return [*offers, Onward(label=say("next_example").render(lang), address=following)]
