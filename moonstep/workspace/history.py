"""The versions of one user's puzzles: for Undo and Redo, for Back and Forward, and for a reload."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, SkipValidation

from moonstep.document.saved import Document
from moonstep.scene.layout import Layout
from moonstep.workspace.borrowed import Borrowed
from moonstep.workspace.work import LONGEST_KEPT, token

UNDO_STEPS, DRAFTS = 100, 20
HELD_CHARACTERS, KEPT_CHARACTERS = 20_000_000, 3_000_000  # in the server, and in the browser


class Version(BaseModel):
    model_config = ConfigDict(frozen=True)

    document: Document  # its input is what is in the text box
    readable: Document | None = None  # while that has an error: the last that had none
    origin: dict[str, str] | None = None  # the address that it came from, until it is changed
    draft: int = 0  # from then on, which of the user's own puzzles it is
    is_random: bool = False  # and unchanged: it is not worth a place on the list
    chosen_form: str | None = None  # the user's answer, where two readings fit
    borrowed: Borrowed | None = None
    is_its_example: bool = False  # so that the borrowed words still hold
    serial: str = Field(default_factory=token)  # these three are as in the cue
    sheet: str = Field(default_factory=token)
    step: int = 0
    layout: Annotated[Layout | None, SkipValidation, Field(exclude=True)] = None  # so that Undo restores the routes

    def changed(self, **fields: object) -> Self:
        return self.model_copy(update=fields)

    @property
    def drawn(self) -> Document:
        return self.readable or self.document

    @property
    def address(self) -> dict[str, str]:
        return self.origin or {"draft": str(self.draft)}

    @property
    def characters(self) -> int:
        """About as many as it takes to write down."""
        documents = filter(None, (self.document, self.readable))
        return sum(len(document.input) + 20 * len(document.positions) for document in documents)

    @property
    def can_be_kept(self) -> bool:
        return len(self.document.input) <= LONGEST_KEPT


class History(BaseModel):
    now: Version
    past: list[Version] = []
    future: list[Version] = []
    drafts: dict[int, Version] = {}  # each as the user left it, however long ago; the newest last
    last_draft: int = 0

    def commit(self, version: Version) -> None:
        """Make a new version the present one, as one step for Undo."""
        if not (version.origin or version.draft):
            self.last_draft += 1
            version = version.changed(draft=self.last_draft)
        self.return_to(version)
        self.future = []

    def return_to(self, version: Version) -> None:
        """This changes nothing, so what was undone can still be redone."""
        self.past = _newest([*self.past, self.now], UNDO_STEPS, HELD_CHARACTERS)
        self._list(self.now)
        self._list(version)
        self.now = version

    def _list(self, version: Version) -> None:
        """Undo alone never rewinds a draft here, since it may only be passing through on its way to another."""
        if version.draft and not version.is_random:
            others = (other for draft, other in self.drafts.items() if draft != version.draft)
            self.drafts = {one.draft: one for one in (*_newest(others, DRAFTS - 1, HELD_CHARACTERS), version)}

    def undo(self) -> None:
        self.future.append(self.now)
        self.now = self.past.pop()

    def redo(self) -> None:
        self.past.append(self.now)
        self.now = self.future.pop()

    def find(self, address: dict[str, str]) -> Version | None:
        versions = (self.now, *self.drafts.values(), *self.future, *reversed(self.past))
        return next((version for version in versions if version.address == address), None)

    def to_keep(self) -> History | None:
        """As much as the browser has room for. If the present version is too large, the one before stands in."""
        past = [version for version in (*self.past, self.now) if version.can_be_kept]
        if not past:
            return None
        now = past.pop()
        if now.readable and len(now.readable.input) > LONGEST_KEPT:
            now = now.changed(readable=Document(puzzle=now.readable.puzzle), serial=token())
        room = KEPT_CHARACTERS - now.characters
        drafts = _fitting((one for one in self.drafts.values() if one is not now), room)
        past = _fitting(past, room := room - sum(one.characters for one in drafts))
        future = _fitting(self.future, room - sum(one.characters for one in past))
        by_number = {one.draft: one for one in drafts}
        return History.model_construct(now=now, past=past, future=future, drafts=by_number, last_draft=self.last_draft)


def _fitting(versions: Iterable[Version], characters: int) -> list[Version]:
    """The last few that have no more characters than these in all."""

    def from_the_end() -> Iterator[Version]:
        room = characters
        for version in reversed(list(versions)):
            if version.characters <= room:
                room -= version.characters
                yield version

    return list(from_the_end())[::-1]


def _newest(versions: Iterable[Version], count: int, characters: int) -> list[Version]:
    """The very last stays, whatever its size."""
    last = list(versions)[-count:]
    return _fitting(last[:-1], characters) + last[-1:]
