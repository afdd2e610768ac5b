"""One moment of a run as SVG: the graph alone, or with its legend and its sentence."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self
from xml.etree.ElementTree import Element

from moonstep.document.saved import Document
from moonstep.export.elements import add, moved, root, written
from moonstep.export.parts import DASHES, Moment, Parts, cross
from moonstep.scene import say, theme
from moonstep.scene.layout import Layout, arrange
from moonstep.scene.theme import LIGHT, SIZES, STYLES
from solvers.core import Problem
from solvers.limits import within
from solvers.puzzle import Puzzle
from solvers.story import OPEN

CAPTION_SIZE, NOTE_SIZE, MARGIN = 24, 18, 24
LINE = CAPTION_SIZE * 1.4


def _guessed_width(words: str) -> float:
    return theme.text_width(words, CAPTION_SIZE)


class Sheet(NamedTuple):
    """Where things go in a captioned picture."""

    size: complex
    shift: complex  # and then zoom, for the graph
    zoom: float
    legend_y: float


class Text(NamedTuple):
    words: str
    y: float  # the baseline; it begins at the margin
    size: int
    colour: str


@dataclass(frozen=True)
class SvgPainter:
    puzzle: Puzzle
    problem: Problem
    layout: Layout
    lang: str

    @classmethod
    def of(cls, document: Document, lang: str) -> Self:
        reading = document.reading()
        for limit, count in zip(("drawn_nodes", "drawn_edges"), reading.size(document.case - 1), strict=True):
            within(limit, count)
        problem = reading.problem(document.case - 1, document.pins)
        return cls(reading.puzzle, problem, arrange(problem, document.placed(), grid=reading.draft.grid), lang)

    @cached_property
    def parts(self) -> Parts:
        return Parts(self.puzzle, self.problem, self.layout, self.lang)

    @cached_property
    def width(self) -> int:
        return round(min(max(self.layout.box()[1].real * 0.6, 960), 3200))

    def _graph(self, moment: Moment) -> str:
        return "".join(part.markup for part in self.parts.of(moment))

    def picture(self, moment: Moment) -> str:
        """The graph alone."""
        corner, size = self.layout.box()
        return written(root(size, f"{corner.real:.0f} {corner.imag:.0f}"), self._graph(moment))

    def captioned(self, moment: Moment) -> str:
        caption = self.caption(moment, self.width)
        sheet = self.sheet(len(caption))
        svg = self.blank(sheet, {look.state for look in moment.looks.values()}, bool(moment.crossed))
        for words, y, size, colour in self.texts(sheet, moment, caption):
            add(svg, "text", words, x=MARGIN, y=y, font_size=size, fill=colour, text_anchor="start")
        return written(svg, moved(self._graph(moment), sheet.shift, sheet.zoom))

    def sheet(self, lines: int, slide: complex | None = None) -> Sheet:
        """For a caption of so many lines. A slide has its own size, and a line at the top for its heading."""
        (corner, size), width = self.layout.box(), slide.real if slide else self.width
        above = MARGIN * (2 if slide else 1)
        between, below = MARGIN * (2 if self.puzzle.givens(self.problem) else 1), 44 + lines * LINE
        room = max(slide.imag - above - between - below, MARGIN) if slide else width
        zoom = min((width - 2 * MARGIN) / size.real, 1.5, room / size.imag)
        height = room if slide else size.imag * zoom
        shift = complex(width / 2, above + height / 2) - (corner + size / 2) * zoom
        legend_y = above + height + between
        return Sheet(slide or complex(width, legend_y + below), shift, zoom, legend_y)

    def caption(
        self,
        moment: Moment,
        width: float,
        measure: Callable[[str], float] = _guessed_width,
    ) -> list[str]:
        lines, used = [""], 0.0
        sentence = theme.label(moment.remark.sentence.render(self.lang)) if moment.remark else ""
        for word in re.findall(r"[!-\u2e7f]{1,40} ?[，。：；、）]?|.[，。：；、）”]*", sentence):
            if (used := used + measure(word)) > width - 2 * MARGIN:
                lines, used = [*lines, ""], measure(word)
            lines[-1] += word
        return lines

    def texts(self, sheet: Sheet, moment: Moment, caption: list[str]) -> list[Text]:
        """What is said at one step."""
        supposing = moment.remark.supposing if moment.remark else None
        notice = [Text(supposing.render(self.lang), MARGIN, NOTE_SIZE, LIGHT["alarm"])] if supposing else []
        rows = (
            Text(line, sheet.legend_y + 48 + row * LINE, CAPTION_SIZE, LIGHT["ink"]) for row, line in enumerate(caption)
        )
        return [*notice, *rows]

    def blank(self, sheet: Sheet, states: Collection[str], has_crosses: bool) -> Element:
        """The paper, with the givens and a legend that has these states too."""
        svg = root(sheet.size)
        add(svg, "rect", width="100%", height="100%", fill=LIGHT["paper"])
        legend = add(svg, "g", transform=f"translate({MARGIN} {sheet.legend_y:.0f})", text_anchor="start")
        self._legend(legend, states, has_crosses)
        if givens := " ".join(given.render(self.lang) for given in self.puzzle.givens(self.problem)):
            add(legend, "text", givens, y=-MARGIN, font_size=NOTE_SIZE, fill=LIGHT["ink"])
        return svg

    def _legend(self, parent: Element, shown: Collection[str], has_crosses: bool) -> None:
        puzzle, x = self.puzzle, 0.0
        states = [state for state in puzzle.states if state != OPEN and (state in puzzle.values or state in shown)]
        stand_ins = puzzle.legend(self.problem)
        names = {**(stand_ins or {state: puzzle.say(f"state_{state}") for state in states}), OPEN: say("undecided")}
        for state, name in names.items():
            fill, shape, _ = STYLES[state]
            sample = add(parent, "g", transform=f"translate({x + 10:.0f} 0) scale(0.28)", stroke=LIGHT["ink"])
            add(sample, "path", d=theme.outline(shape, theme.HEIGHT), fill=fill or LIGHT["panel"], stroke_width=5)
            x = _legend_text(parent, name.render(self.lang), x + 26)
        for kind in puzzle.notation.kinds if len(puzzle.notation.kinds) > 1 else ():
            dashes = "none" if kind == puzzle.notation.kinds[0] else DASHES
            add(parent, "path", d=f"M{x:.0f} 0h26", stroke=LIGHT["ink"], stroke_width=2, stroke_dasharray=dashes)
            x = _legend_text(parent, puzzle.say(f"kind_{kind}").render(self.lang), x + 32)
        if has_crosses:
            add(parent, "path", d=cross(x + 10), stroke=LIGHT["alarm"], stroke_width=SIZES["kept_edge"])
            x = _legend_text(parent, say("crossed_out").render(self.lang), x + 26)
        _legend_text(parent, "" if stand_ins else puzzle.say("legend_note").render(self.lang), x)


def _legend_text(parent: Element, text: str, x: float) -> float:
    add(parent, "text", text, x=x, y=6, font_size=16, fill=LIGHT["quiet"])
    return x + theme.text_width(text, 16) + 14
