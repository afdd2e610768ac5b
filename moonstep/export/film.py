"""A run as one picture a step, for a GIF or for slides. Only what a step has changed is painted again."""

import io
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice, product
from typing import NamedTuple

from PIL import GifImagePlugin, Image, ImageColor, ImageDraw

from moonstep.export import say, slides
from moonstep.export.elements import written
from moonstep.export.parts import Part, moments
from moonstep.export.raster import font
from moonstep.export.sprites import Box, Sprites, area, drawn, hull
from moonstep.export.svg import CAPTION_SIZE, MARGIN, NOTE_SIZE, SvgPainter, Text
from moonstep.scene.theme import LIGHT, STYLES, THEME
from moonstep.worker import Progress
from solvers.core import InputError, brief

LONGEST_GIF, GIF_WIDTH = 600, 960  # steps, and pixels
MOST_SLIDES, SLIDE_WIDTH = 1000, 1920
SLIDE = 960 + 540j  # in the painter's units


class Frame(NamedTuple):
    picture: Image.Image  # one and the same, changed in place
    changed: Box
    lines: int  # of its caption


class Film:
    def __init__(self, painter: SvgPainter, width: int, limit: int, slide_title: str | None = None) -> None:
        puzzle, problem = painter.puzzle, painter.problem
        if (count := sum(1 for _ in puzzle.narrate(problem))) > limit:
            raise InputError(say("too_many_steps", count=count, limit=limit))
        self.painter, self.title, slide = painter, slide_title, None if slide_title is None else SLIDE
        across, measure = slide.real if slide else painter.width, cache(font(CAPTION_SIZE).getlength)
        self.captions, self.parts, states, has_crosses = [], [], set[str](), False
        for moment in moments(puzzle, problem):
            self.captions.append(painter.caption(moment, across, measure))
            self.parts.append(list(painter.parts.of(moment)))
            states.update(look.state for look in moment.looks.values())
            has_crosses |= bool(moment.crossed)
        self.sheet, self.scale = painter.sheet(max(map(len, self.captions)), slide), width / across
        self.paper = drawn(written(painter.blank(self.sheet, states, has_crosses)), width).convert("RGB")
        distinct = dict.fromkeys(chain.from_iterable(self.parts))
        self.sprites = Sprites(distinct, self.sheet.shift * self.scale, self.sheet.zoom * self.scale, self.paper.size)

    def frames(self, progress: Progress) -> Iterator[Frame]:
        painter, picture = self.painter, _indexed(self.paper)
        shown: set[Part] = set()
        said: list[tuple[Text, Box]] = []
        steps = zip(moments(painter.puzzle, painter.problem), self.parts, self.captions, strict=True)
        for step, (moment, parts, caption) in enumerate(steps):
            texts = painter.texts(self.sheet, moment, caption)
            if self.title is not None and len(texts) == len(caption):  # else a supposition has the heading's place
                heading = f"{step} / {len(self.parts) - 1}    {brief(self.title)}"
                texts.append(Text(heading, MARGIN * 1.2, NOTE_SIZE, LIGHT["quiet"]))
            saying = [(text, self._box(text)) for text in texts]
            boxes = [self.sprites.boxes[part] for part in shown.symmetric_difference(parts)]
            boxes = [hull(boxes)] if boxes and sum(map(area, boxes)) > area(hull(boxes)) else boxes
            boxes += {box for _, box in (*said, *saying)}
            for box in boxes:
                picture.paste(_indexed(self._painted(box, parts, saying)), box)
            shown, said = set(parts), saying
            yield Frame(picture, hull(boxes) if step else (0, 0, *picture.size), len(caption))
            progress(step + 1, len(self.parts))

    def _box(self, text: Text) -> Box:
        top, bottom = (round((text.y + text.size * share) * self.scale) for share in (-1.05, 0.35))
        return 0, max(top, 0), self.paper.width, min(bottom, self.paper.height)

    def _painted(self, box: Box, parts: list[Part], saying: list[tuple[Text, Box]]) -> Image.Image:
        (left, top, right, bottom), region, boxes = box, self.paper.crop(box), self.sprites.boxes
        for part in parts:
            x, y, far_x, far_y = boxes[part]
            if x < right and left < far_x and y < bottom and top < far_y:
                region.paste(sprite := self.sprites[part], (x - left, y - top), sprite)
        for (words, baseline, size, colour), (_, above, _, below) in saying:
            if above < bottom and top < below:
                place = MARGIN * self.scale - left, baseline * self.scale - top
                ImageDraw.Draw(region).text(place, words, colour, font(size * self.scale), "ls")
        return region


@cache
def _palette() -> Image.Image:
    """Every colour of the theme, and the shades in which it meets another."""
    fills, tints = sorted({style.fill for style in STYLES.values() if style.fill}), THEME["light"]["tints"]
    lines = [LIGHT["ink"], LIGHT["edge"], LIGHT["accent"], LIGHT["alarm"]]
    meetings = [(*pair, 8) for pair in product([*lines, *fills], [LIGHT["paper"]])]
    meetings += [(*pair, 6) for pair in product(fills, [THEME["ink_on_fills"]])]
    meetings += [(*pair, 4) for pair in product([*tints, LIGHT["panel"]], lines[:3])]
    colours = dict.fromkeys(ImageColor.getrgb(colour) for colour in (LIGHT["paper"], LIGHT["rule"], LIGHT["quiet"]))
    for one, other, shades in meetings:
        ends = list(zip(ImageColor.getrgb(one), ImageColor.getrgb(other), strict=True))
        colours |= {tuple(a + (b - a) * shade // shades for a, b in ends): None for shade in range(shades + 1)}  # type: ignore[misc]
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in islice(colours, 256) for channel in colour])
    return palette


def _indexed(picture: Image.Image) -> Image.Image:
    return picture.quantize(palette=_palette(), dither=Image.Dither.NONE)


def gif(painter: SvgPainter, progress: Progress) -> bytes:
    """Frame by frame: Pillow's `save` would hold them all, and look for what has changed."""
    film, file = Film(painter, GIF_WIDTH, LONGEST_GIF), io.BytesIO()
    for step, (picture, changed, lines) in enumerate(film.frames(progress), 1):
        if step == 1:
            file.writelines(GifImagePlugin.getheader(picture.copy(), info={"loop": 0, "optimize": False})[0])
        pause = 5000 if step == len(film.parts) else 1200 + 900 * lines
        file.writelines(GifImagePlugin.getdata(picture.crop(changed), changed[:2], duration=pause, disposal=1))
    return file.getvalue() + b";"


def pdf(painter: SvgPainter, title: str, progress: Progress) -> bytes:
    frames = Film(painter, SLIDE_WIDTH, MOST_SLIDES, title).frames(progress)
    return slides.pdf((frame.picture for frame in frames), title)
