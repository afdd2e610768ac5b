"""A PDF with a picture on each page. Pillow's own writer would blur them as JPEG, and hold them all in memory."""

import io
import zlib
from collections.abc import Iterable

from PIL.Image import Image
from PIL.PdfParser import PdfBinary, PdfDict, PdfName, PdfParser

POINTS_A_PIXEL = 0.5


def pdf(pictures: Iterable[Image], title: str) -> bytes:
    """The pictures have palettes."""
    file = io.BytesIO()
    with PdfParser(f=file, mode="w+b") as document:
        document.info["Title"] = title
        document.start_writing()
        document.write_header()
        pages = []
        for picture in pictures:
            palette = bytes(picture.getpalette() or ())
            image = document.write_obj(
                None,
                stream=zlib.compress(picture.tobytes(), 4),
                Subtype=PdfName("Image"),
                Width=picture.width,
                Height=picture.height,
                Filter=PdfName("FlateDecode"),
                BitsPerComponent=8,
                ColorSpace=[PdfName("Indexed"), PdfName("DeviceRGB"), len(palette) // 3 - 1, PdfBinary(palette)],
            )
            width, height = (side * POINTS_A_PIXEL for side in picture.size)
            drawing = document.write_obj(None, stream=b"%f 0 0 %f 0 0 cm /picture Do" % (width, height))
            resources = PdfDict(XObject=PdfDict(picture=image))
            pages.append({"Resources": resources, "MediaBox": [0, 0, width, height], "Contents": drawing})
            document.pages.append(document.next_object_id(0))
        document.write_catalog()
        for number, page in enumerate(pages):
            document.write_page(number, **page)
        document.write_xref_and_trailer()
        return file.getvalue()
