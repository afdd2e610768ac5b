"""PNG, animated GIF and PDF slides, drawn from the SVG with a font that comes with Moonstep."""

import base64
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import replace

import noto_cjk_sans_otc
import resvg_py
from PIL import Image

from moonstep.export import say, slides
from moonstep.export.svg import EMBEDDED_FONT, SvgPainter, moments
from solvers.core import InputError

LONGEST_GIF = 600  # steps
GIF_WIDTH = 960
MOST_SLIDES = 1000
SLIDE, SLIDE_WIDTH = 960 + 540j, 1920  # in the painter's units, and in pixels
_SIMPLIFIED_REGULAR = 2  # its place in the font collection
_LAYOUT_TABLES = ["BASE", "DSIG", "GDEF", "GPOS", "GSUB", "VORG", "vhea", "vmtx"]

type Progress = Callable[[int, int], object]  # how many are done, and of how many


def png(svg: str, width: int) -> bytes:
    fonts = [str(noto_cjk_sans_otc.FONT_PATH)]
    return bytes(resvg_py.svg_to_bytes(svg, width=width, font_files=fonts, skip_system_fonts=True))


def with_font(svg: str) -> str:
    """The SVG with the Chinese glyphs that it uses inside it, for a machine that has none."""
    if not (letters := re.findall("[\u2e80-\U0003ffff]", svg)):
        return svg
    from fontTools import subset, ttLib

    font, file = ttLib.TTFont(noto_cjk_sans_otc.FONT_PATH, fontNumber=_SIMPLIFIED_REGULAR, lazy=True), io.BytesIO()
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, drop_tables=_LAYOUT_TABLES))
    cutter.populate(text="".join(letters))
    cutter.subset(font)
    font.save(file)
    source = f"url(data:font/otf;base64,{base64.b64encode(file.getvalue()).decode()})"
    return svg.replace(">", f"><style>@font-face{{font-family:'{EMBEDDED_FONT}';src:{source}}}</style>", 1)


def _frames(painter: SvgPainter, width: int, limit: int, progress: Progress) -> Iterator[Image.Image]:
    captions = [painter.caption(moment) for moment in moments(painter.puzzle, painter.problem)]
    if len(captions) > limit:
        raise InputError(say("too_many_steps", count=len(captions), limit=limit))
    lines = max(map(len, captions))
    for step, moment in enumerate(moments(painter.puzzle, painter.problem), 1):
        yield Image.open(io.BytesIO(png(painter.captioned(moment, lines), width))).convert("RGB")
        progress(step, len(captions))


def gif(painter: SvgPainter, progress: Progress) -> bytes:
    pauses = [1200 + 900 * len(painter.caption(moment)) for moment in moments(painter.puzzle, painter.problem)]
    frames, file = _frames(painter, GIF_WIDTH, LONGEST_GIF, progress), io.BytesIO()
    rest = (frame.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE) for frame in frames)
    next(rest).save(
        file, "GIF", save_all=True, append_images=rest, duration=[*pauses[:-1], 5000], loop=0, optimize=False
    )
    return file.getvalue()


def pdf(painter: SvgPainter, title: str, progress: Progress) -> bytes:
    frames = _frames(replace(painter, slide=SLIDE), SLIDE_WIDTH, MOST_SLIDES, progress)
    return slides.pdf(
        (frame.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE) for frame in frames), title
    )
