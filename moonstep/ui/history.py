"""The versions of one user's puzzle: for undo and redo, and for a reload of the tab."""

import json
from collections import deque
from typing import Any, NamedTuple

from moonstep.document.saved import Document, from_fields

UNDO_STEPS, UNDO_CHARACTERS = 100, 20_000_000
LONGEST_KEPT = 2_000_000  # characters: a tab's storage holds about five million in all


class Version(NamedTuple):
    document: Document  # the last that could be read
    text: str  # its input, or what the user has typed or opened since
    origin: tuple[str, str] | None = None  # the part of the address that it came from, until it is changed
    unread: Document | None = None  # what the text was opened from, if that could not be read

    def packed(self, editing: bool) -> str | None:
        """What the browser keeps for a reload."""
        if len(self.text) + len(self.document.input) > 2 * LONGEST_KEPT:
            return None
        text = None if self.text == self.document.input else self.text
        work = {"document": self.document.fields(), "text": text, "origin": self.origin, "editing": editing}
        return json.dumps(work, ensure_ascii=False)


def unpacked(work: str) -> tuple[Version, bool]:
    kept = json.loads(work)
    document, origin = from_fields(kept["document"]), kept["origin"] and tuple(kept["origin"])
    return Version(document, kept["text"] or document.input, origin), bool(kept["editing"])


class History:
    def __init__(self, first: Version) -> None:
        self.now = first
        self.past: deque[Version] = deque(maxlen=UNDO_STEPS)
        self.future: deque[Version] = deque()

    def amend(self, **fields: Any) -> None:
        self.now = self.now._replace(**fields)

    def remember(self) -> None:
        """Make the present version the one that Undo returns to."""
        self.past.append(self.now)
        self.future.clear()
        while len(self.past) > 1 and sum(len(version.text) for version in self.past) > UNDO_CHARACTERS:
            self.past.popleft()

    def travel(self, back: bool) -> Version | None:
        """The version to show next, if there is one in that direction."""
        source, destination = (self.past, self.future) if back else (self.future, self.past)
        if not source:
            return None
        destination.append(self.now)
        return source.pop()
