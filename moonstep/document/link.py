"""A share link holds the whole puzzle, so the server stores nothing. docs/formats.md describes it."""

import base64
import io
import json
import zlib
from urllib.parse import urlencode

from moonstep.document import say
from moonstep.document.saved import Document, from_fields
from solvers.core import InputError

LONGEST = 16_000  # characters: servers refuse a request at about four times this, and a link is sent twice
LARGEST_UNPACKED = 1_000_000


def pack(document: Document) -> str:
    if len(document.input) > LARGEST_UNPACKED:
        raise InputError(say("too_big_for_link"))
    data = json.dumps(document.changed(expected={}, order=0).fields(), separators=(",", ":")).encode()
    token = base64.urlsafe_b64encode(zlib.compress(data[: LARGEST_UNPACKED + 1], 9)).decode().rstrip("=")
    if len(token) > LONGEST or len(data) > LARGEST_UNPACKED:
        raise InputError(say("too_big_for_link"))
    return token


def unpack(token: str) -> Document:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(token[: LONGEST + 4] + "==="), LARGEST_UNPACKED + 1)
        oversized = len(token) > LONGEST or len(data) > LARGEST_UNPACKED
        fields = json.loads(data) if unpacker.eof and not oversized else None
    except ValueError, zlib.error, RecursionError:
        oversized, fields = len(token) > LONGEST, None
    if fields is None:
        raise InputError(say("oversized_link" if oversized else "damaged_link"))
    return from_fields(fields)


def address(origin: str, document: Document, step: int = 0) -> str:
    return f"{origin}/{document.puzzle}?{urlencode({'p': pack(document)} | ({'step': step} if step else {}))}"


def qr_code(address: str) -> str | None:
    """As SVG, unless the address is too long for one."""
    import segno

    file = io.BytesIO()
    try:
        segno.make_qr(address, error="L", mask=2).save(file, "svg", light="#fff", omitsize=True, xmldecl=False)
    except segno.DataOverflowError:
        return None
    return file.getvalue().decode()
