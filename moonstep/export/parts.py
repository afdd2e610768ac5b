"""One moment of a run as the parts of an SVG picture, with the positions and colours of the screen."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from moonstep.export.elements import add, written
from moonstep.scene import paths, theme
from moonstep.scene.layout import Layout
from moonstep.scene.theme import LIGHT, SIZES, STYLES, THEME
from solvers.core import Edge, Problem
from solvers.puzzle import Puzzle
from solvers.story import Look, Remark

DASHES = " ".join(map(str, SIZES["dashes"]))
MOST_LIT_APART = 16  # edges; more are one part
HAIRLINE = 0.45  # for a dense graph's plain edges: under a pixel wide, they are drawn several times as fast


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


class Part(NamedTuple):
    markup: str
    low: complex  # the corners of a box that holds it
    high: complex


def _part(group: Element, points: Iterable[complex], reach: complex) -> Part:
    xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
    return Part(written(group), complex(min(xs), min(ys)) - reach, complex(max(xs), max(ys)) + reach)


class Parts:
    """Each part is made once, since most are the same from one step to the next."""

    def __init__(self, puzzle: Puzzle, problem: Problem, layout: Layout, lang: str) -> None:
        self.puzzle, self.problem, self.layout, self.lang = puzzle, problem, layout, lang
        self.is_dense = len(problem.edges) > theme.DENSE_FROM * len(problem.nodes)
        self._order = {edge: at for at, edge in enumerate(problem.edges)}
        self._tags: dict[str, list[str]] = {}
        for mark, node in problem.marks:
            self._tags.setdefault(node, []).append(puzzle.say(f"mark_{mark}").render(lang))
        self.ground, self.edges, self.cross = cache(self._ground), cache(self._edges), cache(self._cross)
        self.ring, self.node, self.plain = cache(self._ring), cache(self._node), cache(self._plain)

    def of(self, moment: Moment) -> Iterator[Part]:
        """From the bottom up."""
        looks, remark, in_order = moment.looks, moment.remark, self._order.__getitem__
        groups = {node: look.group for node, look in looks.items() if look.group}
        for node, group in groups.items():
            within = (edge for edge in self.problem.leaving[node] if self._is_solid(edge))
            yield self.ground(node, group, tuple(edge for edge in within if groups.get(edge.head) == group))
        lit = tuple(sorted({edge for edge in (remark.edges if remark else ()) if edge in self._order}, key=in_order))
        yield from self.plain(frozenset(lit if moment.turned else ()))
        kept_width = HAIRLINE * 2 if self.is_dense else SIZES["kept_edge"]
        yield from (self.edges((edge,), LIGHT["ink"], kept_width) for edge in sorted(moment.kept, key=in_order))
        for edges in [lit] if len(lit) > MOST_LIT_APART else zip(lit):
            yield self.edges(edges, LIGHT["accent"], SIZES["lit_edge"], moment.turned)
        yield from map(self.cross, sorted(moment.crossed, key=in_order))
        ringed, blank = set(remark.nodes if remark else ()), Look()
        for node in self.problem.nodes:
            state, badge, _ = looks.get(node, blank)
            painted = (remark.paint.get(node, remark.rest) if remark else None) or state
            badge = self.puzzle.say(f"letter_{painted}") if painted != state else badge
            if node in ringed:
                yield self.ring(node, painted)
            yield self.node(node, painted, badge.render(self.lang) if badge else "", painted != state)

    def _is_solid(self, edge: Edge) -> bool:
        return edge.kind == self.puzzle.notation.kinds[0]

    def _at(self, node: str) -> Element:
        place = self.layout.positions[node]
        return Element("g", transform=f"translate({place.real:.0f} {place.imag:.0f})")

    def _round(self, node: str, group: Element, width: float = 0) -> Part:
        size = complex(max(theme.node_width(node), width), theme.HEIGHT)
        return _part(group, [self.layout.positions[node]], size / 2 + SIZES["set_margin"] * (0.6 + 0.6j))

    def _ground(self, node: str, group: int, edges: tuple[Edge, ...]) -> Part:
        tints = THEME["light"]["tints"]
        tint = tints[group % len(tints)]
        ground, routes = Element("g", {"stroke-linecap": "round"}, stroke=tint), [self.layout.routes[e] for e in edges]
        ground.append(under := self._at(node))
        add(
            under, "path", d=theme.outline("round", theme.node_width(node)), fill=tint, stroke_width=SIZES["set_margin"]
        )
        for route in routes:
            add(ground, "path", d=paths.curve(route), fill="none", stroke_width=SIZES["set_edge"])
        points = [*self._round(node, under)[1:], *(point for route in routes for point in route)]
        return _part(ground, points, SIZES["set_edge"] * (0.5 + 0.5j))

    def _plain(self, but_for: frozenset[Edge]) -> list[Part]:
        edges = tuple(edge for edge in self.problem.edges if edge not in but_for)
        pen = LIGHT["edge"], HAIRLINE if self.is_dense else SIZES["edge"]
        return [self.edges(edges, *pen)] if edges else []

    def _edges(self, edges: tuple[Edge, ...], colour: str, width: float, turned: bool = False) -> Part:
        group, head = Element("g"), paths.turned_arrowhead if turned else paths.arrowhead
        for edge in edges:
            route, dashes = self.layout.routes[edge], "none" if self._is_solid(edge) else DASHES
            add(
                group,
                "path",
                d=paths.curve(route),
                fill="none",
                stroke=colour,
                stroke_width=width,
                stroke_dasharray=dashes,
            )
            add(group, "path", d=head(route), fill=LIGHT["rule"] if width == HAIRLINE else colour)
        return _part(group, (point for edge in edges for point in self.layout.routes[edge]), 16 + 16j)

    def _cross(self, edge: Edge) -> Part:
        at, arm = paths.middle(self.layout.routes[edge]), SIZES["cross"]
        group, opacity = Element("g"), SIZES["supposed"] if self.is_dense else 1
        pen = {"stroke": LIGHT["alarm"], "stroke_width": str(SIZES["kept_edge"]), "stroke_opacity": str(opacity)}
        add(group, "path", d=cross(at), **pen)
        return _part(group, [at], 2 * arm * (1 + 1j))

    def _ring(self, node: str, state: str) -> Part:
        path = theme.outline(STYLES[state].shape, theme.node_width(node))
        add(group := self._at(node), "path", d=path, fill="none", stroke=LIGHT["accent"], stroke_width=SIZES["ring"])
        return self._round(node, group)

    def _node(self, node: str, state: str, badge: str, supposed: bool) -> Part:
        group, (fill, shape, emblem) = self._at(node), STYLES[state]
        path, ink = theme.outline(shape, theme.node_width(node)), THEME["ink_on_fills"] if fill else LIGHT["ink"]
        dashes, opacity = (DASHES, SIZES["supposed"]) if supposed else ("none", 1)
        pen = {"stroke": LIGHT["ink"], "stroke_width": str(SIZES["outline"]), "stroke_dasharray": dashes}
        if supposed:
            add(group, "path", d=path, fill=LIGHT["paper"])
        add(group, "path", d=path, fill=fill or LIGHT["panel"], fill_opacity=opacity, **pen)
        if emblem:
            add(group, "path", d=emblem, fill=ink)
        y = SIZES["name_y"] if badge else SIZES["lone_name_y"]
        add(group, "text", theme.label(node), y=y, font_size=SIZES["name"], font_weight=600, fill=ink)
        if badge:
            add(group, "text", badge, y=SIZES["badge_y"], font_size=SIZES["badge"], fill=ink)
        if tag := " · ".join(self._tags.get(node, ())):
            _add_tag(group, tag)
        return self._round(node, group, max(theme.tag_width(tag), theme.text_width(badge, SIZES["badge"])))


def cross(at: complex) -> str:
    arm = SIZES["cross"]
    return f"M{at.real - arm:.0f} {at.imag - arm:.0f}l{2 * arm} {2 * arm}m0 {-2 * arm}l{-2 * arm} {2 * arm}"


def _add_tag(parent: Element, tag: str) -> None:
    width, height = theme.tag_width(tag), SIZES["tag_height"]
    add(parent, "rect", x=-width / 2, y=SIZES["tag_y"], width=width, height=height, rx=height / 2, fill=LIGHT["ink"])
    add(parent, "text", tag, y=SIZES["tag_text_y"], font_size=SIZES["tag"], font_weight=600, fill=LIGHT["paper"])
