"""What each module in player/host/ is given. `acknowledged` is the last event that the rest takes account of."""

from typing import Literal, TypedDict

from moonstep.course.schema import Article
from moonstep.scene.schema import Cue
from moonstep.workspace.channel import Status

type FieldKind = Literal["line", "prose", "code"]


class Connection(TypedDict):
    page: str
    paths: list[str]
    status: Status


class Player(TypedDict):
    page: str
    acknowledged: int
    scene: str | None  # as JSON, which is parsed only when it has changed
    cue: Cue
    step: int
    follow_step: bool


class HostedArticle(TypedDict):
    page: str
    acknowledged: int
    article: Article
    style: str


class Field(TypedDict):
    page: str
    acknowledged: int
    name: str
    label: str
    value: str
    kind: FieldKind
    placeholder: str


class Link(TypedDict):
    page: str
    acknowledged: int
    address: str
    qr_code: str | None  # a picture's address
    words: dict[str, str]


class Download(TypedDict):
    serial: str
    name: str
    base64: str
