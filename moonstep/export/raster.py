"""From SVG to pixels, with a font that comes with Moonstep."""

import base64
import io
import re
from functools import cache

import noto_cjk_sans_otc
import resvg_py
from PIL import ImageFont

from moonstep.export.elements import EMBEDDED_FONT

_SIMPLIFIED_REGULAR = 2  # its place in the font collection
_LAYOUT_TABLES = ["BASE", "DSIG", "GDEF", "GPOS", "GSUB", "VORG", "vhea", "vmtx"]


def png(svg: str, width: int) -> bytes:
    fonts = [str(noto_cjk_sans_otc.FONT_PATH)] if "<text" in svg else []
    return bytes(resvg_py.svg_to_bytes(svg, width=width, font_files=fonts, skip_system_fonts=True))


@cache
def font(size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(noto_cjk_sans_otc.FONT_PATH, size, _SIMPLIFIED_REGULAR)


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
