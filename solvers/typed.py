"""Lines as people type them: comments, quotes and full-width characters, dealt with once for every puzzle."""

import codecs
import io
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from solvers import say
from solvers.core import InputError, Place

_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\u3000\xa0。、−’", "  .,-'", "\ufeff\u200b\x1a"
)
# A # opens no comment where it touches a name, as in `C#` or `#1 -> #2`.
_COMMENT = r"(?<![\w+'])[#＃](?!\d+\b.{0,40}?\s#\d|\S{1,40}\s?->\s?#\S).*"
_QUOTE_OR_COMMENT = re.compile(rf'"((?:[^"\\]|\\.)*+)"|[“＂]([^“”＂]*)[”＂]|({_COMMENT})')
_HELD = re.compile("\0([0-9]+)\0")
_ESCAPES = {"n": "\n", "r": "\r", '"': '"', "\\": "\\"}
_SEPARATOR = re.compile(r"[\s,;]+")
_AROUND_A_LINE = ",;\x1a" + "".join(filter(str.isspace, map(chr, range(0x3001))))
_NEEDS_QUOTES = re.compile(r"\W|[\uff00-\uffef]")
_LIST_MARKER = re.compile(r"(?:(?:[-*•·]|\(?\d+[.)])\s+|[①-⑳]\s*+|\d{1,3}[.)](?=[^\W\d].*(?:>|→)))(?=[\w\0])")
_HEADING = re.compile(
    r"(?:sample |example )?(?:in|out)put|samples?|examples?|graph|nodes|vertices|edges|moves|arcs|players|statements"
    r"|clues|hints?|name|facts?|title|notes?|answer|question|problem|puzzle|homework|exercise|solution"
    r"|(?:day|night|round|week|game|case|table|puzzle|problem|question|exercise|homework) ?"
    r"(?:\d+|one|two|three|four|five)"
    r"|(?:样例)?输[入出]|样例|"
    r"[节顶]点数?|[点边]数|边|图 ?\d+|\d+个[节顶]?点|\d+条边|提示|玩家|发言(?:记录)?|题目"
    r"|答案|标题|作业|线索|白天|夜晚|晚上|备注"
    r"|第[\d一二三四五六七八九十]+[天夜晚轮局题周](?:白天|晚上|发言)?",
    re.IGNORECASE,
)

BARE_NAME = r'[^\s,;:"#]+'
INTEGER = re.compile(r"-?[0-9]{1,18}")
NUMBER = re.compile(r"[-+]?(\d++([.,]\d*)?|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)


class Line(NamedTuple):
    """A line without its comment, in plain ASCII punctuation. Quoted names are held out of `text`."""

    place: Place
    text: str
    quoted: tuple[str, ...] = ()

    def name(self, part: str) -> str:
        """A part of `text`, with what was quoted put back."""
        part = part.strip()
        return _HELD.sub(lambda held: self.quoted[int(held[1])], part) if self.quoted else part

    def unlisted(self) -> Line:
        """Without the bullet or number of a list."""
        is_numbered_in_chinese = re.match(r"\s*\d+、\s*[^\d\s]", self.place.text)  # `text` has a comma there
        marker = re.match(r"\d+,\s*", self.text) if is_numbered_in_chinese else _LIST_MARKER.match(self.text)
        return self._replace(text=self.text[marker.end() :]) if marker else self

    def words(self) -> list[str]:
        return [self.name(word) for word in _SEPARATOR.split(self.text) if word]


def lines(text: str) -> Iterator[Line]:
    """The lines that say something."""
    for number, raw in enumerate(io.StringIO(text, newline=None), 1):
        line = read_line(Place(number, raw))
        if line.text:
            yield line


def has_only(data: bytes, letters: bytes) -> bool:
    """Apart from white space and a byte-order mark, in lines that `lines_from` tells apart as `lines` does."""
    has_bare_returns = b"\r" in data and data.count(b"\r") != data.count(b"\r\n")
    return not has_bare_returns and data.translate(None, letters + b" \t\r\n") in (b"", codecs.BOM_UTF8)


def lines_from(data: bytes, at: int) -> Iterator[Line]:
    """Those of a large text in ASCII from an offset on, without decoding the others."""
    rest = io.BytesIO(data)
    rest.seek(at)
    for number, raw in enumerate(rest, data.count(b"\n", 0, at) + 1):
        line = read_line(Place(number, raw.decode(errors="replace").replace("\r\n", "\n")))
        if line.text:
            yield line


def line_at(data: bytes, at: int) -> Line:
    return next(lines_from(data, data.rfind(b"\n", 0, at) + 1))


@lru_cache(maxsize=1)  # each name on a long line asks for it in turn
def read_line(place: Place) -> Line:
    quoted: list[str] = []

    def hold(found: re.Match[str]) -> str:
        if found[3] is not None:
            return ""
        escaped = found[1]
        quoted.append(found[2] if escaped is None else re.sub(r'\\([nr"\\])', lambda m: _ESCAPES[m[1]], escaped))
        return f"\0{len(quoted) - 1}\0"

    text = _QUOTE_OR_COMMENT.sub(hold, place.text)
    return Line(place, plain(text).strip(_AROUND_A_LINE), tuple(quoted))


def plain(text: str) -> str:
    return text if text.isascii() else text.translate(_PLAIN)


def is_a_heading(text: str) -> bool:
    """Words that head a part of a text, and are nobody's name."""
    return bool(_HEADING.fullmatch(text.strip(" :：*=-_[]【】")))


def require_closed_quotes(line: Line) -> None:
    if re.search('["“”]', line.text):
        raise InputError(say("open_quote"), line.place)


def split_comment(row: str) -> tuple[str, str]:
    """A row of text up to its comment, and the comment with the space before it."""
    start = next((found.start() for found in _QUOTE_OR_COMMENT.finditer(row) if found[3]), len(row))
    said = row[:start].rstrip()
    return said, row[len(said) :].rstrip()


def is_quoted(name: str, place: Place | None) -> bool:
    return place is None or name in read_line(place).quoted


def quote(keywords: re.Pattern[str], name: str, alone: bool = False) -> str:
    """A name as it must be typed among a puzzle's keywords. Alone on a line, it may look like a count or a heading."""
    if _NEEDS_QUOTES.search(name) or keywords.search(name) or (alone and (name.isdigit() or is_a_heading(name))):
        return in_quotes(name)
    return name


def in_quotes(name: str) -> str:
    return '"' + name.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("\r", "\\r") + '"'


def integer(word: str, place: Place) -> int:
    if not INTEGER.fullmatch(word):
        raise InputError(say("not_integer", word=word[:30]), place)
    return int(word)
