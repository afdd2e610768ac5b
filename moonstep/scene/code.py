"""The listings, coloured for the player."""

from functools import cache

from pygments import lex
from pygments.lexers import CppLexer, PythonLexer, TextLexer
from pygments.token import Comment, Keyword, Number, String

from moonstep.scene import say, schema
from solvers.listings import listings
from solvers.puzzle import Puzzle

_LEXERS = {"idea": TextLexer, "cpp": CppLexer, "python": PythonLexer}
_KINDS = {Comment.Preproc: "keyword", Comment.PreprocFile: "literal", Comment: "comment", Keyword: "keyword"}
_KINDS |= {Number: "literal", String: "literal"}


def coloured(puzzle: Puzzle, lang: str) -> list[schema.Listing]:
    return [
        {
            "name": name,
            "title": say(f"listing_{name}").render(lang),
            "lines": [_pieces(line, name) for line in listing.lines],
            "line_of": listing.line_of,
        }
        for name, listing in listings(puzzle, lang).items()
    ]


@cache
def _pieces(line: str, language: str) -> list[tuple[str, str]]:
    """Each is some text and its kind, which is empty for plain text."""
    pieces: list[tuple[str, str]] = []
    for token, text in lex(line, _LEXERS[language]()):
        kind = next((name for family, name in _KINDS.items() if token[: len(family)] == family), "")
        before = pieces.pop()[0] if pieces and pieces[-1][1] == kind else ""
        pieces.append((before + text.rstrip("\n"), kind))
    return pieces
