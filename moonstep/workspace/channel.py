"""Between a page's work and its browser tab. player/host/connection.js is the other end.

The browser numbers its events, and sends each again until it is acknowledged. It also holds the work. So a reload and
a restart of the server are one case: a new channel gets the work back, and then the events that the work lacks.
"""

import base64
from collections import deque
from compression import zstd
from typing import NotRequired, TypedDict

from moonstep.scene import events
from moonstep.workspace import say
from moonstep.workspace.commands import Command
from moonstep.workspace.work import Work, token
from solvers.core import InputError
from solvers.limits import LIMITS


class Kept(TypedDict):
    work: str
    acknowledged: int  # the last event that is in it


class Numbered(TypedDict):
    id: int
    event: events.Event


class Message(TypedDict):
    """From the browser. Streamlit keeps only the latest, and may hand it over more than once."""

    session: str
    kept: NotRequired[Kept]  # until the session has resumed
    lang: NotRequired[str | None]  # that of the address
    home: NotRequired[str]  # the app's address there. In a frame, Streamlit knows only that of the page round it
    events: list[Numbered]


class Status(TypedDict):
    """To the browser."""

    session: str
    resumed: bool
    kept: Kept
    address: dict[str, str]


class Channel[Kind: Work]:
    def __init__(self, work: Kind) -> None:
        self.work, self.session = work, token()
        self.resumed, self.acknowledged = False, 0
        self.step = 0  # the player's, when it last said
        self.storage_works, self.home = True, ""
        self._orders: deque[Command] = deque()
        self._packed = ""

    def order(self, command: Command) -> None:
        """From a widget. It waits for the browser's events, which hold any text that was typed before the click."""
        self._orders.append(command)

    def receive(self, message: Message | None) -> None:
        changed, refusal = False, None
        if message and message["session"] == self.session:
            self.home = message.get("home", "").removesuffix("/")
            if not self.resumed and "kept" in message:
                self._resume(message["kept"])
                changed = True
            for numbered in message["events"] if self.resumed else ():
                if numbered["id"] > self.acknowledged:
                    self.acknowledged = numbered["id"]
                    changed |= self._hear(numbered["event"])
                    if changed:  # the next event must not clear a refusal that the user has yet to see
                        refusal = self.work.notice = self.work.notice or refusal
        while self.resumed and self._orders:
            changed = True
            self.work.do(self._orders.popleft())
        if changed:
            self._packed = _pack(self.work.keep())

    def _resume(self, kept: Kept) -> None:
        self.resumed, self.acknowledged = True, kept["acknowledged"]
        try:
            if work := _unpack(kept["work"]):
                self.work.resume(work)
        except ValueError, zstd.ZstdError:
            self.work.notice = InputError(say("not_resumed"))

    def _hear(self, sent: object) -> bool:
        """Whether the event was one for the work."""
        try:
            event = events.parse(sent)
        except InputError as error:
            self.work.notice = error
            return False
        match event:
            case events.AtStep(step):
                self.step = max(step, 0)
            case events.Storage(works):
                self.storage_works = works
            case _:
                self.work.do(event)
                return True
        return False

    def status(self) -> Status:
        kept = Kept(work=self._packed, acknowledged=self.acknowledged)
        return Status(session=self.session, resumed=self.resumed, kept=kept, address=self.work.address)


def _pack(work: str) -> str:
    """The versions in a history differ little, so a hundred take hardly more room than one."""
    return base64.b64encode(zstd.compress(work.encode())).decode() if work else ""


def _unpack(packed: str) -> str:
    return zstd.ZstdDecompressor().decompress(base64.b64decode(packed), LIMITS["bytes"]).decode()
