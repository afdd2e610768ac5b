"""Colours, sizes and shapes, for the canvas and for SVG alike. The fills are Okabe and Ito's."""

from functools import lru_cache
from typing import NamedTuple

from wcwidth import wcwidth

from moonstep.scene.schema import Colours, Shape, Sizes, Theme
from solvers.story import OPEN

HEIGHT = 64  # of a node
DENSE_FROM = 4  # edges to a node; past this, the edges that a step is not about are faint

SIZES = Sizes(
    node=HEIGHT,
    outline=2,
    ring=11,
    name=21,
    name_y=3,
    lone_name_y=8,
    text_margin=12,
    badge=14,
    badge_y=20,
    tag=12,
    tag_height=18,
    tag_y=HEIGHT // 2 - 5,
    tag_text_y=HEIGHT // 2 + 8,
    token=13,
    cross=8,
    legible=11,
    edge=2,
    kept_edge=3.5,
    lit_edge=5,
    set_margin=28,
    set_edge=44,
    dashes=[6, 5],
    faint=0.18,
    supposed=0.35,
)


class Style(NamedTuple):
    fill: str | None  # None takes the palette's own
    shape: Shape
    emblem: str = ""


_GREEN, _ORANGE, _YELLOW = Style("#1fb389", "round"), Style("#e8772a", "square"), Style("#f0e442", "diamond")
_WOLFS_HEAD = "M-8-28.5L-2.5-24.5H2.5L8-28.5L7-21L0-14.5L-7-21ZM-5-22.5L-3.6-20.3L-1.3-21ZM5-22.5L1.3-21L3.6-20.3Z"
_HOUSE = "M0-29L8.5-22.5H5.5V-17H-5.5V-22.5H-8.5Z"
STYLES = {
    "win": _GREEN,
    "lose": _ORANGE,
    "draw": _YELLOW,
    "first": Style("#56b4e9", "round"),  # won by a named player
    "second": Style("#cc79a7", "square"),
    "wolf": _ORANGE._replace(emblem=_WOLFS_HEAD),
    "villager": Style("#56b4e9", "round", _HOUSE),
    "undetermined": Style(None, "diamond"),  # what is not proved recedes
    "impossible": Style("#cc79a7", "square"),
    OPEN: Style(None, "round"),
}

LIGHT = Colours(
    paper="#ffffff",
    panel="#f3f5f8",
    ink="#1b1f27",
    quiet="#555d6b",
    rule="#d0d5dd",
    edge="#7d8594",
    accent="#0067a3",
    alarm="#b83a00",
    literal="#0a6b45",
)
DARK = Colours(
    paper="#0e1117",
    panel="#1b202a",
    ink="#f2f4f7",
    quiet="#aab2c0",
    rule="#3a4250",
    edge="#838c9c",
    accent="#6cc0f0",
    alarm="#ff9a5c",
    literal="#6fdcae",
)
THEME = Theme(
    light={"colours": LIGHT, "tints": ["#d9ecfa", "#fbe9cf", "#f3deeb", "#d7f0e6", "#e6e2f8", "#efefcf"]},
    dark={"colours": DARK, "tints": ["#17354c", "#47361a", "#452739", "#173d31", "#2f2a52", "#3b3b18"]},
    ink_on_fills="#000000",
    sizes=SIZES,
)

# A board's pieces, on a cell that is one unit wide. Any other piece is a disc.
DISC = "M-.32 0a.32.32 0 1 0 .64 0a.32.32 0 1 0-.64 0Z"
PIECES = {"cross": "M-.28-.28L.28.28M.28-.28L-.28.28", "queen": "M-.3.3L-.38-.2L-.16.02L0-.34L.16.02L.38-.2L.3.3Z"}
PIECES["mouse"] = "M-.24-.03a.14.14 0 1 1 .19-.17h.1a.14.14 0 1 1 .19.17L0 .32Z"
PIECES["cat"] = "M-.28-.32L-.1-.17H.1L.28-.32V.08Q.26.3 0 .3T-.28.08Z"
PIECE_FILLS = {"mouse": "#56b4e9", "cat": "#cc79a7", "black": "#111111", "white": "#ffffff"}  # others are in ink


def text_width(text: str, size: float) -> float:
    """A generous guess, since the reader's font is not known."""
    return size * sum(map(_ems, text))


def _ems(letter: str) -> float:
    columns = wcwidth(letter)
    if columns == 2 or letter in "MWmw@%":
        return 1
    return 0 if columns == 0 else 0.72 if letter.isupper() else 0.6


def label(name: str) -> str:
    return " ".join(name.split())


@lru_cache(maxsize=4096)
def node_width(name: str) -> int:
    width = text_width(label(name), SIZES["name"])
    return HEIGHT if width <= 44 else 8 * round((width + 32) / 8)


def tag_width(tag: str) -> float:
    return round(text_width(tag, SIZES["tag"]) + 8)


def outline(shape: Shape, width: float) -> str:
    """An SVG path round the origin."""
    radius = HEIGHT / 2
    side = width / 2 - radius
    if shape == "diamond":
        reach = radius + 6
        return f"M{-side - reach} 0L{-side} {-reach}H{side}L{side + reach} 0L{side} {reach}H{-side}Z"
    corner, y = (radius, radius) if shape == "round" else (7, radius - 3)
    x, arc = side + y, f"A{corner} {corner} 0 0 1 "
    return (
        f"M{corner - x} {-y}H{x - corner}{arc}{x} {corner - y}V{y - corner}{arc}{x - corner} {y}"
        f"H{corner - x}{arc}{-x} {y - corner}V{corner - y}{arc}{corner - x} {-y}Z"
    )
