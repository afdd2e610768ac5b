"""A saved puzzle: the user's own text, and what goes with it. docs/formats.md describes the file."""

import json
import re
import tomllib
import unicodedata
from functools import lru_cache
from typing import Annotated, Any, Literal

import tomli_w
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from moonstep.document import say
from moonstep.formats import foreign
from moonstep.formats.forms import FORMS, form_of
from moonstep.formats.reading import Reading, as_text, read
from moonstep.formats.saved import is_saved
from moonstep.formats.source import Source
from solvers.core import InputError, Problem, brief
from solvers.limits import LIMITS, within
from solvers.puzzle import Puzzle
from solvers.registry import puzzle_named
from solvers.typed import lines

FORMAT = 1

FARTHEST = 1e6  # from the origin, for a node
type Coordinate = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]
type Translated = str | dict[str, str]


class Document(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1] = 1
    puzzle: str
    order: int = 0
    form: Annotated[str, Field(pattern=f"^({'|'.join(FORMS)})$")] | None = None
    case: Annotated[int, Field(ge=1)] = 1
    input: str = ""
    title: Translated = ""
    lesson: Translated = ""
    pins: dict[str, str] = {}
    positions: dict[str, tuple[Coordinate, Coordinate]] = {}
    expected: dict[str, list[str]] = {}

    def changed(self, **fields: object) -> Document:
        return self.model_copy(update=fields)

    def reading(self) -> Reading:
        return _reading(self.puzzle, self.input, self.form)

    def problem(self) -> Problem:
        return self.reading().problem(self.case - 1, self.pins)

    def placed(self) -> dict[str, complex]:
        return {unicodedata.normalize("NFC", node): complex(*place) for node, place in self.positions.items()}

    def with_only_the_puzzle(self) -> Document:
        """What may be shared. A table or a graph file can hold more than was read, such as pupils' grades."""
        reading = self.reading()
        return self.as_typed(reading.problem(self.case - 1, self.pins)) if FORMS[reading.form].holds_more else self

    def as_typed(self, problem: Problem) -> Document:
        """Typed text can hold any one problem. Its order is kept, since that is the order of the steps."""
        notation = puzzle_named(self.puzzle).notation
        text = notation.write(problem)
        again = notation.read(lines(text))
        if (tuple(again.nodes), tuple(again.edges)) != (problem.nodes, problem.edges):
            ends = dict.fromkeys(end for edge in problem.edges for end in edge[:2])
            parts = [Problem(problem.nodes)] * (tuple(ends) != problem.nodes)
            parts += [Problem(tuple(dict.fromkeys(edge[:2])), (edge,)) for edge in problem.edges]
            text = "".join(map(notation.write, [*parts, Problem(marks=problem.marks, settings=problem.settings)]))
        return self.changed(input=text, form="edges", case=1, pins={})

    def fields(self) -> dict[str, Any]:
        return {"format": FORMAT} | self.model_dump(exclude_defaults=True)

    def toml(self) -> str:
        """The saved file, if it is one that can be opened."""
        if len(self.input) <= LIMITS["bytes"]:
            # A multi-line string would lose its carriage returns.
            text = tomli_w.dumps(self.fields(), multiline_strings="\\r" not in self.model_dump_json())
            if len(text) <= LIMITS["bytes"]:
                return text
        raise InputError(say("too_big_to_save", megabytes=LIMITS["bytes"] // 2**20))


@lru_cache(maxsize=2)  # an edit reads the old text and the new, and then the new again
def _reading(puzzle: str, text: str, form: str | None) -> Reading:
    return read(puzzle_named(puzzle), text, form=form)


def in_language(text: Translated, lang: str) -> str:
    return text if isinstance(text, str) else text.get(lang) or next(iter(text.values()), "")


def from_fields(fields: object) -> Document:
    if isinstance(fields, dict) and isinstance(fields.get("format"), int) and fields["format"] > FORMAT:
        raise InputError(say("newer_format", found=fields["format"], known=FORMAT))
    try:
        document = Document.model_validate(fields)
    except ValidationError as error:
        raise InputError(say("bad_field", field=brief(".".join(map(str, error.errors()[0]["loc"][:2]))))) from None
    if re.search("[\ud800-\udfff]", json.dumps(fields, ensure_ascii=False)):  # JSON can hold half a character
        raise InputError(say("damaged_link"))
    puzzle_named(document.puzzle)
    return _migrated(document)


def _migrated(stored: Document) -> Document:
    """Format 1 may hold, without quotes, names that the readers ask about, such as `none` and `He`."""
    requote = puzzle_named(stored.puzzle).notation.requote
    quoted = stored.changed(input="\n".join(map(requote, stored.input.split("\n"))))
    return quoted if quoted != stored and not _reads(stored) and _reads(quoted) else stored


def _reads(document: Document) -> bool:
    try:
        document.reading()
    except InputError:
        return False
    return True


def from_toml(text: str) -> Document:
    within("bytes", len(text))
    try:
        return from_fields(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise InputError(say("bad_toml", line=str(error.lineno))) from None
    except InputError:
        raise
    except RecursionError, ValueError:
        raise InputError(say("too_deep")) from None


def open_file(puzzle: Puzzle, source: bytes | str, name: str = "", form: str | None = None) -> Document:
    """A saved puzzle, of whichever puzzle it is, or any other input as a document that has yet to be read."""
    text, name = as_text(source, name)
    if form is None and is_saved(text[:100_000]):
        return from_toml(text)
    if form is None and name:
        try:
            foreign.refuse(named := Source(puzzle, text, name))
            form = form_of(named)
        except InputError:  # reading it says why, and by then the user has the text
            form = None
    return Document(puzzle=puzzle.name, form=form).changed(input=text)
