"""The parts of a picture as pixels. Drawing has a cost for each call, so small parts are drawn many at once."""

import io
from collections.abc import Iterable
from functools import lru_cache
from itertools import batched
from math import ceil, floor

from PIL import Image

from moonstep.export.elements import moved, root, written
from moonstep.export.parts import Part
from moonstep.export.raster import png

type Box = tuple[int, int, int, int]  # left, top, right and bottom, in pixels

SMALL = 20_000  # pixels
AT_ONCE, LARGE_KEPT = 100, 300


def drawn(svg: str, width: int) -> Image.Image:
    return Image.open(io.BytesIO(png(svg, width))).convert("RGBA")


class Sprites:
    def __init__(self, parts: Iterable[Part], shift: complex, scale: float, canvas: tuple[int, int]) -> None:
        self._shift, self._scale = shift, scale
        self.boxes = {part: self._box(part, canvas) for part in parts}
        small = sorted((part for part, box in self.boxes.items() if area(box) <= SMALL), key=self._height)
        self._small: dict[Part, Image.Image] = {}
        for batch in batched(small, AT_ONCE, strict=False):
            self._small |= zip(batch, self._in_a_row(batch), strict=True)
        self._large = lru_cache(LARGE_KEPT)(lambda part: self._in_a_row((part,))[0])

    def __getitem__(self, part: Part) -> Image.Image:
        return self._small.get(part) or self._large(part)

    def _box(self, part: Part, canvas: tuple[int, int]) -> Box:
        low, high = (corner * self._scale + self._shift for corner in (part.low, part.high))
        left, top = max(floor(low.real) - 1, 0), max(floor(low.imag) - 1, 0)
        return left, top, min(ceil(high.real) + 1, canvas[0]), min(ceil(high.imag) + 1, canvas[1])

    def _height(self, part: Part) -> int:
        return self.boxes[part][3] - self.boxes[part][1]

    def _in_a_row(self, parts: tuple[Part, ...]) -> list[Image.Image]:
        places, markup, width = [], [], 0
        for part in parts:
            left, top, right, bottom = self.boxes[part]
            markup.append(moved(part.markup, self._shift + complex(width - left, -top), self._scale))
            places.append((width, 0, width := width + right - left, bottom - top))
        row = drawn(written(root(complex(width, max(map(self._height, parts)))), *markup), width)
        return [row.crop(place) for place in places]


def area(box: Box) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])


def hull(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
