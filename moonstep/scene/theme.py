"""Colours and shapes, for the screen and for exports alike. The palette is Okabe and Ito's."""

from typing import NamedTuple
from unicodedata import east_asian_width

from solvers.puzzle import Puzzle
from solvers.story import OPEN

HEIGHT = 64  # of a node
NAME_SIZE, BADGE_SIZE, TAG_SIZE = 21, 14, 12
INK_ON_TONES = "#000000"


class Style(NamedTuple):
    fill: str | None  # None takes the theme's own
    shape: str


TONES = {
    "good": Style("#1fb389", "round"),
    "bad": Style("#e8772a", "square"),
    "even": Style("#f0e442", "diamond"),
    "clear": Style("#56b4e9", "round"),
    "void": Style("#cc79a7", "square"),
    OPEN: Style(None, "round"),
}

LIGHT = {"paper": "#ffffff", "panel": "#f3f5f8", "ink": "#1b1f27", "quiet": "#555d6b", "rule": "#d0d5dd"}
LIGHT |= {"edge": "#7d8594", "accent": "#0067a3", "alarm": "#b83a00"}
DARK = {"paper": "#0e1117", "panel": "#1b202a", "ink": "#f2f4f7", "quiet": "#aab2c0", "rule": "#3a4250"}
DARK |= {"edge": "#838c9c", "accent": "#6cc0f0", "alarm": "#ff9a5c"}
GROUPS = {
    "light": ("#d9ecfa", "#fbe9cf", "#f3deeb", "#d7f0e6", "#e6e2f8", "#efefcf"),
    "dark": ("#17354c", "#47361a", "#452739", "#173d31", "#2f2a52", "#3b3b18"),
}


def tones(puzzle: Puzzle) -> dict[str, str]:
    return {**puzzle.states, **puzzle.roles, OPEN: OPEN}


def text_width(text: str, size: float) -> float:
    """A generous guess, since the reader's font is not known."""
    return size * sum(
        1 if east_asian_width(letter) in "WF" or letter in "MWmw@%" else 0.72 if letter.isupper() else 0.6
        for letter in text
    )


def label(name: str) -> str:
    return " ".join(name.split())


def node_width(name: str) -> int:
    width = text_width(label(name), NAME_SIZE)
    return HEIGHT if width <= 44 else 8 * round((width + 32) / 8)


def outline(shape: str, width: float) -> str:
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
