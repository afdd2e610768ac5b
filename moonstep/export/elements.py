"""SVG's elements."""

from xml.etree.ElementTree import Element, SubElement, tostring

EMBEDDED_FONT = "Moonstep Chinese"
FONTS = f"'{EMBEDDED_FONT}', 'Noto Sans CJK SC', system-ui, sans-serif"


def root(size: complex, corner: str = "0 0") -> Element:
    width, height = round(size.real), round(size.imag)
    style = {"font-family": FONTS, "text-anchor": "middle", "stroke-linejoin": "round"}
    extent = {"width": str(width), "height": str(height), "viewBox": f"{corner} {width} {height}"}
    return Element("svg", style | extent, xmlns="http://www.w3.org/2000/svg")


def add(parent: Element, tag: str, text: str | None = None, **attributes: object) -> Element:
    element = SubElement(parent, tag, {key.replace("_", "-"): str(value) for key, value in attributes.items()})
    element.text = text
    return element


def written(element: Element, *more: str) -> str:
    """With more children, which are written already."""
    opening, _, name = tostring(element, "unicode", short_empty_elements=not more).rpartition("</")
    return f"{opening}{''.join(more)}</{name}" if opening else name


def moved(markup: str, shift: complex, scale: float) -> str:
    return f'<g transform="translate({shift.real:.2f} {shift.imag:.2f}) scale({scale:.5f})">{markup}</g>'
