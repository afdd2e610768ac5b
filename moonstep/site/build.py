"""The whole site, as files. One language is at the top, and each other has a folder."""

from pathlib import Path

from moonstep.course import templates
from moonstep.document import catalogue
from moonstep.export.page import page, shared_script
from moonstep.folders import LOGO
from moonstep.site import say
from moonstep.site.addresses import file_of
from moonstep.site.pages import MACROS, pages
from moonstep.worker import Progress
from solvers.core import InputError
from solvers.registry import PUZZLES
from solvers.words import LANGUAGE_NAMES, LANGUAGES

SCRIPT = "moonstep.js"


def site(first_language: str, progress: Progress) -> dict[str, bytes]:
    if faults := catalogue.own()[1]:
        name, error = next(iter(faults.items()))
        raise InputError(say("in_example", name=name, fault=error.render(first_language)))
    folders = {lang: "" if lang == first_language else f"{lang}/" for lang in LANGUAGES}
    families = {name: puzzle.say("title") for name, puzzle in PUZZLES.items() if not puzzle.extends}
    sections = {
        name: families.get(name) or say(f"page_{name}") for name in ("learn", *families, "play", "practice", "clinic")
    }
    navigation = [(section, title, file_of(section)) for section, title in sections.items()]
    style, logo = Path(__file__).with_name("site.css").read_text("utf-8"), LOGO.read_text("utf-8")
    planned = [(lang, name, make) for lang in folders for name, make in pages(lang)]
    files = {SCRIPT: shared_script().encode()}
    for done, (lang, name, make) in enumerate(planned, 1):
        section, title, body, data, is_prose = make()
        top = "../" if folders[lang] else ""
        twins = [(other, LANGUAGE_NAMES[other], f"{top}{folder}{name}") for other, folder in folders.items()]
        framed = MACROS.render("frame", lang, body=body, logo=logo, navigation=navigation, section=section, twins=twins)
        styles = (templates.style() if is_prose else "") + style
        files[folders[lang] + name] = page(f"{title} · Moonstep", lang, framed, data, styles, top + SCRIPT).encode()
        progress(done, len(planned))
    return files
