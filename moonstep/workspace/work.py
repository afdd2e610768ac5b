"""What the work on every page has in common."""

import secrets

from moonstep.document.saved import Document
from moonstep.scene.events import Visit, unknown
from moonstep.worker import Unfinished
from moonstep.workspace.commands import Command, Dismiss, Retry
from solvers.core import InputError

LONGEST_KEPT = 2_000_000  # characters of one text: a tab's storage holds about five million in all


def token() -> str:
    return secrets.token_hex(4)


class Work:
    """By itself, this is a page with nothing to lose."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.notice: InputError | None = None  # why the last command was not carried out
        self.leaving: Document | None = None  # what is to be opened on another page
        self._unfinished: Command | None = None  # the last, if it was stopped

    def do(self, command: Command) -> None:
        """A command that is refused changes nothing but the notice."""
        if isinstance(command, Retry) and self._unfinished:
            command = self._unfinished
        self.notice = None
        try:
            if not isinstance(command, Dismiss):
                self._obey(command)
        except InputError as refusal:
            self.notice = refusal
        self._unfinished = command if isinstance(self.notice, Unfinished) else None

    def _obey(self, command: Command) -> None:
        if not isinstance(command, Visit):
            raise unknown(command)

    def translate(self, lang: str) -> None:
        self.lang = lang

    @property
    def address(self) -> dict[str, str]:
        """The query that leads back to what is shown."""
        return {}

    @property
    def is_kept_whole(self) -> bool:
        return True

    def keep(self) -> str:
        """What the browser holds, for a reload or a restart of the server."""
        return ""

    def resume(self, kept: str) -> None:
        """Raises ValueError for what `keep` did not make."""
