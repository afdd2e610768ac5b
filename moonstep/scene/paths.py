"""A layout as SVG paths, which the player's canvas and the exports both draw."""

from moonstep.scene.arcs import Route


def curve(route: Route) -> str:
    return f"M{_points(route[:1])}C{_points(route[1:-1])}"


def arrowhead(route: Route) -> str:
    *_, base, tip = route
    barb = 0.42j * (tip - base)
    return f"M{_points((tip, base + barb, base - barb))}Z"


def _points(points: tuple[complex, ...]) -> str:
    return " ".join(f"{point.real:.0f} {point.imag:.0f}" for point in points)
