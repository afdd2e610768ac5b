"""One moment of a run as SVG, with the positions and colours of the screen."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self
from xml.etree.ElementTree import Element, SubElement, tostring

from moonstep.document.saved import Document
from moonstep.scene import paths, say, theme
from moonstep.scene.layout import Layout, arrange
from moonstep.scene.theme import LIGHT, SIZES, STYLES, THEME
from solvers.core import Edge, Problem
from solvers.limits import within
from solvers.puzzle import Puzzle
from solvers.story import OPEN, Look, Remark

EMBEDDED_FONT = "Moonstep Chinese"
FONTS = f"'{EMBEDDED_FONT}', 'Noto Sans CJK SC', system-ui, sans-serif"
CAPTION_SIZE, MARGIN = 24, 24
_DASHES = " ".join(map(str, SIZES["dashes"]))


@dataclass
class Moment:
    looks: Mapping[str, Look] = field(default_factory=dict)
    kept: frozenset[Edge] = frozenset()
    remark: Remark | None = None
    crossed: Collection[Edge] = ()
    turned: bool = False  # the remark's edges


def moments(puzzle: Puzzle, problem: Problem) -> Iterator[Moment]:
    """Each step of the run. One moment is changed in place, so use it before asking for the next."""
    looks: dict[str, Look] = {}
    crossed: set[Edge] = set()
    moment = Moment(looks, crossed=crossed)
    for step in puzzle.narrate(problem):
        looks |= step.looks
        moment.kept, moment.remark = moment.kept.union(step.kept) if step.kept else moment.kept, step.remark
        crossed.update(step.crossed)
        moment.turned = step.turned
        yield moment


@dataclass(frozen=True)
class SvgPainter:
    puzzle: Puzzle
    problem: Problem
    layout: Layout
    lang: str
    slide: complex | None = None  # the size that a captioned picture must have

    @classmethod
    def of(cls, document: Document, lang: str) -> Self:
        reading = document.reading()
        for limit, count in zip(("drawn_nodes", "drawn_edges"), reading.size(document.case - 1), strict=True):
            within(limit, count)
        problem = reading.problem(document.case - 1, document.pins)
        return cls(reading.puzzle, problem, arrange(problem, document.placed(), grid=reading.draft.grid), lang)

    def picture(self, moment: Moment) -> str:
        """The graph alone."""
        corner, size = self.layout.box()
        svg = root(size, f"{corner.real:.0f} {corner.imag:.0f}")
        self._draw(svg, moment)
        return tostring(svg, "unicode")

    def captioned(self, moment: Moment, lines: int = 0) -> str:
        """The graph, a legend and the step's sentence, with room for at least so many lines of it."""
        corner, size = self.layout.box()
        width = self.width
        givens = " ".join(given.render(self.lang) for given in self.puzzle.givens(self.problem))
        supposing = moment.remark.supposing if moment.remark else None
        caption = self.caption(moment)
        margins, below = (3 if givens else 2) * MARGIN, 44 + max(lines, len(caption)) * CAPTION_SIZE * 1.4
        room = max(self.slide.imag - margins - below, MARGIN) if self.slide else width
        zoom = min((width - 2 * MARGIN) / size.real, 1.5, room / size.imag)
        top = (room if self.slide else size.imag * zoom) + margins
        svg = root(self.slide or complex(width, top + below))
        add(svg, "rect", width="100%", height="100%", fill=LIGHT["paper"])
        shift = complex((width - size.real * zoom) / 2, MARGIN + (top - margins - size.imag * zoom) / 2) - corner * zoom
        self._draw(add(svg, "g", transform=f"translate({shift.real:.1f} {shift.imag:.1f}) scale({zoom:.3f})"), moment)
        legend = add(svg, "g", transform=f"translate({MARGIN} {top:.0f})", text_anchor="start")
        self._legend(legend, {look.state for look in moment.looks.values()})
        if givens:
            add(legend, "text", givens, y=-MARGIN, font_size=18, fill=LIGHT["ink"])
        if supposing:
            add(
                svg,
                "text",
                supposing.render(self.lang),
                x=MARGIN,
                y=MARGIN,
                font_size=18,
                fill=LIGHT["alarm"],
                text_anchor="start",
            )
        for row, line in enumerate(caption):
            y = top + 48 + row * CAPTION_SIZE * 1.4
            add(svg, "text", line, x=MARGIN, y=y, font_size=CAPTION_SIZE, fill=LIGHT["ink"], text_anchor="start")
        return tostring(svg, "unicode")

    @cached_property
    def width(self) -> int:
        return round(self.slide.real if self.slide else min(max(self.layout.box()[1].real * 0.6, 960), 3200))

    def caption(self, moment: Moment) -> list[str]:
        lines = [""]
        sentence = theme.label(moment.remark.sentence.render(self.lang)) if moment.remark else ""
        for word in re.findall(r"[!-\u2e7f]{1,40} ?[，。：；、）]?|.[，。：；、）”]*", sentence):
            if theme.text_width(lines[-1] + word, CAPTION_SIZE) > self.width - 2 * MARGIN:
                lines.append("")
            lines[-1] += word
        return lines

    def _draw(self, parent: Element, moment: Moment) -> None:
        self._sets(parent, {node: look.group for node, look in moment.looks.items() if look.group})
        edges, lit = self.problem.edges, set(moment.remark.edges if moment.remark else ())
        dense = len(edges) > theme.DENSE_FROM * len(self.problem.nodes)
        plain = (edge for edge in edges if edge not in lit and edge not in moment.kept)
        self._edges(add(parent, "g", opacity=SIZES["faint"] if dense else 1), plain, LIGHT["edge"], SIZES["edge"])
        self._edges(parent, (edge for edge in edges if edge in moment.kept), LIGHT["ink"], SIZES["kept_edge"])
        self._edges(parent, (edge for edge in edges if edge in lit), LIGHT["accent"], SIZES["lit_edge"], moment.turned)
        arm = SIZES["cross"]
        for at in (paths.middle(self.layout.routes[edge]) for edge in edges if edge in moment.crossed):
            cross = f"M{at.real - arm:.0f} {at.imag - arm:.0f}l{2 * arm} {2 * arm}m0 {-2 * arm}l{-2 * arm} {2 * arm}"
            add(
                parent,
                "path",
                d=cross,
                stroke=LIGHT["alarm"],
                stroke_width=SIZES["kept_edge"],
                stroke_opacity=SIZES["supposed"] if dense else 1,
            )
        for node in self.problem.nodes:
            self._node(add(parent, "g", transform=self._at(node)), node, moment)

    def _sets(self, parent: Element, groups: Mapping[str, int]) -> None:
        tints = THEME["light"]["tints"]
        for node, group in groups.items():
            tint = tints[group % len(tints)]
            ground = add(parent, "g", stroke=tint, stroke_linecap="round")
            outline = theme.outline("round", theme.node_width(node))
            add(ground, "path", d=outline, transform=self._at(node), fill=tint, stroke_width=SIZES["set_margin"])
            for edge in self.problem.leaving[node]:
                if self._is_solid(edge) and groups.get(edge.head) == group:
                    curve = paths.curve(self.layout.routes[edge])
                    add(ground, "path", d=curve, fill="none", stroke_width=SIZES["set_edge"])

    def _is_solid(self, edge: Edge) -> bool:
        return edge.kind == self.puzzle.notation.kinds[0]

    def _edges(self, parent: Element, edges: Iterable[Edge], colour: str, width: float, turned: bool = False) -> None:
        for edge in edges:
            route, dashes = self.layout.routes[edge], "none" if self._is_solid(edge) else _DASHES
            pen = {"stroke": colour, "stroke_width": str(width), "stroke_dasharray": dashes}
            add(parent, "path", d=paths.curve(route), fill="none", **pen)
            add(parent, "path", d=(paths.turned_arrowhead if turned else paths.arrowhead)(route), fill=colour)

    def _at(self, node: str) -> str:
        return f"translate({self.layout.positions[node].real:.0f} {self.layout.positions[node].imag:.0f})"

    def _node(self, parent: Element, node: str, moment: Moment) -> None:
        state, badge, _ = moment.looks.get(node, Look())
        painted = (moment.remark.paint.get(node, moment.remark.rest) if moment.remark else None) or state
        if supposed := painted != state:
            state, badge = painted, self.puzzle.say(f"letter_{painted}")
        fill, shape, emblem = STYLES[state]
        path, ink = theme.outline(shape, theme.node_width(node)), THEME["ink_on_fills"] if fill else LIGHT["ink"]
        if moment.remark and node in moment.remark.nodes:
            add(parent, "path", d=path, fill="none", stroke=LIGHT["accent"], stroke_width=SIZES["ring"])
        dashes = _DASHES if supposed else "none"
        pen = {"stroke": LIGHT["ink"], "stroke_width": str(SIZES["outline"]), "stroke_dasharray": dashes}
        if supposed:
            add(parent, "path", d=path, fill=LIGHT["paper"])
        add(
            parent,
            "path",
            d=path,
            fill=fill or LIGHT["panel"],
            fill_opacity=SIZES["supposed"] if supposed else 1,
            **pen,
        )
        if emblem:
            add(parent, "path", d=emblem, fill=ink)
        y = SIZES["name_y"] if badge else SIZES["lone_name_y"]
        add(parent, "text", theme.label(node), y=y, font_size=SIZES["name"], font_weight=600, fill=ink)
        if badge:
            add(parent, "text", badge.render(self.lang), y=SIZES["badge_y"], font_size=SIZES["badge"], fill=ink)
        if marks := [mark for mark, marked in self.problem.marks if marked == node]:
            self._tag(parent, " · ".join(self.puzzle.say(f"mark_{mark}").render(self.lang) for mark in marks))

    @staticmethod
    def _tag(parent: Element, tag: str) -> None:
        width, height = theme.tag_width(tag), SIZES["tag_height"]
        add(
            parent, "rect", x=-width / 2, y=SIZES["tag_y"], width=width, height=height, rx=height / 2, fill=LIGHT["ink"]
        )
        add(parent, "text", tag, y=SIZES["tag_text_y"], font_size=SIZES["tag"], font_weight=600, fill=LIGHT["paper"])

    def _legend(self, parent: Element, shown: set[str]) -> None:
        puzzle, x = self.puzzle, 0.0
        states = [state for state in puzzle.states if state != OPEN and (state in puzzle.values or state in shown)]
        stand_ins = puzzle.legend(self.problem)
        names = {**(stand_ins or {state: puzzle.say(f"state_{state}") for state in states}), OPEN: say("undecided")}
        for state, name in names.items():
            fill, shape, _ = STYLES[state]
            where = f"translate({x + 10:.0f} 0) scale(0.28)"
            add(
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
            dashes = "none" if kind == puzzle.notation.kinds[0] else _DASHES
            add(parent, "path", d=f"M{x:.0f} 0h26", stroke=LIGHT["ink"], stroke_width=2, stroke_dasharray=dashes)
            x = self._legend_text(parent, puzzle.say(f"kind_{kind}").render(self.lang), x + 32)
        self._legend_text(parent, "" if stand_ins else puzzle.say("legend_note").render(self.lang), x)

    @staticmethod
    def _legend_text(parent: Element, text: str, x: float) -> float:
        add(parent, "text", text, x=x, y=6, font_size=16, fill=LIGHT["quiet"])
        return x + theme.text_width(text, 16) + 14


def root(size: complex, corner: str = "0 0") -> Element:
    width, height = round(size.real), round(size.imag)
    style = {"font-family": FONTS, "text-anchor": "middle", "stroke-linejoin": "round"}
    extent = {"width": str(width), "height": str(height), "viewBox": f"{corner} {width} {height}"}
    return Element("svg", style | extent, xmlns="http://www.w3.org/2000/svg")


def add(parent: Element, tag: str, text: str | None = None, **attributes: object) -> Element:
    element = SubElement(parent, tag, {key.replace("_", "-"): str(value) for key, value in attributes.items()})
    element.text = text
    return element
