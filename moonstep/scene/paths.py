"""A layout as SVG paths, which the player's canvas and the exports both draw."""

from moonstep.scene.arcs import ARROW, Route


def curve(route: Route) -> str:
    return f"M{_points(route[:1])}C{_points(route[1:-1])}"


def arrowhead(route: Route) -> str:
    return _head(route[-2], route[-1])


def turned_arrowhead(route: Route) -> str:
    tip, towards = route[0], next((point for point in route[1:] if point != route[0]), route[0] + 1)
    return _head(tip + ARROW * (towards - tip) / abs(towards - tip), tip)


def middle(route: Route) -> complex:
    curves = (len(route) - 2) // 3
    start, one, other, end = route[curves // 2 * 3 :][:4]
    return (start + 3 * one + 3 * other + end) / 8 if curves % 2 else start


def _head(base: complex, tip: complex) -> str:
    barb = 0.42j * (tip - base)
    return f"M{_points((tip, base + barb, base - barb))}Z"


def _points(points: tuple[complex, ...]) -> str:
    return " ".join(f"{point.real:.0f} {point.imag:.0f}" for point in points)
