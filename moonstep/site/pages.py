"""Each page of the site, in one language."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from moonstep.clinic import gallery, parting
from moonstep.course import articles, chapters
from moonstep.course.schema import Article
from moonstep.document import catalogue
from moonstep.document.saved import in_language
from moonstep.export import stills
from moonstep.export.display import Display, Tab, Tabs, display, rules_of
from moonstep.export.markup import Macros
from moonstep.export.page import displayed
from moonstep.practice.exercise import LEVELS, Exercise
from moonstep.scene.layout import arrange
from moonstep.scene.scenes import lesson, run_scene
from moonstep.site import say
from moonstep.site.addresses import file_of
from solvers.core import InputError
from solvers.registry import PUZZLES

POOL = 8  # exercises for each puzzle and level
MACROS = Macros(Path(__file__).with_name("site.html"), say)


class Page(NamedTuple):
    section: str  # of the navigation
    title: str
    body: Markup
    data: object = None
    is_prose: bool = False  # and so has an article's style


def pages(lang: str) -> Iterator[tuple[str, Callable[[], Page]]]:
    """Each file's name, and how to make its page."""
    yield file_of(""), partial(_home, lang)
    for name in chapters.chapters():
        yield file_of("learn", {"chapter": name}), partial(_chapter, name, lang)
    for name in catalogue.examples():
        yield file_of("", {"example": name}), partial(_example, name, lang)
    yield file_of("clinic"), partial(_gallery, lang)
    for exhibit in _exhibits():
        yield _mistakes_file(exhibit), partial(_mistake, exhibit, lang)
    yield file_of("practice"), partial(_pool, lang)
    for exercise in (exercise for levels in _exercises().values() for level in levels for exercise in level):
        yield _exercises_file(exercise), partial(_exercise, exercise, lang)


def _article(section: str, title: str, article: Article) -> Page:
    data = {key: value for key, value in article.items() if key != "markup"}
    return Page(section, title, Markup("<main>{}</main>").format(Markup(article["markup"])), data, is_prose=True)


def _home(lang: str) -> Page:
    return _article("", chapters.home().title(lang), articles.home_article(lang, file_of))


def _chapter(name: str, lang: str) -> Page:
    body = articles.body_of(chapters.chapters()[name], lang, file_of)  # which refuses a broken one
    return _article("learn", body.title, articles.with_contents(name, body, lang, file_of))


def _example(name: str, lang: str) -> Page:
    document = catalogue.example(name)
    try:
        shown = display(document, lang)
    except InputError as error:
        raise InputError(say("in_example", name=name, fault=error.render(lang))) from None
    for tab in shown.tabs["tabs"]:
        tab["cue"]["onward"] = articles.onward(document.puzzle, name, lang, file_of)
    section = catalogue.page_of(document)
    others = [
        (in_language(other.title, lang), file_of("", {"example": others_name}))
        for others_name, other in catalogue.examples().items()
        if catalogue.page_of(other) == section
    ]
    links = MACROS.render("menu", lang, label=say("examples"), links=others)
    return Page(section, shown.title, displayed(shown, lang, links), shown.tabs)


def _exhibits() -> list[gallery.Exhibit]:
    return [exhibit for name, puzzle in PUZZLES.items() if puzzle.clinic for exhibit in gallery.exhibits(name).values()]


def _mistakes_file(exhibit: gallery.Exhibit) -> str:
    return file_of("clinic", {"puzzle": exhibit.puzzle, "mistake": exhibit.mistake})


def _gallery(lang: str) -> Page:
    cards = [
        (PUZZLES[exhibit.puzzle].say, exhibit.mistake, gallery.pictures(exhibit, lang), _mistakes_file(exhibit))
        for exhibit in _exhibits()
    ]
    return Page(
        "clinic", say("known_mistakes").render(lang), MACROS.render("gallery", lang, cards=cards), is_prose=True
    )


def _mistake(exhibit: gallery.Exhibit, lang: str) -> Page:
    puzzle = PUZZLES[exhibit.puzzle]
    title, advice = (puzzle.say(f"{what}_{exhibit.mistake}").render(lang) for what in ("mistake", "advice"))
    tabs = Tabs(
        scenes=[parting.scene(exhibit, lang)], tabs=[Tab(label=title, scene=0, cue={"lesson": lesson(advice, lang)})]
    )
    (still, wrong), (_, right) = gallery.pictures(exhibit, lang)
    text = say("mistake_still", wrong=wrong, right=right, advice=advice).render(lang)
    shown = Display(title, rules_of(puzzle, lang), text, still, tabs)
    return Page("clinic", title, displayed(shown, lang), tabs)


def _exercises() -> dict[str, list[list[Exercise]]]:
    return {
        name: [[Exercise(name, level, seed) for seed in range(1, POOL + 1)] for level in LEVELS]
        for name, puzzle in PUZZLES.items()
        if puzzle.exercises
    }


def _exercises_file(exercise: Exercise) -> str:
    return file_of("practice", {"code": exercise.code()})


def _pool(lang: str) -> Page:
    shelves = [
        (PUZZLES[name].say("title"), [list(map(_exercises_file, level)) for level in levels])
        for name, levels in _exercises().items()
    ]
    return Page(
        "practice", say("page_practice").render(lang), MACROS.render("pool", lang, shelves=shelves), is_prose=True
    )


def _exercise(exercise: Exercise, lang: str) -> Page:
    puzzle, problem = PUZZLES[exercise.puzzle], exercise.problem()
    layout = arrange(problem, {})
    tabs = Tabs(
        scenes=[run_scene(puzzle, problem, puzzle.solve(problem), layout, lang)],
        tabs=[
            Tab(label=say(f"task_{task}").render(lang), scene=0, cue={"mode": task, "serial": task})
            for task in ("predict", "colour")
        ],
    )
    level = say(f"level_{exercise.level}")
    title = say("exercise", puzzle=puzzle.say("title"), level=level, number=exercise.seed).render(lang)
    still = stills.graph(puzzle, problem, layout, lang)
    shown = Display(title, rules_of(puzzle, lang), puzzle.say("homework").render(lang), still, tabs)
    another = _exercises_file(exercise._replace(seed=exercise.seed % POOL + 1))
    link = Markup('<a href="{}">{}</a>').format(another, say("another").render(lang))
    return Page("practice", title, displayed(shown, lang, link), tabs)
