"""PNG and animated GIF, drawn from the SVG with a font that comes with Moonstep."""

import base64
import io
import re
from collections.abc import Callable, Iterator

import noto_cjk_sans_otc
import resvg_py
from PIL import Image

from moonstep.export import say
from moonstep.export.svg import EMBEDDED_FONT, SvgPainter, moments
from solvers.core import InputError

LONGEST_GIF = 600  # steps
GIF_WIDTH = 960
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


def gif(painter: SvgPainter, progress: Progress) -> bytes:
    captions = [painter.caption(moment) for moment in moments(painter.puzzle, painter.problem)]
    if len(captions) > LONGEST_GIF:
        raise InputError(say("gif_too_long", count=len(captions), limit=LONGEST_GIF))
    lines = max(map(len, captions))

    def frames() -> Iterator[Image.Image]:
        for step, moment in enumerate(moments(painter.puzzle, painter.problem), 1):
            image = Image.open(io.BytesIO(png(painter.captioned(moment, lines), GIF_WIDTH)))
            yield image.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
            progress(step, len(captions))

    pauses = [1200 + 900 * len(caption) for caption in captions[:-1]] + [5000]
    rest, file = frames(), io.BytesIO()
    next(rest).save(file, "GIF", save_all=True, append_images=rest, duration=pauses, loop=0, optimize=False)
    return file.getvalue()
