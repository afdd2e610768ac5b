"""A chapter's text as markup. It comes in sections, each of which ends with the task that opens the next."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.token import Token
from markupsafe import Markup

from moonstep.course import inserts, say
from moonstep.course.chapters import chapters
from moonstep.course.directive import Directive
from moonstep.course.figures import FigureMaker, Subject, subject_of
from moonstep.course.manuscript import MARKDOWN, inline_tokens, manuscript
from moonstep.course.mentions import mention
from moonstep.course.schema import Figure
from moonstep.course.templates import render
from moonstep.document import catalogue
from solvers.core import InputError, Place, brief
from solvers.registry import PUZZLES

PAGES = ("play", "practice", "clinic")

type Address = Callable[[str, Mapping[str, str]], str]  # of a page, with a query, from an article


class Body(NamedTuple):
    title: str
    sections: list[Markup]
    figures: list[Figure]


def example_address(address: Address, name: str) -> str:
    return address(catalogue.page_of(catalogue.example(name)), {"example": name, "step": "0"})


def body(text: str, part: str, lang: str, address: Address) -> Body:
    title, blocks = manuscript(text)
    subjects = [Subject(PUZZLES.get(part) or next(iter(PUZZLES.values())))]  # the last of these is the present one
    figures: list[Figure] = []
    made: dict[int, Markup] = {}
    ends: dict[int, int] = {}  # the figure at each block that is one
    for at, directive in enumerate(blocks):
        if not isinstance(directive, Directive):
            continue
        with _placing(directive):
            if directive.kind in inserts.KINDS:
                puzzle = PUZZLES[directive.option("puzzle", PUZZLES, subjects[-1].puzzle.family)]
                made[at] = inserts.insert(directive, puzzle, lang)
            else:
                subjects.append(subject_of(directive, subjects[-1]))
                maker = FigureMaker(directive, subjects[-1], lang)
                if directive.kind not in maker.kinds():
                    kinds = ", ".join([*maker.kinds(), *inserts.KINDS])
                    raise InputError(say("no_such_directive", name=directive.kind, kinds=kinds))
                ends[at] = len(figures)
                figures.append(maker.figure())
                made[at] = render("figure", lang, number=ends[at], still=maker.still(), question=_question(figures[-1]))
            directive.refuse_leftovers()
    prose = _Prose(subjects[1:], figures, lang, address)
    sections = [Markup()]
    for at, block in enumerate(blocks):
        sections[-1] += made[at] if isinstance(block, Directive) else prose.markup(block, len(sections) - 1)
        sections += [Markup()] * (at in ends)
    seen = Counter[str]()
    for figure in figures:
        seen[figure["id"]] += 1
        figure["id"] += f"-{seen[figure['id']]}"
    return Body(title, sections, figures)


@contextmanager
def _placing(directive: Directive) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(error.phrase, error.place or directive.place) from None


def _question(figure: Figure) -> str:
    dialogue = figure["cue"].get("dialogue")
    return dialogue["remarks"][dialogue["stages"][0]["ask"]]["say"] if dialogue else ""


class _Prose(NamedTuple):
    subjects: list[Subject]
    figures: list[Figure]
    lang: str
    address: Address

    def markup(self, tokens: list[Token], section: int) -> Markup:
        """A name is about the figure before it, until a heading begins on the next."""
        heading = next((at for at, token in enumerate(tokens) if token.type == "heading_open"), len(tokens))
        for stretch, nearest in (
            (tokens[:heading], (section - 1, section)),
            (tokens[heading:], (section, section - 1)),
        ):
            for token, place in inline_tokens(stretch):
                if token.type == "mention":
                    token.type, token.content = "html_inline", self._mention(token.content, nearest, place)
                elif token.type == "link_open":
                    token.attrs = {**self._link(str(token.attrs["href"]), place)}
        return Markup(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))

    def _mention(self, written: str, nearest: tuple[int, int], place: Place) -> str:
        fault = InputError(say("not_in_figure", name=brief(written)), place)
        for number in (number for number in nearest if 0 <= number < len(self.figures)):
            puzzle, problem, *_ = self.subjects[number]
            try:
                text, names, edges = mention(written, puzzle, problem, self.lang, place)
            except InputError as error:
                fault = error
                continue
            scene = self.figures[number]["scene"]
            nodes = [scene["names"].index(name) for name in names if name in scene["names"]]
            ends = {(nodes[names.index(edge.tail)], nodes[names.index(edge.head)]) for edge in edges if nodes}
            lit = [edge["id"] for edge in scene["edges"] if (edge["from"], edge["to"]) in ends]
            return str(render("mention", self.lang, words=text, figure=number, nodes=nodes, edges=lit))
        raise fault

    def _link(self, written: str, place: Place) -> dict[str, str]:
        kind, _, name = unquote(written).partition(":")
        known = {"example": tuple(catalogue.examples()), "chapter": tuple(chapters()), "page": PAGES}
        if kind in ("http", "https", "mailto"):
            return {"href": written, "target": "_blank", "rel": "noopener"}
        if name not in known.get(kind, ()):
            raise InputError(say("bad_link", link=brief(unquote(written)), pages=list(PAGES)), place)
        if kind == "example":
            return {"href": example_address(self.address, name)}
        return {"href": self.address("learn", {"chapter": name}) if kind == "chapter" else self.address(name, {})}
