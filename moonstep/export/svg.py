"""One moment of a run as SVG, with the positions and colours of the screen."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from xml.etree.ElementTree import Element, SubElement, tostring

from moonstep.scene import paths, say, theme
from moonstep.scene.layout import Layout
from moonstep.scene.theme import LIGHT
from solvers.core import Edge, Problem
from solvers.puzzle import Puzzle
from solvers.story import OPEN, Look, Remark

EMBEDDED_FONT = "Moonstep Chinese"
FONTS = f"'{EMBEDDED_FONT}', 'Noto Sans CJK SC', system-ui, sans-serif"
CAPTION_SIZE, MARGIN = 24, 24


@dataclass
class Moment:
    looks: Mapping[str, Look] = field(default_factory=dict)
    kept: frozenset[Edge] = frozenset()
    remark: Remark | None = None


def moments(puzzle: Puzzle, problem: Problem) -> Iterator[Moment]:
    """Each step of the run. One moment is changed in place, so use it before asking for the next."""
    looks: dict[str, Look] = {}
    moment = Moment(looks)
    for frame in puzzle.narrate(problem):
        looks |= frame.looks
        moment.kept, moment.remark = moment.kept.union(frame.kept) if frame.kept else moment.kept, frame.remark
        yield moment


@dataclass(frozen=True)
class Still:
    puzzle: Puzzle
    problem: Problem
    layout: Layout
    lang: str

    def picture(self, moment: Moment) -> str:
        """The graph alone."""
        corner, size = self.layout.box()
        root = _root(size, f"{corner.real:.0f} {corner.imag:.0f}")
        self._draw(root, moment)
        return tostring(root, "unicode")

    def captioned(self, moment: Moment, lines: int = 0) -> str:
        """The graph, a legend and the step's sentence, with room for at least so many lines of it."""
        corner, size = self.layout.box()
        width = self.width
        zoom = min((width - 2 * MARGIN) / size.real, 1.5, width / size.imag)
        givens = " ".join(given.render(self.lang) for given in self.puzzle.givens(self.problem))
        top = size.imag * zoom + (3 if givens else 2) * MARGIN
        caption = self.caption(moment)
        root = _root(complex(width, top + 44 + max(lines, len(caption)) * CAPTION_SIZE * 1.4))
        _add(root, "rect", width="100%", height="100%", fill=LIGHT["paper"])
        shift = complex((width - size.real * zoom) / 2, MARGIN) - corner * zoom
        self._draw(_add(root, "g", transform=f"translate({shift.real:.1f} {shift.imag:.1f}) scale({zoom:.3f})"), moment)
        legend = _add(root, "g", transform=f"translate({MARGIN} {top:.0f})", text_anchor="start")
        self._legend(legend, {look.state for look in moment.looks.values()})
        if givens:
            _add(legend, "text", givens, y=-MARGIN, font_size=18, fill=LIGHT["ink"])
        for row, line in enumerate(caption):
            y = top + 48 + row * CAPTION_SIZE * 1.4
            _add(root, "text", line, x=MARGIN, y=y, font_size=CAPTION_SIZE, fill=LIGHT["ink"], text_anchor="start")
        return tostring(root, "unicode")

    @cached_property
    def width(self) -> int:
        return round(min(max(self.layout.box()[1].real * 0.6, 960), 3200))

    def caption(self, moment: Moment) -> list[str]:
        lines = [""]
        sentence = theme.label(moment.remark.sentence.render(self.lang)) if moment.remark else ""
        for word in re.findall(r"[!-\u2e7f]{1,40} ?[，。：；、）]?|.[，。：；、）”]*", sentence):
            if theme.text_width(lines[-1] + word, CAPTION_SIZE) > self.width - 2 * MARGIN:
                lines.append("")
            lines[-1] += word
        return lines

    def _draw(self, parent: Element, moment: Moment) -> None:
        problem, remark = self.problem, moment.remark
        solid, dense = self.puzzle.notation.kinds[0], len(problem.edges) > paths.DENSE_FROM * len(problem.nodes)
        groups = {node: look.group for node, look in moment.looks.items() if look.group}
        for node, group in groups.items():
            tint = {"stroke": theme.GROUPS["light"][group % len(theme.GROUPS["light"])], "stroke_linecap": "round"}
            _add(
                parent,
                "path",
                d=theme.outline("round", theme.node_width(node)),
                transform=self._at(node),
                fill=tint["stroke"],
                stroke_width=28,
                **tint,
            )
            for edge in problem.leaving[node]:
                if edge.kind == solid and groups.get(edge.head) == group:
                    _add(parent, "path", d=paths.curve(self.layout.routes[edge]), fill="none", stroke_width=44, **tint)
        current = set(remark.edges if remark else ())
        for edge in sorted(problem.edges, key=lambda edge: (edge in current, edge in moment.kept)):
            colour, width = ("accent", 5) if edge in current else ("ink", 3.5) if edge in moment.kept else ("edge", 2)
            group_of_two = _add(parent, "g", opacity=0.15 if dense and colour == "edge" else 1)
            route, dashes = self.layout.routes[edge], "none" if edge.kind == solid else "6 5"
            _add(
                group_of_two,
                "path",
                d=paths.curve(route),
                fill="none",
                stroke=LIGHT[colour],
                stroke_width=width,
                stroke_dasharray=dashes,
            )
            _add(group_of_two, "path", d=paths.arrowhead(route), fill=LIGHT[colour])
        for node in problem.nodes:
            self._node(_add(parent, "g", transform=self._at(node)), node, moment)

    def _at(self, node: str) -> str:
        return f"translate({self.layout.positions[node].real:.0f} {self.layout.positions[node].imag:.0f})"

    def _node(self, parent: Element, node: str, moment: Moment) -> None:
        state, badge, _ = moment.looks.get(node, Look())
        painted = (moment.remark.paint.get(node, moment.remark.rest) if moment.remark else None) or state
        if supposed := painted != state:
            state, badge = painted, self.puzzle.say(f"letter_{painted}")
        fill, shape = theme.TONES[theme.tones(self.puzzle)[state]]
        path, ink = theme.outline(shape, theme.node_width(node)), theme.INK_ON_TONES if fill else LIGHT["ink"]
        marks = [mark for mark, marked in self.problem.marks if marked == node]
        if moment.remark and node in moment.remark.nodes:
            _add(parent, "path", d=path, fill="none", stroke=LIGHT["accent"], stroke_width=14)
        dashes = "6 4" if supposed else "none"
        _add(
            parent,
            "path",
            d=path,
            fill=fill or LIGHT["panel"],
            stroke=LIGHT["ink"],
            stroke_width=2,
            stroke_dasharray=dashes,
        )
        _add(
            parent, "text", theme.label(node), y=1 if badge else 8, font_size=theme.NAME_SIZE, font_weight=600, fill=ink
        )
        if badge:
            _add(parent, "text", badge.render(self.lang), y=19, font_size=theme.BADGE_SIZE, fill=ink)
        if marks:
            tag = " · ".join(self.puzzle.say(f"mark_{mark}").render(self.lang) for mark in marks)
            width, y = theme.text_width(tag, theme.TAG_SIZE) + 10, theme.HEIGHT / 2 - 5
            _add(parent, "rect", x=-width / 2, y=y, width=width, height=18, rx=9, fill=LIGHT["ink"])
            _add(parent, "text", tag, y=y + 13, font_size=theme.TAG_SIZE, font_weight=600, fill=LIGHT["paper"])

    def _legend(self, parent: Element, shown: set[str]) -> None:
        puzzle, x = self.puzzle, 0.0
        states = [state for state, tone in puzzle.states.items() if tone != "void" or state in shown]
        names = {state: puzzle.say(f"state_{state}") for state in states} | {OPEN: say("undecided")}
        for state, name in names.items():
            fill, shape = theme.TONES[theme.tones(puzzle)[state]]
            where = f"translate({x + 10:.0f} 0) scale(0.28)"
            _add(
                parent,
                "path",
                d=theme.outline(shape, theme.HEIGHT),
                transform=where,
                fill=fill or LIGHT["panel"],
                stroke=LIGHT["ink"],
                stroke_width=5,
            )
            x = self._legend_text(parent, name.render(self.lang), x + 26)
        for kind in puzzle.notation.kinds if len(puzzle.notation.kinds) > 1 else ():
            dashes = "none" if kind == puzzle.notation.kinds[0] else "6 4"
            _add(parent, "path", d=f"M{x:.0f} 0h26", stroke=LIGHT["ink"], stroke_width=2, stroke_dasharray=dashes)
            x = self._legend_text(parent, puzzle.say(f"kind_{kind}").render(self.lang), x + 32)
        self._legend_text(parent, puzzle.say("legend_note").render(self.lang), x)

    @staticmethod
    def _legend_text(parent: Element, text: str, x: float) -> float:
        _add(parent, "text", text, x=x, y=6, font_size=16, fill=LIGHT["quiet"])
        return x + theme.text_width(text, 16) + 14


def _root(size: complex, corner: str = "0 0") -> Element:
    width, height = round(size.real), round(size.imag)
    style = {"font-family": FONTS, "text-anchor": "middle", "stroke-linejoin": "round"}
    frame = {"width": str(width), "height": str(height), "viewBox": f"{corner} {width} {height}"}
    return Element("svg", style | frame, xmlns="http://www.w3.org/2000/svg")


def _add(parent: Element, tag: str, text: str | None = None, **attributes: object) -> Element:
    element = SubElement(parent, tag, {key.replace("_", "-"): str(value) for key, value in attributes.items()})
    element.text = text
    return element
