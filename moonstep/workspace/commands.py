"""What a user can ask of their work: the browser's events, and what the page's own widgets add."""

from moonstep.document.saved import Document
from moonstep.scene.events import Event, NextExample, Prove, Unknown, Visit, Walk, Write, command


@command
class Open:
    """Another puzzle, of the user's own."""

    document: Document


@command
class OpenFile:
    data: bytes
    name: str


@command
class OpenRandom:
    shape: str
    size: int
    seed: int


@command
class Choose:
    """What an address names, picked from one of the page's lists."""

    query: dict[str, str]


@command
class ChooseCase:
    case: int  # from 1


@command
class ChoosePuzzle:
    """On a puzzle's page, the same text under other rules."""

    name: str


@command
class ReadAs:
    form: str


@command
class Convert:
    """Yes to the conversion that has been offered."""


@command
class Retry:
    """Go on with what was stopped."""


@command
class Dismiss:
    """Close the notice."""


@command
class Adopt:
    """Take an example's title and lesson for the puzzle that was made from it."""


@command
class SetEditing:
    editing: bool


type Command = (
    Event
    | Unknown
    | Retry
    | Open
    | OpenFile
    | OpenRandom
    | Choose
    | ChooseCase
    | ChoosePuzzle
    | ReadAs
    | Convert
    | Dismiss
    | Adopt
    | SetEditing
)


def supersedes(later: Command, earlier: Command) -> bool:
    """Whether the user has moved on, so that a long job for the earlier command is not worth its wait."""
    if isinstance(later, Write):
        return later.field == "text" or (isinstance(earlier, Write) and later.field == earlier.field)
    if isinstance(later, Walk | Prove | ChooseCase):
        return type(later) is type(earlier)
    return isinstance(later, Open | OpenFile | OpenRandom | Choose | Visit | NextExample)
