"""Between a page's work and its browser tab. player/host/connection.js is the other end.

The browser numbers its events, and sends each again until it is acknowledged. It also holds the work. So a reload and
a restart of the server are one case: a new channel gets the work back, and then the events that the work lacks.
"""

import base64
from collections import deque
from compression import zstd
from typing import NotRequired, TypedDict

from moonstep.scene import events
from moonstep.worker import Unfinished
from moonstep.workspace import jobs, say
from moonstep.workspace.commands import Command, supersedes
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
        self._orders: list[Command] = []
        self._pending = deque[tuple[int | None, Command]]()  # with the id of each that is an event
        self._heard = 0
        self._was_cut_short = False  # the first that is pending
        self._packed, self._is_packed = "", True

    def order(self, command: Command) -> None:
        """From a widget. It waits for the browser's events, which hold any text that was typed before the click."""
        self._orders.append(command)

    def receive(self, message: Message | None) -> None:
        """A long job lets this be cut short. Its command then stays pending, and is done again by the next call."""
        if message and message["session"] == self.session:
            self.home = message.get("home", "").removesuffix("/")
            if not self.resumed and "kept" in message:
                self._resume(message["kept"])
            for numbered in message["events"] if self.resumed else ():
                if numbered["id"] > self._heard:
                    self._heard = numbered["id"]
                    self._pending.append((self._heard, events.parse(numbered["event"])))
        if self.resumed:
            self._pending += [(None, command) for command in self._orders]
            self._orders.clear()
        refusal = None
        while self._pending:
            is_event = self._pending[0][0] is not None
            self._obey_next()
            if is_event:  # it must not clear a refusal that the user has yet to see
                self.work.notice = self.work.notice or refusal
                refusal = None if self._is_packed else self.work.notice
        if not self._is_packed:
            self._packed, self._is_packed = _pack(self.work.keep()), True

    def _obey_next(self) -> None:
        (number, command), *later = self._pending
        is_superseded = self._was_cut_short and any(supersedes(other, command) for _, other in later)
        self._was_cut_short = True
        match command:
            case events.AtStep(step):
                self.step = max(step, 0)
            case events.Storage(works):
                self.storage_works = works
            case _:
                with jobs.hurrying(is_superseded):
                    self.work.do(command)
                self._is_packed = False
        self._pending.popleft()
        self.acknowledged, self._was_cut_short = number or self.acknowledged, False

    def _resume(self, kept: Kept) -> None:
        try:
            if work := _unpack(kept["work"]):
                self.work.resume(work)
        except Unfinished as stopped:
            self.work.notice = stopped
        except ValueError, zstd.ZstdError:
            self.work.notice = InputError(say("not_resumed"))
        self.resumed, self._is_packed = True, False
        self.acknowledged = self._heard = kept["acknowledged"]

    def status(self) -> Status:
        kept = Kept(work=self._packed, acknowledged=self.acknowledged)
        return Status(session=self.session, resumed=self.resumed, kept=kept, address=self.work.address)


def _pack(work: str) -> str:
    """The versions in a history differ little, so a hundred take hardly more room than one."""
    return base64.b64encode(zstd.compress(work.encode())).decode() if work else ""


def _unpack(packed: str) -> str:
    return zstd.ZstdDecompressor().decompress(base64.b64decode(packed), LIMITS["bytes"]).decode()
